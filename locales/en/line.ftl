line-opening = { $title }.
line-help-is-there = Type :help for help, or :quit to leave.
line-help = :hint shows the best moves, and :undo takes back your last
    :rules gives the rules, :board the whole position, and :row N one row of it
    :quit saves the game and leaves
line-saved = The game is saved. Go on with: ludoteca resume { $file }
line-not-saved = The game was not saved.
line-go-on = Go on?
line-play-again = Play again?
line-offer-review = Review your moves?
line-yes-or-no = { $question } (y/n)
line-say-yes-or-no = Answer y or n.
line-next-digit = Digit { $place } of { $count }?
line-one-digit = Type one digit, or the whole row to start again.
line-pause = Enter: { $label }. { $timed ->
        [yes] { "" }
       *[no] (“auto” runs on until you press a key.)
    }
line-flash = *** NOW! ***
line-hide = Press Enter to hide your side.
line-pass = Pass the keyboard to { $name }, then press Enter.
line-no-such-row = There is no row { $row }. :board reads everything.
line-after-the-end = Press Enter to finish, or type a command (:help lists them).
line-unfinished = The game is not finished.
line-menu-resume = Go on with your game of { $title }
line-menu-daily = The games of the day, the same for everyone
line-menu-practice = Your own mistakes, met again. { $state }
line-practice-help = Type your move, :hint for the answer, or :quit.
line-exercise = { $count ->
        [1] { $title }
       *[other] Position { $number } of { $count }: { $title }
    }
line-after-review = Play again? (y/n) Or type a decision's number, from 1 to { $count }, to try it again, or "from" and the number to play on from there.
line-menu-games = Which game? Type its number or name, or :quit.
line-menu-preset = Which preset? Enter takes the first.
line-menu-opponent = Against whom? Enter takes the first.
line-menu-range = Type a number from 1 to { $count }.
