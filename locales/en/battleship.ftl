battleship-title = Battleship
battleship-daily-score = Fleet sunk in { $score } shots.
battleship-total-cost = { $hits } expected hits
battleship-about = Find the hidden fleet and sink it, shot by shot
battleship-rules =
    Each side hides a fleet of straight ships on its own sea, across or down. Ships never overlap; whether they may touch depends on the rules in force.

    Chance picks who starts, and then the sides fire one shot each in turn. A shot is a miss, a hit, or sinks a ship, whose length is announced. Whoever first sinks the other fleet wins. A shot at a cell already tried is refused and costs nothing.

    The options add the usual house rules: another shot after a hit, the ship named at every hit, or no sinking announced.

    With one seat, you sink a hidden fleet in as few shots as you can.
battleship-moves =
    A cell is a letter for the column and a number for the row: fire with E5.

    Place a ship by its two ends, as in A1-A5, or several on one line. “remove A1” takes one back, and “random” (or r) lays out the whole fleet for you.

    At a real table, type each shot and its result: “E5 miss”, “F6 hit”, “F7 sunk 2”. A ship's name does for its length (“sunk destroyer”), and neither is needed where only one fits. If you keep your own fleet, “they E5” notes the other side's shot.
battleship-preset-classic = 10 × 10, ships of 5, 4, 3, 3 and 2, which may touch
battleship-preset-no-touch = 10 × 10, ten ships from 4 down to 1, which may not touch
battleship-title-classic = classic
battleship-title-no-touch = no-touch
battleship-flag-size = The side of the board
battleship-flag-fleet = The lengths of the ships
battleship-flag-no-touch = Ships may not touch, even at a corner
battleship-flag-again = A hit earns another shot
battleship-flag-announce = When a ship is named
battleship-flag-own-fleet = Keep your own fleet too, and the shots at it
battleship-flag-row-letters = Letters name the rows, as in the boxed game
battleship-option-sinkings = once sunk
battleship-option-hits = each hit
battleship-option-nothing = never
battleship-flag-shots = Shots in order of firing: 'E5:miss F6:hit F7:sunk2'
battleship-flag-look-ahead = Also rank the cells by looking past the next shot
battleship-unit-priority = priority
battleship-unit-shots = expected shots to finish
battleship-unit-hit-chance = hit chance

## News

battleship-in-force =
    The sea is { $size } × { $size }. { $ships ->
        [one] The only ship has length { $fleet }.
       *[other] The ships have lengths { $fleet }, and { $touching ->
            [yes] may touch.
           *[no] may not touch, even at a corner.
        }
    }
battleship-in-force-hits = Every hit gives the length of its ship.
battleship-in-force-nothing = No sinking is announced.
battleship-in-force-again = A hit earns another shot.
battleship-placed = Ship placed at { $ship }.
battleship-removed = Ship taken back.
battleship-hidden = The fleet is hidden: sink it in as few shots as you can.
battleship-ready =
    { $you ->
        [yes] Your fleet is ready.
       *[no] { $name }'s fleet is ready.
    }
battleship-first =
    { $you ->
        [yes] You win the toss and fire first.
       *[no] { $name } wins the toss and fires first.
    }
battleship-aimed = A shot at { $cell }.
battleship-aimed-with-names = { $cell }: carrier 5, battleship 4, cruiser or submarine 3, destroyer 2.
battleship-incoming = The other side fires at { $cell }: { $result }.
battleship-passed =
    { $theirs ->
        [yes] It is the other side's turn.
       *[no] It is your turn.
    }
battleship-again =
    { $you ->
        [yes] Fire again.
       *[no] { $name } fires again.
    }
battleship-shot = { $cell }: { $result }.
battleship-fired =
    { $you ->
        [yes] You fire at { $cell }: { $result }.
       *[no] { $name } fires at { $cell }: { $result }.
    }
battleship-result-miss = miss
battleship-result-hit = hit
battleship-result-hit-on = hit, a ship of { $length }
battleship-result-sunk = hit and sunk, a ship of { $length }
battleship-own-fleet-sunk = The other side has sunk your whole fleet in { $shots ->
        [one] one shot.
       *[other] { $shots } shots.
    }
