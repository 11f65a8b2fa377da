## On the page, web-tap-KEY stands in for KEY, which speaks of typing. It may use the same arguments.
## A question goes back to its own wording as soon as the player starts to type.
## In a set-up error, --NAME becomes the label of that field.

web-tap-auction-error-not-a-reply = Buy, or pass.
web-tap-auction-prompt-price = Your price for { $lot }?
web-tap-auction-prompt-reply = Buy { $lot } for { $price }, or pass?
web-tap-auction-say-buy = Buy
web-tap-auction-say-pass = Pass

web-tap-battleship-ask-first-ship = Place a ship of { $length }.
web-tap-battleship-ask-real-shot = Where did you fire?
web-tap-battleship-ask-result = How did the shot at { $cell } go?
web-tap-battleship-ask-room = No room for a ship of { $length }: take one back.
web-tap-battleship-ask-ship = Place a ship of { $length }, or tap one to take it back.
web-tap-battleship-ask-shot = Where do you fire?
web-tap-battleship-bad-fleet = --fleet takes numbers with commas between them, such as 5,4,3,3,2.
web-tap-battleship-error-cannot-fit = This fleet cannot fit on the board. Change --fleet, or raise --size.
web-tap-battleship-error-no-such-length = The fleet has no ship of { $length }.
web-tap-battleship-error-not-a-move = Choose a cell of the sea.
web-tap-battleship-error-report-due = Say how the shot at { $cell } went.
web-tap-battleship-error-ship-due = Choose where the ship goes.
web-tap-battleship-error-shot-due = Choose the cell to fire at.
web-tap-battleship-error-too-crowded = This fleet is too crowded for the board. Change --fleet, or raise --size.
web-tap-battleship-placed = Ship placed.
web-tap-battleship-say-random = Random fleet

web-tap-cluedo-ask-answer = Who answered?
web-tap-cluedo-ask-hand = Which cards do you hold?
web-tap-cluedo-ask-me = Which player are you?
web-tap-cluedo-ask-players = Who plays, in seat order?
web-tap-cluedo-ask-turn = What happened next at the table?
web-tap-cluedo-error-hand-length = This hand should have { $expected } cards, not { $listed }.
web-tap-cluedo-error-hand-sizes = The hands must add up to the { $dealt } cards that are dealt. Check the numbers after the names, and the face-up cards.
web-tap-cluedo-error-hand-without-me = First say which player you are.
web-tap-cluedo-error-line-form = Use the buttons to enter it.
web-tap-cluedo-error-no-players = Enter the players first, in seat order.
web-tap-cluedo-error-not-a-turn = Choose who asked, a suspect, a weapon and a room.
web-tap-cluedo-opening = A notebook for the game on your table.

web-tap-clueno-ask-entry = What happened next at the table?
web-tap-clueno-ask-show = Which card do you show to { $name }?
web-tap-clueno-ask-turn = Call a suspect and a weapon, or accuse.
web-tap-clueno-error-not-a-card = Choose the card to show.
web-tap-clueno-error-not-a-turn = Choose a suspect and a weapon.
web-tap-clueno-error-not-an-entry = Choose who called, who answered, a suspect and a weapon.
web-tap-clueno-error-not-called = That card was not called.
web-tap-clueno-error-own-call = Nobody answers their own call.
web-tap-clueno-error-second-hand = Your cards are noted already. Correct that entry to change them.
web-tap-clueno-opening-assist = Note each call as you hear it, and the notebook counts the deals that still fit.

web-tap-common-a-flag = an option of this game
web-tap-common-flag-missing = --{ $flag } is needed.
web-tap-common-flag-value = “{ $given }” is not a value of --{ $flag }.
web-tap-common-unsupported = That cannot be done with this game.

web-tap-counting-out-counted = The count starts from { $start }, and goes to { $step }.
web-tap-counting-out-error-name-count = --people is { $people }, but the names are { $names }. Make them agree.
web-tap-counting-out-error-too-many-to-play = A game takes up to { $max } people.
web-tap-counting-out-flag-max-step = The longest count that is drawn
web-tap-counting-out-flag-min-step = The shortest count that is drawn
web-tap-counting-out-flag-step = The number to count to (else drawn)
web-tap-counting-out-preset-classic = Ten people, and a count to between 2 and 99
web-tap-counting-out-prompt = Who will be left?
web-tap-counting-out-rules =
    People stand in a circle. A starting place and a number are drawn, and the count goes round, with the start as “one”. Whoever gets that number leaves, and the count begins again from the next. The last one left wins.

    Once the start and the number are known, pick a place. You win if it is the last.
