## Nella pagina, web-tap-CHIAVE prende il posto di CHIAVE, che parla di scrivere. Può usare gli stessi argomenti.
## Una domanda torna alle sue parole appena chi gioca comincia a scrivere.

web-tap-auction-prompt-price = Che prezzo fai per { $lot }?
web-tap-auction-prompt-reply = Paghi { $price } per { $lot }, o incassi altrettanto e rinunci?
web-tap-battleship-ask-first-ship = Scegli dove comincia una nave da { $length }, o prendi una flotta a caso.
web-tap-battleship-ask-ship = Scegli dove comincia una nave da { $length }. Se ne scegli una già piazzata, la ritiri.
web-tap-battleship-ask-room = Non c'è posto per una nave da { $length }. Scegline una già piazzata per ritirarla.
web-tap-battleship-ask-shot = Dove spari? Scegli una casella.
web-tap-battleship-ask-real-shot = Dove hai sparato? Scegli la casella.
web-tap-battleship-ask-result = Com'è andata in { $cell }?
web-tap-cluedo-ask-me = Chi sei tu? Se osservi soltanto, inserisci il primo turno.
web-tap-cluedo-ask-hand = Quali carte hai?
web-tap-cluedo-ask-turn = Che cosa è successo al tavolo?
web-tap-cluedo-ask-answer = Chi ha risposto, e con che carta se l'hai vista?
web-tap-clueno-ask-turn = Chiama un sospettato e un'arma, oppure accusa.
web-tap-clueno-ask-show = Hai { $cards }. Che cosa mostri a { $name }?
web-tap-clueno-ask-entry = { $observer ->
        [yes] Che cosa è successo al tavolo? Se giochi anche tu, inserisci le tue carte.
       *[no] Che cosa è successo al tavolo?
    }
web-tap-counting-out-prompt = Chi resterà? Scegli un posto da 1 a { $people }.
web-tap-dice-prompt-buy = Che posta vuoi comprare?
web-tap-dice-prompt-bet = Quanto punti, fino a { $most }?
web-tap-dice-prompt-free-bet = Quanto punti?
web-tap-ferry-prompt = A sinistra { $left ->
        [0] non sta niente
       *[other] c'è posto fino a { $left }
    }, a destra { $right ->
        [0] niente
       *[other] fino a { $right }
    }. Che cosa carichi?
web-tap-guess-number-prompt-yes-no = { $question }
web-tap-mastermind-ask-first-guess = Riempi la riga con i pioli lì sotto, poi conferma.
web-tap-mastermind-ask-row = Ricopia il tentativo che è sul tavolo, poi conferma.
web-tap-mastermind-ask-marks = La risposta a { $guess }?
web-tap-matches-ask-pile = Con quanti fiammiferi giochiamo?
web-tap-tic-tac-toe-ask = { $you ->
        [yes] Dove metti la
       *[no] { $name }, dove metti la
    } { $sign }?
web-tap-tombola-ask-number = Che numero è uscito? Sceglilo sul tabellone, o scrivilo.
web-tap-tombola-ask-round = Il giro è finito.
web-tap-tombola-ask-claim = { $count ->
        [0] In pausa.
       *[other] Vincita dichiarata da { $names }.
    } Verifica, assegna il premio se è giusta, poi riprendi.
web-tap-yahtzee-ask-keep = Scegli i dadi da tenere e tira gli altri, o scegli una casella. { $left ->
        [one] Resta un rilancio.
       *[other] Restano { $left } rilanci.
    }
web-tap-yahtzee-ask-box = Scegli la casella da riempire.
web-tap-yahtzee-ask-dice = { $you ->
        [yes] Che cosa hai lanciato?
       *[no] Che cosa ha lanciato { $name }?
    }
web-tap-yahtzee-ask-new-dice = { $count ->
        [one] Che faccia mostra il nuovo dado?
       *[other] Che facce mostrano i { $count } nuovi dadi?
    }

## Notizie, note e rifiuti.

web-tap-reflex-sound-task = Premi il pulsante, o un tasto, entro { $window } da ogni suono, e mai prima.
web-tap-thirty-seconds-task = Un suono fa partire un cronometro nascosto. Premi il pulsante, o un tasto, quando ti sembra che { $seconds ->
        [one] sia passato un secondo
       *[other] siano passati { $seconds } secondi
    }.
web-tap-timing-pace-endless = I segnali arrivano a intervalli da { $min } a { $max }, finché non li fermi.
web-tap-table-empty-line = Scegli o scrivi una mossa.
web-tap-tombola-opening-board = I 90 numeri sono nel sacchetto.
web-tap-tombola-error-not-a-move = "{ $given }" non è un numero da 1 a 90.
web-tap-tombola-error-not-now = Ora non si può.
web-tap-tombola-error-round-over = Questo giro è finito. Prima cominciane un altro.
web-tap-tombola-error-no-such-player = Non c'è nessun giocatore "{ $given }".
