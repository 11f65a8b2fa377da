mark-a-task = a task of this game
mark-which-task = Say which task the files answer: --task takes { $tasks }.
mark-tasks-footer = “ludoteca mark { $game } --task { $task }” prints a statement. Add files to mark them.
mark-no-files = There are no programs to mark. Name their files as well as the one for --csv.
mark-bad-command = “{ $command }” is not a command. Give the program and its arguments in one pair of quotes: --{ $flag } 'python3 {"{}"}'
mark-bad-cases = --cases takes “all” or a number from 1 to { $most }, not “{ $given }”.
mark-too-many-cases = This task has more cases than the limit of { $most }. Give --cases a number.
mark-cannot-start = “{ $program }” in --{ $flag } cannot be started: { $cause }.
mark-csv-other-file = { $file } exists and is no table of marks as this command writes them, so it was left alone. Give --csv another name.
mark-csv-unwritten = { $file } was not written, since the marking was stopped.

mark-heading = { $title }, task { $task }: { $cases ->
        [one] 1 case
       *[other] { $cases } cases
    }, seed { $seed }.
mark-summary = Programs that pass every case: { $perfect } of { $programs }.
mark-stopped = Stopped early. Programs not marked: { $count }.
mark-skipped = (cases skipped after { $late } time-outs running: { $count })

mark-differs = printed { $got }; the answer is { $expected }
mark-no-answer = printed “{ $got }”, which does not end in an answer like { $expected }
mark-silent = printed nothing; expected an answer like { $expected }
mark-late = did not finish in { $seconds } s: does it loop, or read more input than there is?
mark-flooded = printed more than { $limit } MiB: does it loop, or read more input than there is?
mark-unbuilt = does not build: { $cause }
mark-build-late = the build did not finish in { $seconds } s
mark-build-flooded = the build printed more than { $limit } MiB
mark-not-runnable = { $program } cannot be started: { $cause }. Check --build and --run.
mark-name-taken = its name is that of the case's file, { $file }: rename it

mark-column-file = file
mark-column-passed = passed
mark-column-cases = cases
mark-column-fault = fault
mark-column-reason = reason
mark-column-input = input
mark-column-expected = expected
mark-column-got = got
mark-fault = { $fault ->
        [Late] late
        [Crashed] crashed
        [Flooded] flooded
        [Build] build
       *[Wrong] wrong
    }

mark-conventions = The program is started afresh for each question: it answers once and exits. Its answer is read from the end of what it prints, so prompts before it do no harm. Spaces, commas, brackets and letter case do not matter.
mark-example-input = Example { $number }. Input:
mark-example-file = Example { $number }. { $file }:
mark-example-output = Output:
mark-example-nothing = (nothing)

mark-mastermind-rules = A code has { $pegs } digits from { $first } to { $last }, { $distinct ->
        [yes] all different
       *[no] which may repeat
    }. { $counts ->
        [yes] A guess earns two numbers: how many of its digits are in the right place, and how many more are in the secret but in a wrong place. Each digit of the secret and of the guess is matched at most once, right places first.
       *[no] A guess earns a sign for each place: + if the secret has that digit there, = if it has it only elsewhere, - if it does not have it. A digit of the secret is never used up: it can earn several signs.
    }
mark-mastermind-marks-about = the marks for a guess
mark-mastermind-marks =
    { $rules }

    Read { $digits } numbers from standard input: the digits of the secret, then those of the guess. Print the marks that the guess earns.
mark-mastermind-pair = with the secret { $secret } and the guess { $guess }
mark-mastermind-guess-about = find the secret
mark-mastermind-guess =
    { $rules }

    Read from standard input how many guesses were made so far, 0 at first. Then read a line for each, with its digits and the marks that it earned. Print the digits of your next guess.

    The program is run again with each new line, and must find the secret within { $attempts ->
        [one] one attempt
       *[other] { $attempts } attempts
    }. Each example shows one possible guess.
mark-mastermind-game = with the secret { $secret }{ $rows ->
        [0] {""}
       *[other] , after { $guesses },
    }
mark-mastermind-not-found = guessed { $guess } and ran out of attempts ({ $attempts })
mark-mastermind-illegal = guessed { $guess }. { $cause }

mark-matches-move-about = a winning move
mark-matches-move =
    Two players take turns to remove 1 to { $take } matches from a pile that starts with { $pile }, and never more than are left. { $goal ->
        [last-wins] Whoever takes the last match wins.
        [even-wins] When the pile is gone, whoever holds an even number wins.
       *[last-loses] Whoever takes the last match loses.
    }

    Read from standard input how many matches are left{ $goal ->
        [even-wins] , and then how many you hold
       *[other] {""}
    }. Print how many you take: any move that wins against every defence, or any legal move if none does.
mark-matches-left = with { $left } left
mark-matches-holding = with { $left } left and { $held } in hand
mark-matches-loses = took { $took }; { $winning } wins
mark-matches-illegal = took { $took }; { $most ->
        [one] only 1 can be taken
       *[other] only 1 to { $most } can be taken
    }

mark-tic-tac-toe-winner-about = who has won
mark-tic-tac-toe-winner =
    Read nine numbers from standard input, the board by rows: 0 for an empty cell, 1 for X and 2 for O. It comes from a real game, which may not be over.

    Print 1 if X has a whole row, column or diagonal, 2 if O has, and 0 if neither has.
