ferry-title = Traghetto
ferry-about = Carica di dadi la barca e non lasciare spazio all'altro
ferry-rules =
    Si tirano sette dadi: sono le casse sul molo. A turno, i due giocatori caricano una cassa a sinistra o a destra dello stesso traghetto, e segnano tanti punti quanto pesa.

    Un lato non può mai superare l'altro di più di 3. Chi può caricare deve farlo; quando non ci sta più nessuna cassa il traghetto salpa, e comincia una nuova traversata con nuovi dadi.

    Si comincia a turno, una traversata per uno. Dopo quattro, vince chi ha caricato di più.
ferry-moves = Scrivi una cassa e un lato: 3 sinistra, 5 destra, o anche solo 3s e 5d. Basta il numero quando la cassa sta da un lato solo, o il traghetto è in equilibrio. Una mossa obbligata si fa da sola.
ferry-preset-classic = Quattro traversate da sette casse
ferry-flag-crossings = Quante sono le traversate
ferry-flag-crates = Quanti dadi si tirano per una traversata
ferry-flag-lean = Di quanto un lato può superare l'altro
ferry-flag-dice = Consiglia come aprire con questo lancio, come 1235566
ferry-unit-wins = vittorie

ferry-opening = A turno si carica una cassa, a sinistra o a destra, e se ne segna il peso. Il traghetto non può mai pendere più di { $lean }.
ferry-opening-goal = Salpa quando non ci sta più niente. Dopo { $crossings ->
    [one] una traversata
   *[other] { $crossings } traversate
} vince chi ha caricato di più.
ferry-rolled = Traversata { $crossing } di { $crossings }. Sul molo: { $crates }.
ferry-side-word = { $side ->
    [left] sinistra
   *[right] destra
}
ferry-loads = { $you ->
    [yes] Carichi
   *[no] { $name } carica
} un { $weight } a { ferry-side-word }.
ferry-must-load = { $you ->
    [yes] Puoi
   *[no] { $name } può
} solo caricare un { $weight }, a { ferry-side-word }.
ferry-leans = Il traghetto pende di { $lean } a { ferry-side-word }.
ferry-level = Il traghetto è in equilibrio.
ferry-sails = Non ci sta altro: salpa, lasciando a terra { $left }.
ferry-sails-full = Tutte le casse sono a bordo: si salpa.
ferry-sails-empty = Non ci sta nessuna cassa: il traghetto salpa vuoto.
ferry-tally = { $name } ({ $count })
ferry-scores = Punti: { $scores }.

ferry-stat-crossing = Traversata
ferry-crossing-of = { $crossing } di { $crossings }
ferry-quay = Sul molo
ferry-side = { $side ->
    [left] Sinistra
   *[right] Destra
}
ferry-say = { $weight } { $side ->
        [left] sinistra
       *[right] destra
    }
ferry-prompt = A sinistra { $left ->
    [0] non sta niente
   *[other] c'è posto fino a { $left }
}, a destra { $right ->
    [0] niente
   *[other] fino a { $right }
}. Che cosa carichi? (per esempio { $example })

ferry-hopeless = Contro un gioco perfetto la partita è persa, ma l'avversario può ancora sbagliare.
ferry-worth = { $share } di probabilità di vincere
ferry-remark-gains = guadagna { $margin } nel resto della traversata
ferry-remark-even = va in pari nel resto della traversata
ferry-remark-loses = perde { $margin } nel resto della traversata

ferry-solve-odds = Con il gioco perfetto, per il primo giocatore: vittorie { $win }, pareggi { $draw }, sconfitte { $loss }.
ferry-solve-margin = Aprire una traversata vale in media { $margin } punti.

ferry-error-not-a-load = Scrivi una cassa e un lato, come 3 sinistra oppure 5d.
ferry-error-no-such-crate = Sul molo non c'è nessun { $weight }. Scegli una delle casse che ci sono.
ferry-error-capsizes = Il traghetto penderebbe di { $lean } e si rovescerebbe: il limite è { $limit }. Scegli un'altra cassa o l'altro lato.
ferry-error-not-a-roll = Un lancio ha una faccia da 1 a 6 per ogni cassa.
ferry-error-dice = --dice vuole una faccia da 1 a 6 per ogni cassa, e --crates vale { $crates }.
ferry-error-not-now = Questa mossa non si può fare adesso.
