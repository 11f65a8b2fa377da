slots-title = Slot machine
slots-about = Three reels that, for once, favour the player
slots-rules =
    Three reels each show one of four symbols: dollar, exclamation mark, star or question mark. Three of a kind win a prize, and so do exactly two dollars or exactly two exclamation marks, in any order.

    A winning spin costs nothing; any other is paid for. The game ends when the spins or the money run out.
slots-moves = There is nothing to decide: each key spins the reels.
slots-preset-classic = 100 dollars and up to 100 spins
slots-flag-capital = The dollars to start with
slots-flag-spins = The most spins
slots-flag-cost = What a losing spin costs
slots-flag-prizes = What $$$, !!!, ***, ???, two $ and two ! pay

slots-dollars = { $count ->
    [one] 1 dollar
   *[other] { $count } dollars
}
slots-opening = You have { $capital } and { $spins ->
    [one] one spin
   *[other] up to { $spins } spins
}.
slots-pays = { $line } pays { $prize }
slots-prizes = Prizes: { $prizes }. Any other spin costs { $cost }.
slots-line-pair = { $pair } and another
slots-line-other = Anything else
slots-spin-won = Spin { $number }: { $reels } (you win { $amount }). Capital: { $capital }.
slots-spin-lost = Spin { $number }: { $reels } (you lose { $amount }). Capital: { $capital }.
slots-end-ruin = The money is all gone, and the game is over.
slots-end-ahead = That was the last spin. You leave with { $capital }, { $difference } more than you brought!
slots-end-even = That was the last spin. You leave with { $capital }, just what you brought.
slots-end-behind = That was the last spin. You leave with { $capital }, { $difference } less than you brought.

slots-spin = Spin
slots-stat-capital = Capital
slots-stat-spins = Spins
slots-spins-of = { $done } of { $spins }
slots-prizes-title = Prizes

slots-solve-ways = Ways in { $spins }
slots-solve-gain = Dollars
slots-solve-spin = A spin gains { $fraction } of a dollar ({ $decimal }) on average: { $favoured ->
    [player] the machine favours the player
    [machine] the player loses in the long run
   *[nobody] the machine is fair
}.
slots-solve-stopped = Unfinished: the work was stopped at spin { $done } of { $spins }, and what follows is for that shorter game.
slots-solve-game = From { $capital }, with { $spins ->
    [one] one spin
   *[other] up to { $spins } spins
}, the expected final capital is { $expected }. The chance of ending ahead is { $profit }, and that of ruin { $ruin }.
slots-power = { $digits } × 10^{ $exponent }

slots-error-prizes = --prizes takes six whole numbers with commas between them, such as 10,8,6,6,5,5.
slots-error-not-a-spin = A spin is three of $ ! * ?, and only chance makes it.
slots-profit = A profit of { $amount }!
slots-even = You break even
slots-loss = A loss of { $amount }
