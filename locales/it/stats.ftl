stats-none = Ancora nessuna partita finita. Giocane una e la troverai qui.
stats-passed-over = Una partita danneggiata è stata saltata. { $cause }
stats-custom = altre regole
stats-aided = { $preset }, con aiuti
stats-aided-means = Le partite con consigli, mosse annullate o un segreto scelto, e quelle riprese da un'analisi, sono contate a parte.
stats-ungraded = La precisione non conta { $count ->
        [one] 1 partita non ancora valutata
       *[other] { $count } partite non ancora valutate
    }; «ludoteca stats --grade» le valuta tutte.
stats-over-time = Precisione nel tempo ({ $group })
stats-span = { $single ->
        [yes] partita { $first }
       *[no] partite da { $first } a { $last }
    }
stats-column-games = partite
stats-column-results = vinte/pari/perse
stats-column-streak = serie (max)
stats-column-mean = media
stats-column-best = record
stats-column-accuracy = precisione
