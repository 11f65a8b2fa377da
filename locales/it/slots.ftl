slots-title = Slot machine
slots-about = Tre rulli che, per una volta, favoriscono chi gioca
slots-rules =
    Ognuno dei tre rulli mostra uno di quattro simboli: dollaro, punto esclamativo, asterisco o punto interrogativo. Vincono tre simboli uguali, e anche due dollari o due punti esclamativi, in qualunque ordine.

    Una giocata vincente non costa nulla; tutte le altre si pagano. Il gioco termina quando finiscono le giocate o i soldi.
slots-moves = Non c'è niente da decidere: ogni tasto fa girare i rulli.
slots-preset-classic = 100 dollari e al massimo 100 giocate
slots-flag-capital = I dollari con cui si comincia
slots-flag-spins = Il numero massimo di giocate
slots-flag-cost = Quanto costa una giocata perdente
slots-flag-prizes = Quanto pagano $$$, !!!, ***, ???, due $ e due !

slots-dollars = { $count ->
    [one] 1 dollaro
   *[other] { $count } dollari
}
slots-opening = Hai { $capital } e { $spins ->
    [one] una giocata
   *[other] al massimo { $spins } giocate
}.
slots-pays = { $line } paga { $prize }
slots-prizes = Vincite: { $prizes }. Ogni altra giocata costa { $cost }.
slots-line-pair = { $pair } e un altro
slots-line-other = Tutto il resto
slots-spin-won = Giocata { $number }: { $reels } (vinci { $amount }). Capitale: { $capital }.
slots-spin-lost = Giocata { $number }: { $reels } (perdi { $amount }). Capitale: { $capital }.
slots-end-ruin = I soldi sono finiti, e con loro il gioco.
slots-end-ahead = Era l'ultima giocata. Te ne vai con { $capital }, { $difference } in più dell'inizio!
slots-end-even = Era l'ultima giocata. Te ne vai con { $capital }, proprio come all'inizio.
slots-end-behind = Era l'ultima giocata. Te ne vai con { $capital }, { $difference } in meno dell'inizio.

slots-spin = Gira
slots-stat-capital = Capitale
slots-stat-spins = Giocate
slots-spins-of = { $done } su { $spins }
slots-prizes-title = Vincite

slots-solve-ways = Casi su { $spins }
slots-solve-gain = Dollari
slots-solve-spin = Una giocata rende in media { $fraction } di dollaro ({ $decimal }): { $favoured ->
    [player] la macchina favorisce chi gioca
    [machine] alla lunga chi gioca ci rimette
   *[nobody] la macchina è equa
}.
slots-solve-stopped = Incompleto: il calcolo è stato fermato alla giocata { $done } di { $spins }, e quello che segue vale per questa partita più breve.
slots-solve-game = Partendo da { $capital }, con { $spins ->
    [one] una giocata
   *[other] al massimo { $spins } giocate
}, il capitale finale atteso è { $expected }. La probabilità di chiudere in attivo è { $profit }, quella di perdere tutto { $ruin }.
slots-power = { $digits } × 10^{ $exponent }

slots-error-prizes = --prizes vuole sei numeri interi separati da virgole, come 10,8,6,6,5,5.
slots-error-not-a-spin = Una giocata è fatta di tre simboli tra $ ! * ?, e la decide solo il caso.
slots-profit = Hai guadagnato { $amount }!
slots-even = Chiudi in pari
slots-loss = Hai perso { $amount }
