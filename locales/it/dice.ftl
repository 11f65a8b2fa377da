dice-title = Dadi
dice-about = Scommetti sui tuoi due dadi contro i due del computer
dice-rules =
    Fai la tua puntata, poi tu e il banco, cioè il computer, tirate due dadi a testa. La somma più alta vince la puntata; un pareggio non cambia nulla.

    In una partita compri prima una posta, e a ogni mano ne punti una parte. La partita finisce quando ti fermi o resti senza niente.
dice-moves = Scrivi un importo in euro: 2, 1,50 oppure 1.50. Scrivi tutto per puntare l'intera posta, e basta per lasciare il tavolo.
dice-preset-match = Compra una posta e punta finché non ti fermi o la perdi
dice-preset-single-hand = Una puntata e una mano
dice-title-match = partita
dice-title-single-hand = mano singola
dice-flag-stake = Comincia con questa posta, senza che venga chiesta
dice-flag-no-stake = Punta senza comprare una posta
dice-flag-hands = Termina dopo questo numero di mani
dice-unit-euros = euro

dice-money = { $amount } €
dice-bank = Banco
dice-opening = I tuoi due dadi contro i due del banco: la somma più alta vince la puntata.
dice-opening-hands = { $hands ->
    [one] Si gioca una sola mano.
   *[other] Si giocano al massimo { $hands } mani.
}
dice-buys = { $you ->
    [yes] Hai comprato
   *[no] { $name } compra
} una posta di { $amount }.
dice-bets = { $you ->
    [yes] Punti
   *[no] { $name } punta
} { $amount }.
dice-rolled = { $you ->
    [yes] Tiri
   *[no] { $name } tira
} { $player }. Il banco tira { $computer }.
dice-won = { $you ->
    [yes] Hai vinto
   *[no] { $name } ha vinto
} { $amount }!
dice-lost = { $you ->
    [yes] Hai perso
   *[no] { $name } ha perso
} { $amount }.
dice-tied = Pareggio: non cambia nulla.
dice-stake-now = La posta è di { $amount }.
dice-ruined = La posta è esaurita: la partita è finita.
dice-stops = { $you ->
    [yes] Ti fermi
   *[no] { $name } si ferma
} { $hands ->
    [0] senza giocare
    [one] dopo una mano
   *[other] dopo { $hands } mani
}.
dice-net-gain = In tutto, una vincita di { $amount }.
dice-net-loss = In tutto, una perdita di { $amount }.
dice-net-even = In tutto, né vincita né perdita.

dice-stat-hands = Mani
dice-stat-stake = Posta
dice-stat-gain = Guadagno netto
dice-prompt-buy = Che posta vuoi comprare? Scrivi un importo, per esempio 10.
dice-prompt-bet = Quanto punti? Scrivi un importo fino a { $most }, oppure basta.
dice-prompt-free-bet = Quanto punti? Scrivi un importo, per esempio 2 o 1,50.
dice-all-in-warning = Punti { $amount }. Se perdi tutto, la partita finisce.
dice-button-all = Tutto
dice-button-stop = Basta
dice-say-stop = basta

dice-worth = guadagno netto atteso { $amount }
dice-remark-bet = si vince o si perde con la stessa probabilità
dice-remark-stop = non rischia altro
dice-hint = Probabilità di vincere una mano: { $win }. Di perderla: { $lose }.
dice-fair = Il gioco è equo: nessun modo di puntare fa guadagnare o perdere, in media.

dice-solve-title = I { $rolls } lanci di una mano
dice-solve-rolls = Lanci
dice-solve-fraction = Frazione
dice-solve-chance = Probabilità
dice-solve-win = Vittoria
dice-solve-tie = Pareggio
dice-solve-lose = Sconfitta

dice-error-not-an-amount = Scrivi un importo con al massimo due decimali, come 2, 1,50 oppure 1.50.
dice-error-not-positive = L'importo deve essere maggiore di zero.
dice-error-too-large = Un importo può arrivare al massimo a { $most }.
dice-error-above-stake = È più della posta. Punta al massimo { $stake }.
dice-error-stake-flag = --stake non è valido. { $cause }
dice-error-stake-unwanted = --stake e --no-stake si contraddicono. Togline uno.
dice-error-hands = --hands deve essere tra 1 e { $most }.
dice-error-not-a-roll = Un lancio è fatto di quattro facce da 1 a 6, come 5 3 4 1.
dice-error-not-now = Questa mossa non si può fare adesso.
dice-hands-played = Mani giocate: { $hands }.
