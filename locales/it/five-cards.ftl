five-cards-title = Cinque carte
five-cards-about = Solo fortuna: vince chi ha poker, tris o coppia
five-cards-rules =
    A e B mettono la stessa somma nel piatto e ricevono cinque carte da un mazzo di 52 appena mescolato. Il poker batte il tris, che batte la coppia. A parità di combinazione vince il valore più alto: l'asso è il minimo, il re il massimo.

    Non conta nient'altro: un full vale come il suo tris, una doppia coppia come la coppia più alta. In caso di parità il piatto resta per la mano dopo; se avanza alla fine, si divide.
five-cards-moves = Non c'è niente da decidere: ogni tasto distribuisce una mano.
five-cards-preset-classic = Dieci mani da 1000 lire
five-cards-flag-hands = Quante mani si giocano
five-cards-flag-ante = Le lire che ciascuno punta a ogni mano

five-cards-lire = { $count ->
    [one] 1 lira
   *[other] { $count } lire
}
five-cards-minus = meno { $amount }
five-cards-ranks = { $rank ->
    [1] assi
    [2] due
    [3] tre
    [4] quattro
    [5] cinque
    [6] sei
    [7] sette
    [8] otto
    [9] nove
    [10] dieci
    [11] fanti
    [12] donne
   *[13] re
}
five-cards-nothing = niente
five-cards-pair = coppia di { $ranks }
five-cards-three = tris di { $ranks }
five-cards-four = poker di { $ranks }

five-cards-opening = A e B giocano { $hands ->
    [one] una mano
   *[other] { $hands } mani
}, e ciascuno punta { $ante } a mano.
five-cards-hand = Mano { $number } di { $hands }, per un piatto di { $pot }.
five-cards-holds = { $side }: { $cards } ({ $strength }).
five-cards-takes = { $side } vince il piatto.
five-cards-tie-stays = Parità: il piatto resta in tavola.
five-cards-tie-split = Parità all'ultima mano: il piatto si divide.
five-cards-balances = Saldi: A { $a }, B { $b }.
five-cards-end-won = { $side } vince la partita, in attivo di { $amount }.
five-cards-end-even = La partita finisce in pari.

five-cards-deal = Dai le carte
five-cards-stat-hand = Mano
five-cards-stat-pot = In tavola
five-cards-hand-of = { $number } di { $hands }

five-cards-solve-hands = Mani
five-cards-solve-chance = Probabilità
five-cards-solve-four = Poker
five-cards-solve-three = Tris
five-cards-solve-pair = Coppia
five-cards-solve-nothing = Niente
five-cards-solve-total = Totale
five-cards-solve-tie = La probabilità di parità è { $fraction } ({ $tie }). Ciascuno vince il { $win } delle mani, quindi il gioco è equo.

five-cards-error-not-a-deal = Una distribuzione è fatta di due mani di cinque carte diverse, come Ah 2d Tc Js Kh / 3h 3d 7c 8s Qh, e la decide solo il caso.
