stats-none = No finished game yet. Play one, and it will be counted here.
stats-passed-over = A damaged record was passed over. { $cause }
stats-custom = other rules
stats-aided = { $preset }, aided
stats-aided-means = Games with hints, undo or a chosen secret, and those played on from a review, are counted apart, as aided.
stats-ungraded = Accuracy leaves out { $count ->
        [one] 1 game that is
       *[other] { $count } games that are
    } not graded yet; “ludoteca stats --grade” catches up.
stats-over-time = Accuracy over time ({ $group })
stats-span = { $single ->
        [yes] game { $first }
       *[no] games { $first } to { $last }
    }
stats-column-games = games
stats-column-results = won/drawn/lost
stats-column-streak = streak (best)
stats-column-mean = mean
stats-column-best = best
stats-column-accuracy = accuracy
