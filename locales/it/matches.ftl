matches-title = Fiammiferi
matches-about = Togli qualche fiammifero a turno e lascia l'ultimo all'avversario
matches-rules = Due giocatori tolgono a turno dei fiammiferi da un mucchio: almeno uno e non più del limite. Di solito perde chi prende l'ultimo.
    Nella variante «pari» vince chi alla fine ne ha raccolto un numero pari. In questo caso chi comincia perde contro un gioco perfetto.
matches-moves = Scrivi quanti fiammiferi prendi, per esempio 2.
matches-preset-fifteen = 15 cerini, da 1 a 3 per volta, perde chi prende l'ultimo
matches-preset-eleven = 11 fiammiferi o quanti ne vuoi, perde chi prende l'ultimo
matches-preset-even = 25 cerini, da 1 a 4 per volta, vince chi ne ha un numero pari
matches-title-fifteen = quindici
matches-title-eleven = undici
matches-title-even = pari
matches-flag-pile = Quanti fiammiferi ci sono
matches-flag-take = Quanti se ne possono prendere al massimo in un turno
matches-flag-goal = Chi vince
matches-option-last-loses = chi lascia l'ultimo
matches-option-last-wins = chi prende l'ultimo
matches-option-even-wins = chi ne ha un numero pari
matches-unit-wins = vittorie
matches-in-force = Fiammiferi nel mucchio: { $pile }. A ogni turno { $take ->
        [one] si prende un fiammifero
       *[other] si prendono da 1 a { $take } fiammiferi
    }. { $goal }
matches-goal-last-loses = Perde chi prende l'ultimo.
matches-goal-last-wins = Vince chi prende l'ultimo.
matches-goal-even-wins = Vince chi alla fine ne ha un numero pari.
matches-left = Restano
matches-ask-pile = Con quanti fiammiferi giochiamo? Invio per { $pile }.
matches-ask = { $you ->
        [yes] Quanti ne prendi?
       *[no] { $name }, quanti ne prendi?
    } { $most ->
        [one] (1)
       *[other] (da 1 a { $most })
    }
matches-took = { $you ->
        [yes] Ne prendi
       *[no] { $name } ne prende
    } { $count }: { $left ->
        [0] non ne restano
        [one] ne resta 1
       *[other] ne restano { $left }
    }.
matches-ends-even = { $you ->
        [yes] Ne hai
       *[no] { $name } ne ha
    } { $count }, un numero pari.
matches-wins = vittoria sicura
matches-loses = sconfitta, se l'altro non sbaglia
matches-cost = una vittoria sicura
matches-leaves = ne lascia { $left }, { $wins ->
        [yes] una posizione persa per l'avversario
       *[no] da cui l'avversario può vincere
    }
matches-hopeless = Contro un gioco perfetto ogni mossa perde. Prendine pochi e aspetta un errore.
matches-opener-wins = Chi apre vince, prendendone { $takes }.
matches-opener-loses = Chi apre perde contro un gioco perfetto.
matches-method-last-loses = Per vincere lasciane sempre uno più di un multiplo di { $period }: 1, { $next }, { $third } e così via. Qualunque numero prenda poi l'avversario, prendine quanti ne mancano per arrivare a { $period }.
matches-method-last-wins = Per vincere lasciane sempre un multiplo di { $period }. Qualunque numero prenda poi l'avversario, prendine quanti ne mancano per arrivare a { $period }.
matches-method-even = Per vincere guarda quanti ne ha l'avversario. Se sono pari, lascia un mucchio che diviso per { $period } dia resto { $even }. Se sono dispari, lascia un resto di { $odd }.
matches-error-pile = Il mucchio deve essere un numero intero da 1 a { $limit }.
matches-error-take-limit = Il massimo per turno deve essere da 1 a { $limit }.
matches-error-even-pile = Perché vinca chi ne ha un numero pari, il mucchio deve essere dispari. Aggiungi o togli un fiammifero.
matches-error-take = { $most ->
        [one] Puoi prenderne solo 1.
       *[other] Puoi prendere da 1 a { $most } fiammiferi.
    }
matches-took-last = { $you ->
        [yes] Hai
       *[no] { $name } ha
    } preso l'ultimo fiammifero.
matches-tap-take = Prendine { $count }