web-tap-counting-out-stat-step = Count to

web-tap-dice-prompt-bet = Your bet, up to { $most }?
web-tap-dice-prompt-buy = What stake do you buy?
web-tap-dice-prompt-free-bet = Your bet?

web-tap-ferry-error-not-a-load = Choose a crate and a side.
web-tap-ferry-prompt = Which crate do you load?
web-tap-ferry-say = { $weight } on the { $side }

web-tap-guess-number-error-not-a-question = Choose a number from { $min } to { $max }.
web-tap-guess-number-prompt-high-low = How is { $number }?
web-tap-guess-number-prompt-question = Choose a number: is the secret greater?
web-tap-guess-number-prompt-yes-no = { $question }
web-tap-guess-number-reply = { $reply ->
    [high] too high
    [low] too low
    [correct] correct
    [yes] Yes.
   *[no] No.
}

web-tap-hangman-advice-needs-list = There is no advice without the game's word list.
web-tap-hangman-ask-blanks = How many letters has the word?
web-tap-hangman-ask-places = Where is { $letter }?
web-tap-hangman-ask-secret = Type the secret word, of up to { $most } letters.
web-tap-hangman-error-not-places = Choose the letter's places, from 1 to { $len }.
web-tap-hangman-list-changed = The word list has changed since this game began, so advice may differ.
web-tap-hangman-list-missing = This game's word list is missing, so there is no advice.
web-tap-hangman-words-fit = { $count ->
        [0] No word of the list fits, so this goes by how words are usually spelled.
        [one] One word of the list fits.
       *[other] { $count } words of the list fit.
    }
web-tap-hangman-you-try-letter = You try { $letter }. Tap every blank where it goes.

web-tap-mastermind-ask-first-guess = Your first guess?
web-tap-mastermind-ask-marks = The marks for { $guess }?
web-tap-mastermind-ask-row = Copy the guess on the table.
web-tap-mastermind-ask-secret = Choose the secret code.
web-tap-mastermind-counts = { $black } black, { $white } white
web-tap-mastermind-error-counts = Say how many are in the right place, and how many in a wrong one.
web-tap-mastermind-letters = { $meaning }
web-tap-mastermind-not-found = Code not found.
web-tap-mastermind-row = Attempt { $number }, { $guess }: { $marks }.
web-tap-mastermind-rules =
    A secret code is a row of colours or digits. Try a code, read its marks, and find the secret before the attempts run out. The score is the number of guesses used.

    In the classic and super games, a black peg means a right colour in the right place, and a white peg a right colour in a wrong place. The marks do not say which pegs earned them, and each peg is matched once.

    In bulls and cows the four digits all differ, in guesses too. An E means a right digit in the right place, and an A a right digit in a wrong place: against 1234, 1347 earns E A A.

    In the games of three digits, each digit gets its own mark: + if it is right, = if the secret has it in another place, and - if the secret does not have it. A digit is never used up: against 397, 999 earns = + =.

    With the computer in the first seat and you in the second, you think of a code and give the marks, and the computer breaks it. Between two people, the second types the code unseen.
web-tap-mastermind-try-again = Try another guess.
web-tap-mastermind-worth-guesses = { $guesses } guesses to finish, on average
web-tap-mastermind-you-lose = Sorry, you did not win.
web-tap-mastermind-you-win = Congratulations, you win!

web-tap-matches-ask-pile = How many matches shall we play with?

web-tap-reflex-letters-about = Hit each letter the moment it appears
web-tap-reflex-sound-about = Tap the moment you hear the sound
web-tap-reflex-sound-task = Press the button, or a key, within { $window } of each sound, and never before it.

web-tap-table-conflict-remedy = Correct the wrong entry, or undo the last.
web-tap-table-empty-line = Choose or type a move.
web-tap-table-later-entries-need-it = The later entries would be out of turn. Correct this one instead, or undo.
web-tap-table-needs-bot = This seat belongs to a program, which can play only in a terminal.
web-tap-table-no-seats = This game plays itself, and has no seats.
web-tap-table-no-such-entry = There is no entry { $number }.
web-tap-table-people-only = Only people can take these seats.
web-tap-table-seats-between = This game takes { $least } to { $most } players.
web-tap-table-seats-exactly = This game takes { $count ->
        [one] one player
       *[other] { $count } players
    }.