battleship-all-sunk =
    { $you ->
        [yes] You have
       *[no] { $name } has
    } sunk the whole fleet in { $shots ->
        [one] one shot.
       *[other] { $shots } shots.
    }

## The scene

battleship-fleet-of =
    { $you ->
        [yes] Your fleet
       *[no] { $name }'s fleet
    }
battleship-hidden-fleet = The hidden fleet
battleship-their-fleet = The other side's fleet
battleship-ships = Ships
battleship-to-hit = To hit
battleship-to-place = To place
battleship-shots = Shots
battleship-to-sink = To sink
battleship-afloat =
    { $you ->
        [yes] Yours afloat
       *[no] Afloat for { $name }
    }
battleship-no-ships = none
battleship-waiting = The battle begins when both fleets are ready.
battleship-ask-first-ship = Place a ship of { $length }, like { $example }, or press Enter for a random fleet.
battleship-ask-ship = Place a ship of { $length }, like { $example }. “remove { $cell }” takes one back.
battleship-ask-room = There is no room for a ship of { $length }. Take one back with “remove { $cell }”.
battleship-ask-shot = Where do you fire? Name a cell, like { $example }.
battleship-ask-real-shot = Your shot, like { $example }, or with its result: “{ $example } miss”.
battleship-ask-result = What did { $cell } do: miss, hit, or sunk with the length (“sunk { $length }”)?
battleship-ask-named-result = What did { $cell } do: miss, hit or sunk? Give the ship's name or length (“hit { $length }”).
battleship-ask-bare-result = What did { $cell } do: miss or hit?
battleship-ask-own-ship = Copy your own fleet. Where is your ship of { $length }? Give its ends, like { $example }.
battleship-ask-incoming = Where did the other side fire? Name a cell, like { $example }, or type “pass” if it is your turn.
battleship-or-pass = Type “pass” if it is the other side's turn.
battleship-tap-result = What did { $cell } do?
battleship-tap-own-ship = Where is your ship of { $length }?
battleship-tap-own-shot = Where did you fire?
battleship-tap-incoming = Where did the other side fire?
battleship-choice-my-turn = It is my turn
battleship-choice-their-turn = It is the other side's turn
battleship-choice-random = Random fleet
battleship-choice-miss = Miss
battleship-choice-hit = Hit
battleship-choice-hit-on = Hit { $length }
battleship-choice-sunk = Sunk { $length }
battleship-say-random = random
battleship-say-remove = remove { $cell }
battleship-say-miss = miss
battleship-say-hit = hit
battleship-say-incoming = they { $cell }
battleship-say-pass = pass
battleship-say-hit-on = hit { $length }
battleship-say-sunk = sunk { $length }

## Hints and reviews

battleship-cost = { $share } of hit chance
battleship-remark-never = cannot hit, since no ship fits there
battleship-remark-always = is a sure hit
battleship-remark-seldom = hardly ever hits
battleship-remark-mostly = nearly always hits
battleship-remark-one-in = hits 1 time in { $tries }
battleship-remark-beside = { $remark }, next to the hit at { $cell }
battleship-hint-placing = Placing is not graded. A random fleet gives no habit away; a player who counts fleets tries the middle first and the corners last.
battleship-hint-finish = Hits not yet known to be sunk: { $cells }.
battleship-hint-unannounced = A ship that you hit may be sunk already. { $count ->
        [one] One more hit sinks
       *[other] { $count } more hits sink
    } the fleet.
battleship-hint-search = The shortest ship afloat has { $length } cells, so one shot in every { $length } along the rows and columns is enough to find it.
battleship-hint-plan = Looking further ahead, the computer would fire at { $cell }.

## solve

battleship-solve-fleets =
    { $shots ->
        [0] { $fleets ->
            [one] The fleet can lie in just one way.
           *[other] The fleet can lie in { $fleets } ways.
        }
       *[other] { $fleets ->
            [one] Just one fleet fits the shots so far.
           *[other] { $fleets } fleets fit the shots so far.
        }
    }
