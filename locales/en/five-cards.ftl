five-cards-title = Five cards
five-cards-about = A poker of pure luck: fours, threes and pairs
five-cards-rules =
    A and B each put the same sum in the pot, and get five cards from a freshly shuffled deck of 52. Four of a kind beats three of a kind, which beats a pair. Between equals the higher rank wins: the ace is lowest, the king highest.

    Nothing else counts: a full house is its three of a kind, and two pairs are the higher pair. On a tie the pot stays for the next hand, and a pot left at the end is split.
five-cards-moves = There is nothing to decide: each key deals a hand.
five-cards-preset-classic = Ten hands of 1000 lire
five-cards-flag-hands = How many hands are dealt
five-cards-flag-ante = The lire that each player puts in for a hand

five-cards-lire = { $count ->
    [one] 1 lira
   *[other] { $count } lire
}
five-cards-minus = minus { $amount }
five-cards-ranks = { $rank ->
    [1] aces
    [2] twos
    [3] threes
    [4] fours
    [5] fives
    [6] sixes
    [7] sevens
    [8] eights
    [9] nines
    [10] tens
    [11] jacks
    [12] queens
   *[13] kings
}
five-cards-nothing = nothing
five-cards-pair = a pair of { $ranks }
five-cards-three = three { $ranks }
five-cards-four = four { $ranks }

five-cards-opening = A and B play { $hands ->
    [one] one hand
   *[other] { $hands } hands
}, and each puts in { $ante } a hand.
five-cards-hand = Hand { $number } of { $hands }, for a pot of { $pot }.
five-cards-holds = { $side }: { $cards } ({ $strength }).
five-cards-takes = { $side } takes the pot.
five-cards-tie-stays = A tie: the pot stays on the table.
five-cards-tie-split = A tie on the last hand: the pot is split.
five-cards-balances = Balances: A { $a }, B { $b }.
five-cards-end-won = { $side } wins the game, { $amount } up.
five-cards-end-even = The game ends even.

five-cards-deal = Deal
five-cards-stat-hand = Hand
five-cards-stat-pot = On the table
five-cards-hand-of = { $number } of { $hands }

five-cards-solve-hands = Hands
five-cards-solve-chance = Chance
five-cards-solve-four = Four of a kind
five-cards-solve-three = Three of a kind
five-cards-solve-pair = Pair
five-cards-solve-nothing = Nothing
five-cards-solve-total = Total
five-cards-solve-tie = The chance of a tie is { $fraction } ({ $tie }). Each player wins { $win } of the hands, so the game is fair.

five-cards-error-not-a-deal = A deal is two hands of five different cards, such as Ah 2d Tc Js Kh / 3h 3d 7c 8s Qh, and only chance makes it.
