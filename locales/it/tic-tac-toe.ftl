tic-tac-toe-title = Tris
tic-tac-toe-about = Tre in fila: in riga, in colonna o in diagonale
tic-tac-toe-rules = Due giocatori segnano a turno una casella libera di una griglia 3 × 3. Comincia X. Vince chi completa per primo una riga, una colonna o una diagonale; se la griglia si riempie senza tris è pareggio.
tic-tac-toe-moves = Scrivi una casella con colonna e riga, per esempio b2, oppure da 1 a 9, riga per riga a partire dall'alto a sinistra.
tic-tac-toe-preset-computer = Tu contro il computer
tic-tac-toe-preset-two-players = Due persone allo stesso schermo
tic-tac-toe-title-computer = un giocatore
tic-tac-toe-title-two-players = in due
tic-tac-toe-flag-board = La posizione: nove tra X, O e punto, riga per riga
tic-tac-toe-unit-result = punti (vinta 1, persa -1)
tic-tac-toe-opening = { $you ->
        [yes] Cominci tu
       *[no] Comincia { $name }
    } con X. Vince chi ne mette tre in fila.
tic-tac-toe-ask = { $you ->
        [yes] Dove metti la
       *[no] { $name }, dove metti la
    } { $sign }? (b2, oppure da 1 a 9)
tic-tac-toe-marked = { $you ->
        [yes] Metti
       *[no] { $name } mette
    } { $sign } in { $cell }.
tic-tac-toe-worth = { $value ->
        [1] vittoria sicura
        [0] pareggio
       *[other] sconfitta, se l'altro non sbaglia
    }
tic-tac-toe-cost = { $steps ->
        [1] 1 punto
       *[other] 2 punti
    }
tic-tac-toe-completes = completa un tris
tic-tac-toe-leaves-open = lascia vincere l'avversario in { $cell }
tic-tac-toe-forks = crea due minacce insieme
tic-tac-toe-value = Tocca a { $sign }, che con il gioco migliore { $value ->
        [1] vince
        [0] pareggia
       *[other] perde
    }.
tic-tac-toe-counts = Da qui ci sono { $positions } posizioni e { $games ->
        [one] 1 partita
       *[other] { $games } partite
    }.
tic-tac-toe-finished = La partita è finita: { $winner ->
        [X] ha vinto X
        [O] ha vinto O
       *[other] è un pareggio
    }.
tic-tac-toe-error-no-such-cell = Questa non è una casella. Scrivi da a1 a c3, oppure da 1 a 9.
tic-tac-toe-error-taken = La casella { $cell } è occupata. Scegline una libera.
tic-tac-toe-error-board-shape = Una griglia è fatta di nove tra X, O e punto, riga per riga, per esempio X...O....
tic-tac-toe-error-unreachable = Nessuna partita porta a questa griglia: comincia X, i giocatori si alternano e al primo tris ci si ferma.