battleship-solve-stopped = The count was stopped, so these chances are unproven estimates.
battleship-solve-too-hard = An exact count would pass the limit of 1 GiB of memory or of 128 bits, so these chances are estimates. More shots make it easier.
battleship-solve-map =
    { $exact ->
        [yes] Chance of a hit, in percent
       *[no] Estimated chance of a hit, in percent
    }
battleship-solve-best = The likeliest cells
battleship-solve-column-fleets = fleets
battleship-solve-look-ahead =
    { $exact ->
        [yes] Looking ahead: proven best
       *[no] Looking ahead: an estimate
    }
battleship-solve-over = The whole fleet is sunk.
battleship-solve-shot = shot { $number } ({ $cell }: { $result })
battleship-solve-impossible = No fleet fits these shots. The first impossible one is { $shot }.
battleship-solve-alone = It cannot be right, whatever the others did. Check it, and that the shots are all there and in order of firing.
battleship-solve-conflict = It contradicts { $shots }: { $count ->
        [one] one of the two is wrong.
       *[other] at least one of these is wrong.
    }

## Errors

battleship-bad-fleet = “{ $given }” is not a fleet. Give the lengths of the ships, as in --fleet 5,4,3,3,2.
battleship-error-size = The side of the board must be from { $min } to { $max }.
battleship-error-lengths = A fleet needs at least one ship, each from 1 to { $size } cells long on this board. Change --fleet or --size.
battleship-error-cannot-fit = This fleet cannot fit on the board. Use fewer or shorter ships, or a larger --size.
battleship-error-too-crowded = This fleet is too crowded for the board: no layout can be drawn fairly. Use fewer or shorter ships, or a larger --size.
battleship-error-not-a-move = “{ $given }” is not a move of battleship. A shot is like E5, and a ship like A1-A5.
battleship-error-not-a-shot = “{ $given }” is not a shot with its result. Write it like E5:miss, F6:hit or F7:sunk2.
battleship-error-sunk-without-length = The shots so far do not tell which ship sank. Give its name or its length, as in “sunk 3”.
battleship-error-hit-without-length = Under these rules a hit names its ship. Give its name or its length, as in “hit 3”.
battleship-error-length-not-announced = Under these rules a hit does not name its ship. Say just “hit”, or choose the rule that announces every hit's ship.
battleship-error-sinking-not-announced = Under these rules no sinking is announced. Say just “hit”, or choose the rule that announces sinkings.
battleship-error-their-shot-due = Name just the cell that the other side fired at, like B2: your fleet gives the result. Type “pass” if it is your turn.
battleship-error-no-random-fleet = At a real table your fleet is not drawn at random. Place each ship where it lies on your board.
battleship-error-crooked = { $one } and { $other } are not in one row or column. Ships lie straight, across or down.
battleship-error-off-board = { $cell } is off the board, which goes from A1 to { $corner }.
battleship-error-none-to-place = That is a ship of { $length }, and you have none of that length to place. Both ends count as cells of the ship.
battleship-error-no-such-length = The fleet has no ship of { $length }. Check the length, or the rules (--fleet).
battleship-error-overlaps = That would overlap your ship at { $ship }. Choose another place.
battleship-error-touches = That would touch your ship at { $ship }. Leave water between ships, at the corners too.
battleship-error-no-ship-there = You have no ship at { $cell }. Name a cell of the ship to take back.
battleship-error-repeated = { $cell } has been fired at already. Choose another cell.
battleship-error-ship-due = Place a ship by its two ends, like A1-A3.
battleship-error-shot-due = Name the cell to fire at: a letter and a number, like B2.
battleship-error-report-due = Say what the shot at { $cell } did: miss, hit or sunk, with the ship's length if it was announced, as in “sunk 3”.
battleship-error-impossible = That cannot have happened at this point of the game.
battleship-error-too-hard = These fleets are too hard to count exactly.
