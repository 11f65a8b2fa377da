yahtzee-title = Yahtzee
yahtzee-daily-score = { $score } points.
yahtzee-about = Five dice, thirteen boxes, and exact advice
yahtzee-rules =
    Roll five dice, keep any you like and roll the others again, up to twice. Then fill one open box, with a zero if need be. After 13 rounds the highest total wins.

    Ones to Sixes (a–f) score the dice of that face, and 63 or more in them earns a bonus of 35. Three of a kind (g) and Four of a kind (h) score all five dice. A Full house (i), three of one face and two of another, is 25. A Small straight (l), four in a row, is 30; a Large straight (m), five in a row, is 40. A Yahtzee (n), five alike, is 50. Chance (o) scores any five dice.

    Once the Yahtzee box is filled, five alike are a joker, and earn 100 more if that box holds 50. A forced joker goes in the upper box of its face if that is open, else in any lower box at full value, else as a zero in an upper box. A free joker goes in any open box, but pays as a full house or a straight only if its upper box is filled.

    The one-reroll preset has one reroll, no bonus and no joker, and its Three and Four of a kind score only the dice alike.
yahtzee-moves =
    To roll again, type the faces to keep: “keep 222”, or just “222”. “keep none” or “0” rolls all five, and “reroll 56” names the dice to roll instead.

    To end the turn, type a box by its letter or its name: “g”, “full house”, “chance”.

    At a real table, type the dice or only the result: “chance=17”. Put a name first for any other player (“Bruno: ones=3”), and “+100” after a further yahtzee.

    At a real table, type the dice as they fall: “22256”; after a reroll the new ones are enough. “22256 chance” enters the dice and the box at once, and “chance=17” only the result.

yahtzee-preset-official = Two rerolls, both bonuses and the forced joker
yahtzee-preset-one-reroll = The classroom game: one reroll, no bonus, no joker
yahtzee-title-official = official
yahtzee-title-one-reroll = one reroll
yahtzee-flag-rerolls = Rerolls in a turn
yahtzee-flag-joker = Where a further yahtzee may go, if anywhere special
yahtzee-flag-kinds = Three and four of a kind: all dice, or those alike
yahtzee-flag-upper-bonus = The bonus for the upper boxes
yahtzee-flag-bonus-at = The upper total that earns the bonus
yahtzee-flag-full-house = Points for a full house
yahtzee-flag-small-straight = Points for a small straight
yahtzee-flag-large-straight = Points for a large straight
yahtzee-flag-yahtzee = Points for a yahtzee
yahtzee-flag-yahtzee-bonus = The bonus for each further yahtzee
yahtzee-flag-dice = The five dice to advise on, such as 22256
yahtzee-flag-rerolls-left = Rerolls left in this turn (all by default)
yahtzee-flag-filled = The boxes already filled, such as ones=3,chance=22
yahtzee-flag-rival = The rival's filled boxes, for advice on winning
yahtzee-flag-distribution = Also draw the chance of every final score
yahtzee-option-forced = forced
yahtzee-option-free = free
yahtzee-option-none = never
yahtzee-option-sum = all the dice
yahtzee-option-face = only those alike
yahtzee-unit-points = points
yahtzee-unit-win-chance = chance to win
yahtzee-bonus-needs-joker = --yahtzee-bonus has no effect without a joker: add --joker forced or --joker free.

## The boxes, as they are shown and as they are typed

yahtzee-box-ones = Ones
yahtzee-box-twos = Twos
yahtzee-box-threes = Threes
yahtzee-box-fours = Fours
yahtzee-box-fives = Fives
yahtzee-box-sixes = Sixes
yahtzee-box-three-kind = Three of a kind
yahtzee-box-four-kind = Four of a kind
yahtzee-box-full-house = Full house
yahtzee-box-small-straight = Small straight
yahtzee-box-large-straight = Large straight
yahtzee-box-yahtzee = Yahtzee
yahtzee-box-chance = Chance
yahtzee-typed-ones = ones
yahtzee-typed-twos = twos
yahtzee-typed-threes = threes
yahtzee-typed-fours = fours
yahtzee-typed-fives = fives
yahtzee-typed-sixes = sixes
yahtzee-typed-three-kind = three-kind
yahtzee-typed-four-kind = four-kind
yahtzee-typed-full-house = full-house
yahtzee-typed-small-straight = small-straight
yahtzee-typed-large-straight = large-straight
yahtzee-typed-yahtzee = yahtzee
yahtzee-typed-chance = chance
yahtzee-say-keep = keep { $dice }
yahtzee-say-keep-none = keep none

