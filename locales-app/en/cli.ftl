cli-error = Error: { $cause }
cli-heading-usage = Usage
cli-heading-commands = Commands
cli-heading-games = Games
cli-heading-options = Options
cli-heading-everywhere = Options of every command
cli-heading-presets = Presets
cli-heading-examples = Examples
cli-about-ludoteca = The classic games, solved. With no command, it opens the games room.
cli-example-ludoteca = ludoteca play mastermind
    ludoteca solve yahtzee --dice 22256
    ludoteca serve
cli-about-list = List the games and their presets
cli-example-list = ludoteca list --json
cli-about-rules = Show a game's rules, moves and flags
cli-example-rules = ludoteca rules yahtzee
cli-about-play = Play a game
cli-example-play = ludoteca play mastermind --preset three-digits
    ludoteca play tic-tac-toe --seats human,best
cli-about-resume = Go on with a game, by default the latest unfinished one
cli-example-resume = ludoteca resume
cli-about-assist = Follow a game on a real table: type what happened, get advice
cli-example-assist = ludoteca assist yahtzee --names Anna,Bruno
cli-about-solve = Analyse a game or a position exactly
cli-example-solve = ludoteca solve mastermind --clue 1122:1,0
    ludoteca solve matches --preset even
cli-about-practice = Meet your own mistakes again, until you get them right
cli-example-practice = ludoteca practice mastermind
cli-about-replay = Show a saved game again
cli-example-replay = ludoteca replay game.jsonl
cli-about-review = Grade every decision of a game, by default the latest
cli-example-review = ludoteca review game.jsonl --seat 1
cli-about-simulate = Play many games between computer seats and bots
cli-example-simulate = ludoteca simulate tic-tac-toe --seats best,random --games 1000
    ludoteca simulate battleship --seats bot --bot 'python3 mine.py' --games 100