mark-tic-tac-toe-move-about = a best move
mark-tic-tac-toe-move =
    Read nine numbers from standard input, the board by rows: 0 for an empty cell, 1 for X and 2 for O. The game is not over. X opens, so X moves if both have as many marks, and otherwise O does. A whole row, column or diagonal wins.

    Print a cell for the player to move, from 1 to 9 by rows. It must win against every defence if any move does, and otherwise draw if any move does. In a lost position any empty cell will do.
mark-tic-tac-toe-board = on the board { $rows }
mark-tic-tac-toe-worse = played { $got }, which { $loses ->
        [yes] loses
       *[no] only draws
    }; { $best } { $wins ->
        [yes] wins
       *[no] draws
    }
mark-tic-tac-toe-illegal = played { $got }, which is not an empty cell from 1 to 9

mark-yahtzee-score-about = the points in every box
mark-yahtzee-score =
    Read five dice from standard input, each from 1 to 6, in no order. Print 13 numbers, what they score in each box of a blank sheet, with 0 where they do not fit:

    1 to 6. Ones to Sixes: the sum of the dice with that face.
    7. Three of a kind, at least three alike: { $sum ->
        [yes] the sum of all five dice
       *[no] three times that face
    }.
    8. Four of a kind, at least four alike: { $sum ->
        [yes] the sum of all five dice
       *[no] four times that face
    }.
    9. Full house, three of one face and two of another: { $full }.
    10. Small straight, at least four faces in a row: { $small }.
    11. Large straight, five faces in a row: { $large }.
    12. Yahtzee, five alike: { $yahtzee }.
    13. Chance: the sum of all five dice.
mark-yahtzee-dice = with the dice { $dice }
mark-yahtzee-box = gave { $got } for { $category }; it scores { $expected }

mark-counting-out-order-about = the order in which people leave
mark-counting-out-order =
    People stand in a circle, numbered from 1. The count goes round in that order, with the starting person as “one”. Whoever is counted M leaves, and the count begins again from the next. The last one left wins.

    Read three numbers from standard input: how many people there are (1 to { $people }), M ({ $least } to { $most }) and the starting person. Print those who leave, in order, and then the winner.
mark-counting-out-circle = in a circle of { $people }, counting { $step } from person { $start },

mark-slots-payout-about = what a spin pays
mark-slots-payout =
    Each of three reels shows $, !, * or ?. Three $ pay { $dollars }, three ! pay { $marks }, three * pay { $stars } and three ? pay { $queries }. In any order, exactly two $ pay { $two_dollars } and exactly two ! pay { $two_marks }. Any other spin costs { $cost }.

    Read the three symbols from standard input, with spaces between them. Print the gain, or the loss as a negative number.
mark-slots-reels = with the reels { $reels }

mark-five-cards-winner-about = which hand wins
mark-five-cards-winner =
    Four of a kind beats three of a kind, which beats a pair, which beats nothing. Between equals the higher rank wins, and the ace is lowest. Nothing else counts: a full house is its three of a kind, two pairs are the higher pair, and two hands without a pair tie.

    Read ten ranks from standard input, from 1 (ace) to 13 (king) and in no order: five for player 1, then five for player 2. Print the winner, 1 or 2, or 0 for a tie.
mark-five-cards-hands = with { $first } against { $second }

mark-hangman-reveal-about = the word with its hidden letters
mark-hangman-reveal =
    Read two words from standard input, in the lower-case letters a to z: the secret word, of at most { $longest } letters, and the letters tried so far, of which there are 1 to 26.

    Print the secret word with a - in place of each letter that was not tried.
mark-hangman-word = with the word { $word } and the letters { $tried }
mark-hangman-no-words = This task needs words without spaces, hyphens or apostrophes, and the list has none.

mark-beggar-play-about = play a deal to its end
mark-beggar-play =
    Two players lay their top card on a pile in turn, player 1 first. A card of value 0 is plain. One of value 1 to { $highest } makes the other player pay that many cards, one at a time; if one of those is not plain the payment stops, and the debt turns round. When a debt is paid in plain cards, the creditor puts the pile under their hand, with the card that was laid first going under first, and leads.

    You lose when you must lay a card and have none, or when you have none after a pile is taken. Every game given comes to an end.

    Read two lines of { $hand } values from standard input: the hands of players 1 and 2, top card first. Print the winner, 1 or 2, and then how many cards were laid in all.
mark-beggar-hands = with { $first } against { $second }

mark-clueno-deals-about = every deal that fits the calls
mark-clueno-deals =
    There are six suspects and six weapons, each numbered from 1. One suspect and one weapon are in the envelope, and four players hold the other ten cards. { $hands }

    The file { $file }, in the current folder, has a fact risposta(Asker, Responder, Suspect, Weapon) for each call. The responder holds at least one of the two cards. If the responder is 0, nobody answered: each of the two cards is with the asker or in the envelope. Standard input is empty.

    Print every deal that fits all the calls, one a line and in any order; there may be several, or none. A deal is 12 numbers: the owners of the six suspects and then of the six weapons, with 0 for the envelope. Lines without a deal are ignored.
mark-clueno-any-hands = Each player holds two or three.
mark-clueno-known-hands = Players 1 to 4 hold { $sizes } of them.
mark-clueno-calls = with the calls “{ $facts }”
mark-clueno-extra = listed { $deal }, { $cause } (deals listed: { $listed }; that fit: { $due })
mark-clueno-missed = missed the deal { $deal } (deals listed: { $listed }; that fit: { $due })
mark-clueno-bad-envelope = which does not put one suspect and one weapon in the envelope
mark-clueno-bad-hand = in which player { $player } holds { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
mark-clueno-bad-call = which contradicts { $fact }
