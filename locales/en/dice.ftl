dice-title = Dice
dice-about = Bet on your two dice against the computer's two
dice-rules =
    You bet, and then you and the bank, which is the computer, each roll two dice. The higher sum wins the bet, and a tie changes nothing.

    In a match you first buy a stake, and bet part of it on each hand. The match ends when you stop or have nothing left.
dice-moves = Type an amount in euros: 2, 1.50 or 1,50. Type all to bet the whole stake, and stop to leave the table.
dice-preset-match = Buy a stake, and bet until you stop or lose it
dice-preset-single-hand = One bet and one hand
dice-title-match = match
dice-title-single-hand = single hand
dice-flag-stake = Start with this stake, instead of being asked
dice-flag-no-stake = Bet without buying a stake
dice-flag-hands = End after this many hands
dice-unit-euros = euros

dice-money = €{ $amount }
dice-bank = Bank
dice-opening = Your two dice against the bank's two: the higher sum wins the bet.
dice-opening-hands = { $hands ->
    [one] There is one hand.
   *[other] There are up to { $hands } hands.
}
dice-buys = { $you ->
    [yes] You buy
   *[no] { $name } buys
} a stake of { $amount }.
dice-bets = { $you ->
    [yes] You bet
   *[no] { $name } bets
} { $amount }.
dice-rolled = { $you ->
    [yes] You roll
   *[no] { $name } rolls
} { $player }. The bank rolls { $computer }.
dice-won = { $you ->
    [yes] You win
   *[no] { $name } wins
} { $amount }!
dice-lost = { $you ->
    [yes] You lose
   *[no] { $name } loses
} { $amount }.
dice-tied = A tie: nothing changes.
dice-stake-now = The stake is { $amount }.
dice-ruined = The stake is all gone, and the game is over.
dice-stops = { $you ->
    [yes] You stop
   *[no] { $name } stops
} { $hands ->
    [0] without playing
    [one] after one hand
   *[other] after { $hands } hands
}.
dice-net-gain = In all, a gain of { $amount }.
dice-net-loss = In all, a loss of { $amount }.
dice-net-even = In all, neither gain nor loss.

dice-stat-hands = Hands
dice-stat-stake = Stake
dice-stat-gain = Net gain
dice-prompt-buy = What stake do you buy? Type an amount, such as 10.
dice-prompt-bet = Your bet? Type an amount up to { $most }, or stop.
dice-prompt-free-bet = Your bet? Type an amount, such as 2 or 1.50.
dice-all-in-warning = You bet { $amount }. If you lose it all, the game is over.
dice-button-all = All in
dice-button-stop = Stop
dice-say-stop = stop

dice-worth = expected net gain { $amount }
dice-remark-bet = is as likely to win as to lose
dice-remark-stop = risks nothing more
dice-hint = A hand is won { $win } of the time, and lost { $lose }.
dice-fair = The game is fair: no way of betting gains or loses anything on average.

dice-solve-title = The { $rolls } rolls of a hand
dice-solve-rolls = Rolls
dice-solve-fraction = Fraction
dice-solve-chance = Chance
dice-solve-win = Win
dice-solve-tie = Tie
dice-solve-lose = Lose

dice-error-not-an-amount = Type an amount with at most two decimals, such as 2, 1.50 or 1,50.
dice-error-not-positive = The amount must be above zero.
dice-error-too-large = An amount can be at most { $most }.
dice-error-above-stake = That is more than the stake. Bet at most { $stake }.
dice-error-stake-flag = --stake is not valid. { $cause }
dice-error-stake-unwanted = --stake and --no-stake contradict each other. Leave one out.
dice-error-hands = --hands must be from 1 to { $most }.
dice-error-not-a-roll = A roll is four faces from 1 to 6, such as 5 3 4 1.
dice-error-not-now = That move cannot be made now.
dice-hands-played = Hands played: { $hands }.
