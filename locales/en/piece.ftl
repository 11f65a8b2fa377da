piece-empty = empty
piece-nothing = nothing
piece-cross = X
piece-nought = O
piece-ship = ship
piece-miss = miss
piece-hit = hit
piece-hit-on = hit on a ship of { $length }
piece-sunk = sunk
piece-lit = { $number } marked
piece-row = Row { $row }
piece-no-marks = no marks
piece-right = right place
piece-misplaced = wrong place
piece-absent = absent
piece-secret = Secret: { $code }
piece-die = { $face ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
       *[6] six
    }
piece-card = { $rank ->
        [A] ace
        [J] jack
        [F] jack
        [C] knight
        [Q] queen
        [K] king
        [R] king
       *[other] { $rank }
    } of { $suit }
piece-face-down = { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
piece-suit-hearts = hearts
piece-suit-diamonds = diamonds
piece-suit-clubs = clubs
piece-suit-spades = spades
piece-suit-coins = coins
piece-suit-cups = cups
piece-suit-swords = swords
piece-suit-batons = batons
piece-matches = { $count ->
        [0] no matches
        [one] 1 match
       *[other] { $count } matches
    }
piece-blank = blank
piece-wrong-letters = Not in the word: { $letters }
piece-figure = The drawing is at step { $stage } of { $stages }
piece-ring = In the circle: { $people }
piece-ring-count = { $count } people are in the circle
piece-dollar = dollar
piece-exclamation = exclamation mark
piece-star = star
piece-question = question mark
piece-space = space
piece-hyphen = hyphen
piece-apostrophe = apostrophe
piece-offer = would be { $value }
piece-yes-mark = YES
piece-yes = yes
piece-no = no
piece-colour-red = red
piece-colour-blue = blue
piece-colour-green = green
piece-colour-yellow = yellow
piece-colour-violet = violet
piece-colour-orange = orange
piece-colour-cyan = light blue
piece-colour-pink = pink
piece-colour-white = white
piece-colour-brown = brown
piece-colour-black = black
piece-colour-grey = grey
