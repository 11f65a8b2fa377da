auction-title = Auction
auction-about = One names the price, the other chooses who pays it
auction-rules =
    Eight lots, worth 1 to 8 points, come up in random order. The two players start with ten coins each, and take turns to name the price of a lot, up to the coins that they have.

    The other player either buys at that price, or passes: then whoever named it must buy. The buyer pays the rival, so the coins change sides.

    More than half of the points, 19, wins at once. On equal points the richer player wins.
auction-moves = Name a price as a number: 4. Answer a price with buy or pass (b, p). A price that the rival cannot pay takes the lot at once.
auction-preset-classic = Eight lots, and ten coins each
auction-flag-lots = How many lots there are, worth 1, 2 and so on
auction-flag-coins = The coins that each player starts with
auction-unit-wins = wins

auction-lot = { $lot ->
    [1] the postcard
    [2] the teapot
    [3] the lamp
    [4] the clock
    [5] the mirror
    [6] the carpet
    [7] the violin
    [8] the painting
    [9] the statue
   *[10] the crown
}
auction-lot-worth = { $name } ({ $lot ->
    [one] 1 point
   *[other] { $lot } points
})
auction-coins = { $count ->
    [one] 1 coin
   *[other] { $count } coins
}

auction-opening = Each player has { $coins }, and the first to { $target ->
    [one] 1 point
   *[other] { $target } points
} wins.
auction-opening-method = One names a price; the other buys, or passes and makes them buy. The buyer pays the rival.
auction-up = Lot { $number } of { $lots }: { $lot }.
auction-names = { $you ->
    [yes] You name
   *[no] { $name } names
} a price of { $price }.
auction-buys = { $you ->
    [yes] You buy
   *[no] { $name } buys
} { $lot } for { $price }.
auction-passes = { $you ->
    [yes] You pass.
   *[no] { $name } passes.
}
auction-must-buy = { $you ->
    [yes] You
   *[no] { $name }
} must buy { $lot } for { $price }.
auction-outbids = { $you ->
    [yes] You name { $price }, more than your rival has, and buy
   *[no] { $name } names { $price }, more than the rival has, and buys
} { $lot }.
auction-tally = { $name } ({ $count })
auction-final-points = Points: { $points }.
auction-final-coins = The points are equal, so the coins decide: { $coins }.

auction-stat-lot = Lot
auction-lot-of = { $number } of { $lots }
auction-stat-target = Points to win
auction-row-points = Points
auction-row-coins = Coins
auction-to-come = Still to come: { $lots }.
auction-prompt-price = Your price for { $lot }? Type a number from 0 to { $most }.
auction-prompt-reply = Pay { $price } for { $lot }, or be paid as much to let it go? Type buy or pass.
auction-button-buy = Buy
auction-button-pass = Pass
auction-say-buy = buy
auction-say-pass = pass

auction-hopeless = Against perfect play this game is lost, but your rival may still slip.
auction-worth = { $share } chance of winning
auction-remark-buy = takes the points to { $points } and the coins to { $coins }
auction-remark-pass = takes the rival's points to { $points } and one's own coins to { $coins }
auction-remark-price = wins { $bought } if the rival buys, { $passed } if the rival passes
auction-remark-out-of-reach = takes the lot, since the rival cannot pay

auction-solve-score = With perfect play the first seat scores { $fraction } ({ $share }), counting a draw as half a win.
auction-solve-openings = The best price for each first lot
auction-solve-price = Price
auction-solve-chance = Chance

auction-error-not-a-price = Name a price that you could pay yourself: a whole number from 0 to { $coins }.
auction-error-not-a-reply = Type buy or pass.
auction-error-not-for-sale = That lot is not for sale.
auction-error-not-now = That move cannot be made now.
auction-points = { $lot ->
        [one] 1 point
       *[other] { $lot } points
    }
auction-for-sale = For sale: { $lot }
