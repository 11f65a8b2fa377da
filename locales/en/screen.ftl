## The games room

screen-motto = The classic games, solved
screen-unfinished = Unfinished
screen-resume-about = You left this game unfinished. Go on from where you stopped.
screen-elsewhere = Elsewhere
screen-browser = Browser
screen-open-browser = Open in browser
screen-browser-about = Leave this screen and play the same games in your web browser.
screen-open = Open
screen-start = Start
screen-change = Change
screen-quit = Quit
screen-preset = Variant
screen-where = Where
screen-play = On the screen
screen-play-about = Play here: the program rolls, deals and keeps the secrets.
screen-assist = At a real table
screen-assist-about = Follow a game on a real table: type what happens, and get advice after each entry.
screen-players = Players
screen-players-about = How many sit at the table, people and computers together.
screen-seat = Seat { $number }
screen-person-about = Someone at this keyboard. Type a name, if you like.
screen-language = Language
screen-this-language = English
screen-other-language = Italiano
screen-language-about = The language of the screen, and of the words in word games.
screen-turn-value = Change it with ← and →.
screen-type-number = Type a number from { $min } to { $max }, or use ← and →.
screen-type-value = Type it here.
screen-flag-name = On the command line it is --{ $flag }.
screen-out-of-range = { $given } is out of range for the highlighted rule.
screen-yes = yes
screen-no = no

## Keys

screen-key-enter = Enter
screen-key-delete = Del
screen-help = Help
screen-hint = Hint
screen-undo = Undo
screen-correct = Correct
screen-drop = Remove
screen-story = Log
screen-turn = Turn
screen-run = Run
screen-pause = Pause
screen-speed = Faster (×{ $speed })
screen-slower = Slower
screen-stop = Stop
screen-leave = Leave
screen-back = Back
screen-scroll = Scroll
screen-help-rules = Rules
screen-rules-or-ctrl = Rules (Ctrl-R)
screen-help-commands = Commands
screen-help-room = Keys in the games room
screen-room-keys =
    ↑ ↓            Choose a game or a setting
    Letters        Find a game by its name; name a player; type a value
    ← →            Change a setting
    Enter          Open a game's settings, and then start it
    F1 or Ctrl-R   Rules and keys
    F2 or Ctrl-T   Passa all'italiano
    F4 or Ctrl-O   Play in the browser
screen-help-keys = Keys in a game
screen-keys =
    Type a move and press Enter, or choose it with the arrows or the mouse.

    Enter, Space   Play what the cursor is on; hold a die; go on
    Tab            Next group; turn a ship; run or pause a game
    + and -        Speed of a game that plays itself
    F1 or Ctrl-R   Rules and keys
    F2, Ctrl-T, ?  Show the best moves (★ best, then 9 down to 0), or hide them
    F3 or Ctrl-Z   Take back your last move
    F4 or Ctrl-O   Correct an earlier entry
    F5 or Ctrl-L   All that has happened so far
    PgUp, PgDn     Scroll a table that does not fit
    Esc            Back, and then out of the game
    Ctrl-C         Quit

    Any key skips an animation.

## Play

screen-roll =
    { $count ->
        [0] Keep them all
        [one] Roll 1 die
       *[other] Roll { $count } dice
    }
screen-held = held
screen-tools = More…
screen-try = Try
screen-place-letter = Put { $letter } there
screen-more = { $count } more, and these:
screen-advice = Advice
screen-finding-hint = Looking for the best moves…
screen-thinking = { $name } is thinking…
screen-ready = Ready: start
screen-again = Play again
screen-confirm = Press Y to go on.
screen-review = Review
screen-pass-to = Pass the keyboard to { $name }
screen-look-away = Everyone else, look away.
screen-i-am = I am { $name }
screen-conflict = These entries cannot all be true. Choose the wrong one, and correct it.
screen-fix-command = :fix
screen-with-commas = { $label }, with commas between them?
screen-which-entry = Choose the entry to correct.
screen-unsaved = This game is not being saved. Press Esc again to leave it.
screen-saved = The game is saved. Go on with: ludoteca resume
screen-saved-in = The game is saved. Go on with: ludoteca resume { $file }
screen-press-letter = Press a letter: it counts at once, without Enter.

## Review

screen-review-of = { $title }: review
screen-grading = Grading every decision…
screen-chart = Value: { $unit }
screen-step = Step
screen-try-again = Retry
screen-play-on = Play on
screen-answer = Answer
screen-next-slip = Next slip

## The window

screen-too-small = Make the window at least { $width } × { $height }.
screen-too-narrow = This game needs a wider window.
screen-terminal-failed = The full screen stopped working ({ $cause }). Play in line mode with --plain.
