coach-best = migliore
coach-good = buona
coach-inaccuracy = imprecisione
coach-mistake = errore
coach-blunder = errore grave
coach-count-best = { $count } { $count ->
        [one] migliore
       *[other] migliori
    }
coach-count-good = { $count } { $count ->
        [one] buona
       *[other] buone
    }
coach-count-inaccuracy = { $count } { $count ->
        [one] imprecisione
       *[other] imprecisioni
    }
coach-count-mistake = { $count } { $count ->
        [one] errore
       *[other] errori
    }
coach-count-blunder = { $count } { $count ->
        [one] errore grave
       *[other] errori gravi
    }
coach-hint-optimal = Mosse migliori (valori esatti):
coach-hint-one-step = Mosse migliori (valori esatti, guardando una mossa avanti):
coach-hint-estimate = Mosse migliori (una stima):
coach-no-advice = In questo momento non ci sono consigli da dare.
coach-with-remark = «{ $said }» { $remark }
coach-with-worth = «{ $said }» ({ $worth })
coach-why-best = { $played }.
coach-why-worse = { $played }. Meglio: { $best }.
coach-about = circa { $cost }
coach-verdict = { $grade }, costa { $cost }
coach-accuracy = { $name }: precisione { $accuracy } ({ $counts }).
coach-ledger = Punteggio { $score } = { $expectation } attesi col gioco perfetto { $luck } per i dadi { $skill } per le scelte.
coach-nothing-to-review = In questa partita non ci sono decisioni da valutare.
coach-some-estimates = Alcuni di questi valori sono stime.
coach-review-stopped = L'analisi è stata interrotta prima di valutare tutte le decisioni.
coach-not-counted = { $name }: { $count ->
        [one] una mossa non conta
       *[other] { $count } mosse non contano
    }, perché nessun'altra avrebbe cambiato le cose.
coach-why-close = «{ $played }» vale quasi quanto «{ $best }».