## The rules in force

yahtzee-force = Rules: { $rules }.
yahtzee-force-rerolls = { $count ->
        [0] no rerolls
        [one] one reroll
       *[other] { $count } rerolls
    }
yahtzee-force-upper = { $bonus ->
        [0] no upper bonus
       *[other] bonus of { $bonus } at { $at }
    }
yahtzee-force-kinds-sum = three and four of a kind count all dice
yahtzee-force-kinds-face = three and four of a kind count only the dice alike
yahtzee-force-joker-forced = forced joker, with { $bonus } for a further yahtzee
yahtzee-force-joker-free = free joker, with { $bonus } for a further yahtzee
yahtzee-force-joker-none = no joker

## Play

yahtzee-round = Round
yahtzee-rerolls-left = Rerolls left
yahtzee-row-upper = Upper total
yahtzee-row-bonus = Bonus { $bonus }
yahtzee-row-extra = Yahtzee bonus
yahtzee-row-total = Total
yahtzee-rolls = { $you ->
        [yes] You roll
       *[no] { $name } rolls
    } { $dice }.
yahtzee-now-has = { $you ->
        [yes] You now have
       *[no] { $name } now has
    } { $dice }.
yahtzee-keeps = { $you ->
        [yes] You keep
       *[no] { $name } keeps
    } { $dice }.
yahtzee-keeps-none = { $you ->
        [yes] You roll
       *[no] { $name } rolls
    } all five again.
yahtzee-five-alike = Five alike!
yahtzee-joker = Five alike: a joker!
yahtzee-scores = { $you ->
        [yes] You score
       *[no] { $name } scores
    } { $points } in { $box }, for a total of { $total }.
yahtzee-earns-upper = That includes the upper bonus of { $bonus }!
yahtzee-earns-extra = That includes { $bonus } for a further yahtzee!
yahtzee-final-alone = The sheet is full: { $total } points.
yahtzee-final = Final scores: { $totals }.
yahtzee-shared = { $names } share the win.
yahtzee-ask-keep = Keep dice or fill a box, as in “keep { $dice }” or “{ $letter }”. { $left ->
        [one] One reroll
       *[other] { $left } rerolls
    } left.
yahtzee-ask-box = Fill a box: type its name or its letter, such as “{ $letter }”.
yahtzee-ask-dice = { $you ->
        [yes] What did you roll?
       *[no] What did { $name } roll?
    } Type the five dice (22256), or only the result (chance=17).
yahtzee-ask-new-dice = { $count ->
        [one] Type the new die
       *[other] Type the { $count } new dice
    }, as in “{ $example }”.
yahtzee-form-dice = Enter the dice
yahtzee-form-die = Die { $number }
yahtzee-form-player = Player

## Hints and review

yahtzee-prospect = { $box } ({ $chance })
yahtzee-remark-keep = aims at { $boxes }
yahtzee-remark-score = { $points ->
        [0] gives up the box
       *[other] scores { $points }
    }
yahtzee-remark-bonus = scores { $points } and a bonus of { $bonus }
yahtzee-remark-upper = scores { $points }, leaving { $missing } to the bonus
yahtzee-remark-bonus-lost = scores { $points } and puts the bonus out of reach
yahtzee-worth-chance = { $chance } to win
yahtzee-cost-chance = { $chance } chance to win
yahtzee-standing-ahead = You are { $points } ahead
yahtzee-standing-behind = You are { $points } behind
yahtzee-standing-level = You are level
yahtzee-plays-to-win = { $standing }. This advice plays to win, and counts a tie as half.
yahtzee-only-hope = { $standing }: only { $fixed ->
        [yes] { $points }
       *[no] { $points } or more
    } in { $box } keeps you in the game.
yahtzee-not-for-points = “{ $said }” scores { $gain } more on average, but takes { $cost } off your chance to win.

## Solve

