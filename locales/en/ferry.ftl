ferry-title = Ferry
ferry-about = Load one boat with dice, and leave your rival no room
ferry-rules =
    Seven dice are rolled: they are the crates on the quay. In turn, the two players load one crate on the left or the right of the same ferry, and score its weight.

    One side may never outweigh the other by more than 3. You must load if you can; when no crate fits, the ferry sails, and a new crossing begins with new dice.

    The players take turns to open a crossing. After four, whoever has loaded more wins.
ferry-moves = Type a crate and a side: 3 left, 5 right, or just 3l and 5r. The number alone will do when only one side fits, or the ferry is level. A move without alternatives is made for you.
ferry-preset-classic = Four crossings of seven crates
ferry-flag-crossings = How many crossings there are
ferry-flag-crates = How many dice are rolled for a crossing
ferry-flag-lean = By how much one side may outweigh the other
ferry-flag-dice = Advise on opening the game with this roll, such as 1235566
ferry-unit-wins = wins

ferry-opening = Take turns to load a crate, left or right, and score its weight. The ferry may never lean by more than { $lean }.
ferry-opening-goal = It sails when no crate fits. After { $crossings ->
    [one] one crossing
   *[other] { $crossings } crossings
}, whoever has loaded more wins.
ferry-rolled = Crossing { $crossing } of { $crossings }. On the quay: { $crates }.
ferry-side-word = { $side }
ferry-loads = { $you ->
    [yes] You load
   *[no] { $name } loads
} a { $weight } on the { ferry-side-word }.
ferry-must-load = { $you ->
    [yes] You
   *[no] { $name }
} can only load a { $weight }, on the { ferry-side-word }.
ferry-leans = The ferry leans { $lean } to the { ferry-side-word }.
ferry-level = The ferry is level.
ferry-sails = Nothing else fits: it sails, leaving { $left } behind.
ferry-sails-full = Every crate is aboard: it sails.
ferry-sails-empty = No crate fits: the ferry sails empty.
ferry-tally = { $name } ({ $count })
ferry-scores = Score: { $scores }.

ferry-stat-crossing = Crossing
ferry-crossing-of = { $crossing } of { $crossings }
ferry-quay = On the quay
ferry-side = { $side ->
    [left] Left
   *[right] Right
}
ferry-say = { $weight } { $side }
ferry-prompt = The left takes { $left ->
    [0] nothing
   *[other] up to { $left }
}, the right { $right ->
    [0] nothing
   *[other] up to { $right }
}. What do you load? (such as { $example })

ferry-hopeless = Against perfect play this game is lost, but your rival may still slip.
ferry-worth = { $share } chance of winning
ferry-remark-gains = gains { $margin } in the rest of this crossing
ferry-remark-even = breaks even in the rest of this crossing
ferry-remark-loses = falls { $margin } behind in the rest of this crossing

ferry-solve-odds = With perfect play the first seat wins { $win } of the games, draws { $draw } and loses { $loss }.
ferry-solve-margin = Opening a crossing is worth { $margin } points on average.

ferry-error-not-a-load = Type a crate and a side, such as 3 left or 5r.
ferry-error-no-such-crate = There is no { $weight } on the quay. Choose one of the crates there.
ferry-error-capsizes = The ferry would lean by { $lean } and capsize: the limit is { $limit }. Choose another crate or side.
ferry-error-not-a-roll = A roll is a face from 1 to 6 for each crate.
ferry-error-dice = --dice takes a face from 1 to 6 for each crate, and --crates is { $crates }.
ferry-error-not-now = That move cannot be made now.