cli-about-stats = Show your results, streaks, best scores and accuracy
cli-example-stats = ludoteca stats mastermind
cli-about-generate = Write exam files with their answers
cli-example-generate = ludoteca generate clueno --count 80 -o exam
cli-about-print = Write cards and score sheets as an A4 PDF
cli-example-print = ludoteca print tombola --cards 24 -o cards.pdf
cli-about-mark = Mark a class's programs. They run unsandboxed, with your rights
cli-example-mark = ludoteca mark matches --task move
    ludoteca mark matches --task move --build 'cc {"{}"} -o prog' --run ./prog consegne/*.c --csv marks.csv
    ludoteca mark matches --task move --run 'firejail --quiet --net=none --private=. python3 {"{}"}' consegne/*.py
cli-about-serve = Play in a browser, alone or with friends
cli-example-serve = ludoteca serve --lan
cli-about-completions = Print the completion script for a shell
cli-example-completions = source <(ludoteca completions bash)
cli-flag-lang = The language; by default the system's
cli-flag-plain = Line mode instead of the full screen
cli-flag-screen-reader = Line mode in words, for a screen reader
cli-flag-ascii = Draw with plain ASCII characters
cli-flag-json = Report as one JSON object
cli-flag-threads = How many cores to use; by default all
cli-flag-help = Show this help
cli-flag-version = Show the version
cli-flag-game = The game, by its English or Italian name
cli-flag-file = A game's record
cli-flag-shell = bash, elvish, fish, powershell or zsh
cli-flag-preset = The rules to start from; by default the first of these
cli-flag-seats = Who takes each seat: human, best, casual, random or bot
cli-flag-seat = Grade this seat alone
cli-flag-try = Try other moves at this decision, and see their grades
cli-flag-from = Start a new game just before this decision, as review numbers them
cli-flag-daily = The game of the day, the same for everyone; today's unless a date is given
cli-no-daily = { $game } has no game of the day. Leave out --daily, or play { $games }.
cli-daily-is-fixed = The game of the day is the same for everyone, so --{ $flag } cannot change it. Leave out --{ $flag } or --daily.
cli-review-sequels = To try decision { $number } again: ludoteca review { $file } --try { $number }
    To play on from there: ludoteca resume { $file } --from { $number }
cli-flag-names = The players' names, in seat order
cli-flag-seed = The same seed gives the same dice, deals and secrets
cli-flag-record = Save the game in this file instead of the data folder
cli-flag-no-save = Do not save the game
cli-flag-bot = The program for a “bot” seat; give one for each
cli-flag-bot-timeout = How long a bot may think; by default 5
cli-flag-bot-log = Write here every line that the bots are sent and that they answer
cli-flag-batch = Read a position's flags from each line of standard input, and answer each with a line of JSON
cli-flag-decisions = Write each of the bots' decisions here as a line of JSON, with its view and its loss
cli-flag-task = The exercise; without this, they are listed
cli-flag-build = Runs once for each file, in a scratch folder that holds a copy of it; {"{}"} is its name
cli-flag-run = Runs there once a case; by default ./{"{}"}. Programs run unsandboxed, with your rights: to confine them, put a sandbox first in this command, as in 'firejail --quiet --net=none --private=. ./prog'
cli-flag-cases = How many cases; by default 200, or all if they are fewer
cli-flag-seed-mark = Chooses other cases; by default always the same
cli-flag-timeout = How long one run may take; by default 5
cli-flag-csv = Also write the marks here, for a spreadsheet
cli-flag-programs = The programs, one file each; without any, the task's statement is printed
cli-flag-words = The word list, if the record's has moved or changed
cli-flag-time-limit = Stop after this long, with the best result so far
cli-flag-games = How many games to play; by default 1000
cli-flag-review = Grade the bots' decisions too (without bots, every seat's)
cli-flag-worst = Where --review saves the worst games; by default the data folder
cli-flag-grade = Grade every game that has not been graded yet, however long it takes
cli-flag-output = The PDF to write
cli-flag-port = The port to listen on; 0 takes any free one
cli-flag-lan = Let other devices on the local network join
cli-flag-url = The address that guests use, for links and the QR code
cli-unexpected = “{ $given }” was not expected here.
cli-needs-value = { $flag } needs a value.
cli-takes-no-value = { $flag } takes no value.
cli-a-value = a value of { $of }
cli-a-seat = a kind of seat
cli-missing = { $what } is missing.
cli-clash = { $first } and { $second } cannot be given together.
cli-not-unicode = An argument is not valid Unicode.
cli-bad-seconds = --{ $flag } takes a number of seconds above zero, not “{ $given }”.
cli-see-help = See “{ $command }”.
cli-game-needs-verb = Say what to do with the game, as in “ludoteca { $verb } { $game }”.
cli-which-game = Which game? “{ $verb }” takes { $games }.
cli-wrong-verb = { $game } has no “{ $verb }”. Use { $verbs }.
cli-needs-terminal = { $game } times single keys, so it needs a terminal, and input or output is not one. Run it in a terminal, or in a browser with “ludoteca serve”.
cli-nothing-to-resume = There is no unfinished game. Start one with “ludoteca play GAME”, or name a record.
cli-nothing-to-review = There is no saved game with decisions. Play one first, or name a record.
cli-presets = presets: { $names }
cli-list-footer = “ludoteca play GAME” plays one, and “ludoteca rules GAME” explains it.
cli-long-work = This may take a while. Ctrl-C stops it, with the result so far.
cli-progress = { $seconds } s: { $done } of { $total }
cli-bounds = the answer is between { $least } and { $most }
cli-range = { $from } to { $to }
cli-column-wins = wins
cli-column-draws = draws
cli-column-losses = losses
cli-column-mean = mean score
cli-column-forfeits = of which forfeits
cli-column-mean-in-wins = mean score in wins
cli-column-error = standard error
cli-simulated = { $title }: { $games ->
        [one] 1 game
       *[other] { $games } games
    }, seed { $seed }.
cli-simulate-no-people = A simulation has no people. Use best, casual, random or bot in --seats.
cli-simulate-side = side { $side }
cli-simulate-baseline = best, same deals
cli-simulate-scores = { $several ->
        [yes] Scores of the first seat
       *[no] Scores
    }
cli-simulate-forfeits = { $count ->
        [one] Forfeited game { $game }.
       *[other] Forfeited { $count } games, first game { $game }.
    } { $cause }
cli-simulate-loss = Seat { $seat }: { $estimated ->
        [yes] estimated mean loss
       *[no] mean loss
    } per move { $loss } { $unit }, over { $decisions } decisions.
cli-simulate-worst = One of its worst games: ludoteca review { $file } --seat { $seat }
cli-simulate-no-mean = Games forfeited: { $count } of { $games }. They have no score, so no mean is shown: one without them would flatter the bot. Compare the wins.
cli-simulate-not-won = not won
cli-simulate-forfeited = forfeited
cli-simulate-given-up = Stopped early, of { $wanted } games: { $count } times running a bot was late or the game would not end. Add --bot-log FILE to see what it was sent and what it answered.
cli-simulate-no-decisions = This game has no decisions, so --decisions would write nothing.
cli-batch-long-line = The line is longer than the limit of { $limit } bytes.
cli-batch-open-quote = A quote in the line is not closed.
cli-batch-no-input = With --batch, standard input holds the lines, so “-” cannot name a file.
cli-simulate-unfinished = Games abandoned because they would not end: { $count }.
cli-simulate-stopped = Stopped early: { $wanted } games were asked for.
cli-simulate-no-scores = With these rules nobody scores. Try another --preset, or give --seats.