yahtzee-solve-expected = { $total ->
        [0] With best play the expected final score is { $expected }.
       *[other] With { $total } on the sheet and best play, the expected final score is { $expected }.
    }
yahtzee-solve-more = Add --dice 22256 for advice on a roll, or --distribution for a histogram of the final score.
yahtzee-solve-points = Points
yahtzee-solve-dice = { $dice }, with { $left ->
        [0] no rerolls
        [one] one reroll
       *[other] { $left } rerolls
    } left
yahtzee-solve-moves = The expected final score after each move, best first
yahtzee-solve-chances = { $exact ->
        [yes] The chance to win after each move, best first
       *[no] The chance to win after each move: an estimate, this far from the end
    }
yahtzee-solve-rival-out-of-step = Boxes filled: { $own } in --filled and { $theirs } in --rival. A rival who moves after you has as many as you, and one who moved first has one more. List the zeros too.
yahtzee-solve-histogram = The final score with best play
yahtzee-solve-below = under { $score }
yahtzee-solve-above = { $score } or more
yahtzee-solve-spread = The median is { $median } and the standard deviation { $deviation }. At least nine games in ten end from { $low } to { $high }; the extremes are { $least } and { $most }.
yahtzee-error-stopped = Stopped before the distribution was complete.
yahtzee-solve-needs-dice = --{ $flag } needs the dice too, as in --dice 22256.
yahtzee-solve-in-flag = --{ $flag } { $part }: { $cause }

## The printed sheet

yahtzee-row-players = Players
yahtzee-row-lower = Lower total
yahtzee-how-upper = the sum of the { $face }s
yahtzee-how-bonus = for an upper total of { $at } or more
yahtzee-how-kind-sum = { $count } alike: the sum of all dice
yahtzee-how-kind-face = { $count } alike: { $count } × the face
yahtzee-how-full-house = 3 alike and 2 alike: { $points }
yahtzee-how-straight = { $count } in a row: { $points }
yahtzee-how-yahtzee = 5 alike: { $points }
yahtzee-how-chance = the sum of all dice
yahtzee-how-extra = { $bonus } for each after scoring { $points }
yahtzee-print-joker-forced =
    Once the Yahtzee box is filled, five alike must go in the upper box of their face if it is open;
    else in any lower box, at full value; else as a zero in an upper box.
yahtzee-print-joker-free =
    Once the Yahtzee box is filled, five alike may go in any open box.
    They pay as a full house or a straight only if the upper box of their face is filled.

## Errors

yahtzee-error-not-a-face = “{ $given }” is not the face of a die. Use the digits 1 to 6.
yahtzee-error-dice-count = { $found ->
        [one] That is one die
       *[other] That is { $found } dice
    }, and there should be { $expected }.
yahtzee-error-unknown-box = “{ $given }” is not a box. Type its letter (a–i, l–o) or its name, such as “sixes” or “full-house”.
yahtzee-error-not-an-entry = “{ $given }” should be a box and its points, as in chance=22.
yahtzee-no-further-yahtzee = A further yahtzee earns its bonus only once the Yahtzee box holds points. Give the box's points alone.
yahtzee-error-not-five-alike = Five alike cannot score { $points } in { $category }. Check the points.
yahtzee-error-no-such-player = There is no player “{ $given }”. Give a name on the sheet, or the number of its column.
yahtzee-error-filled = { $category } is already filled. Choose an open box.
yahtzee-error-forced-joker = This is a forced joker: it must go in { $boxes }.
yahtzee-error-impossible-points = No dice score { $points } in { $category }. It can hold { $possible }.
yahtzee-error-not-on-the-table = The dice are { $dice }, which do not include { $named }. Name dice by their faces.
yahtzee-error-kept-dice-missing = The dice must include those that were kept: { $kept }.
yahtzee-error-nothing-to-reroll = Keeping all five leaves nothing to roll. Choose a box instead.
yahtzee-error-no-rerolls-left = No rerolls are left. Choose a box.
yahtzee-error-sheet-full = Every box is filled, so there is no turn left to play.
yahtzee-error-not-now = That cannot be entered now. A turn goes: the dice, any rerolls, then a box.
yahtzee-error-points-known = The dice are known, so the points are too: type the box alone.
yahtzee-tap-keep = Keep { $dice }
yahtzee-tap-worth = a final score of { $points } on average
