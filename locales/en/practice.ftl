practice-title = Practice
practice-today = Today
practice-about = Positions from your own games in which there was a better move. { $state }.
practice-looking = Looking through your games
practice-due = { $count ->
        [0] Nothing is due
        [one] One position is due
       *[other] { $count } positions are due
    }
practice-new-games = { $count ->
        [one] One new game to look through
       *[other] { $count } new games to look through
    }
practice-opening = { $count ->
        [one] You went wrong here once: find a better move.
       *[other] You went wrong in these { $count } positions: find better moves.
    }
practice-no-mistakes = You have no mistakes to practise yet, so here are some of the computer's.
practice-none-due = Your own mistakes are not due until { $days ->
        [one] tomorrow
       *[other] { $days } days from now
    }, so here are some of the computer's.
practice-retry-opening = Make any move to see its grade: the game stays as it was.
practice-position = Position
practice-try-again = “{ $said }”: { $verdict }. Try once more.
practice-right = Right! “{ $said }”: { $verdict }.
practice-wrong = “{ $said }”: { $verdict }.
practice-answer = The answer is “{ $best }”.
practice-in-the-game = In the game: { $why }
practice-tally = Solved at the first try: { $solved } of { $count }.
practice-next = Next position
practice-another-move = Try another move
practice-finish = Finish

practice-one-move = Only one move is graded here. Enter the first alone.
practice-no-grade = The engine puts no value on that move here. Try another.
practice-answered = This position has been answered.
practice-not-here = That belongs to a game, and this is a single position. Make a move, or ask for the answer.
practice-no-such-decision = The game has no such decision of yours. Choose one from its review.
practice-no-decisions = { $game } has no moves to practise. Choose a game with decisions, or name none.
practice-no-examples = There is no position to practise yet. Play a game first.
practice-bad-date = “{ $given }” is not a date. Write it as year-month-day, like 2026-12-25.
practice-schedule-damaged = What practice remembered was damaged, so all your mistakes are due again. Your games are untouched.
practice-schedule-newer = What practice remembers was written by a later release, so this sitting will not be remembered. Update Ludoteca.
practice-records-gone = { $count ->
        [one] A game that you practised from is gone, and its positions with it.
       *[other] { $count } games that you practised from are gone, and their positions with them.
    }
practice-not-saved = This sitting will not be remembered: { $cause }

practice-no-daily = { $game } has no game of the day.
practice-daily-title = { $game }, game of the day { $date }
practice-daily-about = The game of the day, the same for everyone. The first try without hints or undo counts. { $state }.
practice-daily-state = { $state ->
        [done] Done
        [begun] Begun
       *[new] To play
    }{ $streak ->
        [0] {""}
        [one] {""}
       *[other] , { $streak } days in a row
    }
practice-daily-heading = Ludoteca · { $game } · { $date }{ $attempt ->
        [1] {""}
       *[other] {" "}(try { $attempt })
    }
practice-daily-flawless = { $exact ->
        [yes] Perfect play!
       *[no] As good as the engine.
    }
practice-daily-lost = { $exact ->
        [yes] Short of perfect play by { $cost }.
       *[no] Short of the engine by about { $cost }.
    }
practice-daily-failed = Your moves could not be weighed just now. Open this game again later.
practice-daily-accuracy = Best or good moves: { $accurate } of { $choices }.
practice-daily-streak = { $streak ->
        [one] Streak: one day.
       *[other] Streak: { $streak } days.
    }
practice-daily-aided = Played with help, so it does not count.
practice-daily-settled = An earlier try counts.
practice-daily-another-day = Played on another day, so no streak.