web-tap-table-too-many-names = There are more names ({ $names }) than seats ({ $seats }).
web-tap-table-unknown-command = That cannot be done here.
web-tap-table-corrected = Corrected. { $entry }
web-tap-table-dropped = Removed: { $entry }
web-tap-table-unchanged = That is what it said, so nothing has changed.
web-tap-table-not-corrected = The entry stays as it was. { $why }
web-tap-table-usage-rename = Give the new name.
web-tap-table-usage-drop = Choose the entry to remove.
web-tap-table-usage-fix = Choose an entry, and say what it should be.
web-tap-table-usage-row = That cannot be done here.

web-tap-thirty-seconds-task = A sound starts a hidden clock. Press the button, or a key, when { $seconds ->
        [one] one second seems
       *[other] { $seconds } seconds seem
    } to have passed.

web-tap-tic-tac-toe-ask = { $you ->
        [yes] Where do you put your
       *[no] { $name }, where do you put your
    } { $sign }?
web-tap-tic-tac-toe-error-no-such-cell = Choose a free cell.

web-tap-timing-pace-endless = The signals come at gaps of { $min } to { $max }, until you stop them.

web-tap-tombola-ask-claim = { $count ->
        [0] Paused.
       *[other] Check the claim from { $names }.
    }
web-tap-tombola-ask-number = Which number came out?
web-tap-tombola-ask-round = The round is over.
web-tap-tombola-error-ambiguous-name = Several players are called { $given }. Use the number beside their totals.
web-tap-tombola-error-no-such-player = There is no player "{ $given }".
web-tap-tombola-error-not-a-claim = Give a card's id, or the numbers claimed: 2 to 5 of one row, or all 15, each once.
web-tap-tombola-error-not-a-move = "{ $given }" is not a number from 1 to 90.
web-tap-tombola-error-not-an-id = “{ $given }” is not the code of one of our cards, which looks like 1A7. A shop-bought card has none.
web-tap-tombola-caution-afresh = A new game sets the accounts back to nothing. Players keep any paper cards.
web-tap-tombola-money = €{ $amount }
web-tap-tombola-field-claim = Or a printed card's code
web-tap-tombola-flag-shares = Each prize's share of the pot
web-tap-tombola-flag-price = A card's price each round, in euros; 0 plays for fun
web-tap-tombola-error-not-now = That cannot be done now.
web-tap-tombola-error-round-over = This round is over. Start another one first.
web-tap-tombola-opening-board = The 90 numbers are in the bag.
web-tap-tombola-print-past-last = The last card is number { $last }. Print fewer, or start from an earlier one.
web-tap-tombola-usage = Fill in every field.

web-tap-yahtzee-ask-box = Choose a box to fill.
web-tap-yahtzee-ask-dice = Tap a box to score it, or the dice for advice.
web-tap-yahtzee-ask-keep = Keep dice and roll again, or fill a box.
web-tap-yahtzee-ask-new-dice = { $count ->
        [one] What does the new die show?
       *[other] What do the { $count } new dice show?
    }
web-tap-yahtzee-bonus-needs-joker = The bonus for a further yahtzee has no effect without a joker.
web-tap-yahtzee-error-not-an-entry = Choose a box and its points.
web-tap-yahtzee-error-points-known = The dice are known, so choose the box alone.
web-tap-yahtzee-error-unknown-box = Choose a box on the sheet.
web-tap-yahtzee-rules =
    Roll five dice, keep any you like and roll the others again, up to twice. Then fill one open box, with a zero if need be. After 13 rounds the highest total wins.

    Ones to Sixes score the dice of that face, and 63 or more in them earns a bonus of 35. Three of a kind and Four of a kind score all five dice. A Full house, three of one face and two of another, is 25. A Small straight, four in a row, is 30; a Large straight, five in a row, is 40. A Yahtzee, five alike, is 50. Chance scores any five dice.

    Once the Yahtzee box is filled, five alike are a joker, and earn 100 more if that box holds 50. A forced joker goes in the upper box of its face if that is open, else in any lower box at full value, else as a zero in an upper box. A free joker goes in any open box, but pays as a full house or a straight only if its upper box is filled.

    The one-reroll preset has one reroll, no bonus and no joker, and its Three and Four of a kind score only the dice alike.
web-tap-yahtzee-say-keep-none = Roll all five again
