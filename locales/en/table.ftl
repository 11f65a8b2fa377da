table-player = Player { $number }
table-bot = Bot { $number }
table-computer = Computer
table-computer-numbered = Computer { $number }
table-you = You
table-wins = { $you ->
        [yes] You win!
       *[no] { $name } wins!
    }
table-draw = It is a draw.
table-role-human = A person
table-role-human-about = Another person plays.
table-role-best = Best computer
table-role-best-about = It plays the best move that the engine finds.
table-role-casual = Casual computer
table-role-casual-about = It plays sensibly, and can be beaten.
table-role-random = Random computer
table-role-random-about = It plays any legal move.
table-role-bot = A program
table-role-bot-about = A program of your own, which only the command line can start.
table-level-best = best
table-level-casual = casual
table-level-random = random
table-level-bot = bot
table-title-preset = { $title } ({ $preset })
table-title-custom = { $preset }, changed
table-title-level = { $title }, computer at level { $levels }
table-title-assist = { $title }, at a real table
table-how-to-change = To change: { $flags }.
table-nothing-for-bots = This game has no decisions, so a bot would have nothing to do.
table-no-seats = This game plays itself, and has no seats. Leave out --seats and --names.
table-seats-exactly = This game takes { $count ->
        [one] one seat
       *[other] { $count } seats
    }. Give --seats that many, separated by commas.
table-seats-between = This game takes { $least } to { $most } seats. Give --seats that many, separated by commas.
table-too-many-names = There are more names ({ $names }) than seats ({ $seats }). Give --names no more than one for each seat.
table-same-name = Two players are called { $name }. Give each a name of their own.
table-people-only = Only people can take these seats: use “human” for each.
table-bad-name = “{ $name }” cannot be a name. Use 1 to { $limit } characters, and no control characters.
table-no-latecomers = This game takes no more players once it has begun.
table-out-of-turn = It is somebody else's turn.
table-no-host-moves = The host has no moves in this game.
table-over = The game is over.
table-hint-on-turn = A hint comes when it is your turn.
table-review-later = The review has to wait for the end of the game.
table-next-move = Next move
table-job-failed = The computer failed while working this out. This is a fault of Ludoteca; the game is as it was.
table-needs-bot = This seat belongs to a program, which can play only in a terminal. Go on there with “ludoteca resume”.
table-stuck = The computer has no move to make here, so the game cannot go on.
table-empty-line = Type a move, or :help.
table-long-line = That line is too long: the limit is { $limit } characters.
table-too-many-moves = “{ $extra }” is one move too many for now, so nothing was played.
table-unknown-command = There is no command :{ $given }; :help lists them.
table-usage-row = Give the row's number, as in :row 3
table-usage-fix = To correct an entry, type :fix, its number and what it should be. :entries lists them.
table-usage-drop = Give the entry's number, as in :drop 3
table-help-entries = :entries lists what was entered, :fix N TEXT corrects entry N, and :drop N removes it
table-help-rename = :rename OLD, NEW gives a player another name
table-entry = { $number }) { $entry }
table-no-entries = There is no entry to correct.
table-no-such-entry = There is no entry { $number }. :entries lists them.
table-no-such-move = There is no such move to go back to.
table-corrected = Entry { $number } is corrected. { $entry }
table-dropped = Entry { $number } is removed. It said: { $entry }
table-unchanged = Entry { $number } said that already, so nothing has changed.
table-ends-sooner = The game now ends there, so the later entries are gone. Undo brings them back.
table-correction-undone = The correction is undone.
table-usage-rename = Give the name and the new one, as in :rename Ana, Anna
table-no-such-player = There is no player “{ $given }”. Give a name at this table, or the number of a seat.
table-rename-own = Only the host can rename another player.
table-renamed = { $old } is now called { $new }.
table-name-kept = The name is { $name } already, so nothing has changed.
table-later-entries-need-it = The later entries would be out of turn. Correct it with :fix, or go back with :undo.
table-not-corrected = Entry { $number } stays as it was, since the change or a later entry would not be legal: { $why }
table-conflict = { $count ->
        [one] This entry cannot be right:
       *[other] These entries contradict each other, so at least one is wrong:
    }
table-conflict-remedy = To correct an entry type :fix, its number and what it should be (:fix { $number } …), or take the last back with :undo.
table-conflict-first = The entries that contradict each other must be corrected first.
table-undone = Taken back.
table-nothing-to-undo = There is nothing to take back.
table-no-undo-timed = A timed game has no undo.
table-no-undo-together = Nothing can be taken back while several players move at once.
table-share-the-win = { $names } share the win
table-loses = { $you ->
        [yes] You lose
       *[no] { $name } loses
    }
table-nobody-wins = Nobody wins
table-ended = Game over
