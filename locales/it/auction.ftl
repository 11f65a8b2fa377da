auction-title = Asta
auction-about = Uno fa il prezzo, l'altro sceglie chi lo paga
auction-rules =
    Otto lotti, che valgono da 1 a 8 punti, escono in ordine casuale. I due giocatori partono con dieci monete a testa, e a turno fanno il prezzo di un lotto, fino alle monete che hanno.

    L'altro compra a quel prezzo, oppure passa: allora deve comprare chi ha fatto il prezzo. Chi compra paga l'avversario, così le monete cambiano di mano.

    Vince subito chi supera la metà dei punti, cioè arriva a 19. A pari punti vince il più ricco.
auction-moves = Un prezzo è un numero: 4. A un prezzo rispondi compro o passo (c, p). Con un prezzo che l'avversario non può pagare, il lotto è subito tuo.
auction-preset-classic = Otto lotti e dieci monete a testa
auction-flag-lots = Quanti sono i lotti, che valgono 1, 2 e così via
auction-flag-coins = Le monete con cui parte ciascuno
auction-unit-wins = vittorie

auction-lot = { $lot ->
    [1] la cartolina
    [2] la teiera
    [3] la lampada
    [4] l'orologio
    [5] lo specchio
    [6] il tappeto
    [7] il violino
    [8] il quadro
    [9] la statua
   *[10] la corona
}
auction-lot-worth = { $name } ({ $lot ->
    [one] 1 punto
   *[other] { $lot } punti
})
auction-coins = { $count ->
    [one] 1 moneta
   *[other] { $count } monete
}

auction-opening = Ciascuno ha { $coins }, e vince chi arriva per primo a { $target ->
    [one] 1 punto
   *[other] { $target } punti
}.
auction-opening-method = Uno fa il prezzo; l'altro compra, oppure passa e lo costringe a comprare. Chi compra paga l'avversario.
auction-up = Lotto { $number } di { $lots }: { $lot }.
auction-names = { $you ->
    [yes] Hai fatto
   *[no] { $name } fa
} il prezzo: { $price }.
auction-buys = { $you ->
    [yes] Compri
   *[no] { $name } compra
} { $lot } per { $price }.
auction-passes = { $you ->
    [yes] Passi.
   *[no] { $name } passa.
}
auction-must-buy = { $you ->
    [yes] Devi
   *[no] { $name } deve
} comprare { $lot } per { $price }.
auction-outbids = { $you ->
    [yes] Offri { $price }, più di quanto ha l'avversario, e compri
   *[no] { $name } offre { $price }, più di quanto ha l'avversario, e compra
} { $lot }.
auction-tally = { $name } ({ $count })
auction-final-points = Punti: { $points }.
auction-final-coins = I punti sono pari, quindi decidono le monete: { $coins }.

auction-stat-lot = Lotto
auction-lot-of = { $number } di { $lots }
auction-stat-target = Punti per vincere
auction-row-points = Punti
auction-row-coins = Monete
auction-to-come = Devono ancora uscire: { $lots }.
auction-prompt-price = Che prezzo fai per { $lot }? Scrivi un numero da 0 a { $most }.
auction-prompt-reply = Paghi { $price } per { $lot }, o incassi altrettanto e rinunci? Scrivi compro o passo.
auction-button-buy = Compro
auction-button-pass = Passo
auction-say-buy = compro
auction-say-pass = passo

auction-hopeless = Contro un gioco perfetto la partita è persa, ma l'avversario può ancora sbagliare.
auction-worth = { $share } di probabilità di vincere
auction-remark-buy = porta i punti a { $points } e le monete a { $coins }
auction-remark-pass = porta i punti dell'avversario a { $points } e le proprie monete a { $coins }
auction-remark-price = dà { $bought } di probabilità di vincere se l'avversario compra, { $passed } se passa
auction-remark-out-of-reach = prende il lotto, perché l'avversario non può pagare

auction-solve-score = Con il gioco perfetto il primo giocatore ottiene { $fraction } ({ $share }), contando un pareggio come mezza vittoria.
auction-solve-openings = Il prezzo migliore per ogni primo lotto
auction-solve-price = Prezzo
auction-solve-chance = Probabilità

auction-error-not-a-price = Fai un prezzo che potresti pagare tu: un numero intero da 0 a { $coins }.
auction-error-not-a-reply = Scrivi compro o passo.
auction-error-not-for-sale = Quel lotto non è in vendita.
auction-error-not-now = Questa mossa non si può fare adesso.
auction-points = { $lot ->
        [one] 1 punto
       *[other] { $lot } punti
    }
auction-for-sale = All'asta: { $lot }
