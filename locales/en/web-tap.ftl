## On the page, web-tap-KEY stands in for KEY, which speaks of typing. It may use the same arguments.
## A question goes back to its own wording as soon as the player starts to type.

web-tap-auction-prompt-price = Your price for { $lot }?
web-tap-auction-prompt-reply = Pay { $price } for { $lot }, or be paid as much to let it go?
web-tap-battleship-ask-first-ship = Choose where a ship of { $length } begins, or take a random fleet.
web-tap-battleship-ask-ship = Choose where a ship of { $length } begins. Choosing a placed ship takes it back.
web-tap-battleship-ask-room = There is no room for a ship of { $length }. Choose a placed ship to take it back.
web-tap-battleship-ask-shot = Where do you fire? Choose a cell.
web-tap-battleship-ask-real-shot = Where did you fire? Choose the cell.
web-tap-battleship-ask-result = How did the shot at { $cell } go?
web-tap-cluedo-ask-me = Which player are you? If you are only watching, enter the first turn.
web-tap-cluedo-ask-hand = Which cards do you hold?
web-tap-cluedo-ask-turn = What happened next at the table?
web-tap-cluedo-ask-answer = Who answered, and with which card if you saw it?
web-tap-clueno-ask-turn = Call a suspect and a weapon, or accuse.
web-tap-clueno-ask-show = You hold { $cards }. Which do you show to { $name }?
web-tap-clueno-ask-entry = { $observer ->
        [yes] What happened next at the table? If you are playing, enter your cards too.
       *[no] What happened next at the table?
    }
web-tap-counting-out-prompt = Who will be left? Choose a place from 1 to { $people }.
web-tap-dice-prompt-buy = What stake do you buy?
web-tap-dice-prompt-bet = Your bet, up to { $most }?
web-tap-dice-prompt-free-bet = Your bet?
web-tap-ferry-prompt = The left takes { $left ->
        [0] nothing
       *[other] up to { $left }
    }, the right { $right ->
        [0] nothing
       *[other] up to { $right }
    }. What do you load?
web-tap-guess-number-prompt-yes-no = { $question }
web-tap-mastermind-ask-first-guess = Fill the row from the pegs below it, then confirm.
web-tap-mastermind-ask-row = Copy the guess on the table, then confirm.
web-tap-mastermind-ask-marks = The marks for { $guess }?
web-tap-matches-ask-pile = How many matches shall we play with?
web-tap-tic-tac-toe-ask = { $you ->
        [yes] Where do you put your
       *[no] { $name }, where do you put your
    } { $sign }?
web-tap-tombola-ask-number = Which number came out? Choose it on the board, or type it.
web-tap-tombola-ask-round = The round is over.
web-tap-tombola-ask-claim = { $count ->
        [0] Paused.
       *[other] A claim from { $names }.
    } Check it and award the prize if it is good, then go on.
web-tap-yahtzee-ask-keep = Choose the dice to keep and roll the rest, or choose a box. { $left ->
        [one] One reroll
       *[other] { $left } rerolls
    } left.
web-tap-yahtzee-ask-box = Choose a box to fill.
web-tap-yahtzee-ask-dice = { $you ->
        [yes] What did you roll?
       *[no] What did { $name } roll?
    }
web-tap-yahtzee-ask-new-dice = { $count ->
        [one] What does the new die show?
       *[other] What do the { $count } new dice show?
    }

## News, notes and refusals.

web-tap-reflex-sound-task = Press the button, or a key, within { $window } of each sound, and never before it.
web-tap-thirty-seconds-task = A sound starts a hidden clock. Press the button, or a key, when { $seconds ->
        [one] one second seems
       *[other] { $seconds } seconds seem
    } to have passed.
web-tap-timing-pace-endless = The signals come at gaps of { $min } to { $max }, until you stop them.
web-tap-table-empty-line = Choose or type a move.
web-tap-tombola-opening-board = The 90 numbers are in the bag.
web-tap-tombola-error-not-a-move = "{ $given }" is not a number from 1 to 90.
web-tap-tombola-error-not-now = That cannot be done now.
web-tap-tombola-error-round-over = This round is over. Start another one first.
web-tap-tombola-error-no-such-player = There is no player "{ $given }".
