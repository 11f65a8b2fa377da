## Nella pagina, web-tap-CHIAVE prende il posto di CHIAVE, che parla di scrivere. Può usare gli stessi argomenti.
## Una domanda torna alle sue parole appena chi gioca comincia a scrivere.
## In un errore di impostazione, --NOME diventa l'etichetta di quel campo.

web-tap-auction-error-not-a-reply = Compra, oppure passa.
web-tap-auction-prompt-price = Che prezzo fai per { $lot }?
web-tap-auction-prompt-reply = Compri { $lot } per { $price }, o passi?
web-tap-auction-say-buy = Compro
web-tap-auction-say-pass = Passo

web-tap-battleship-ask-first-ship = Piazza una nave da { $length }.
web-tap-battleship-ask-real-shot = Dove hai sparato?
web-tap-battleship-ask-result = Com'è andata in { $cell }?
web-tap-battleship-ask-room = Non c'è posto per una nave da { $length }: ritirane una.
web-tap-battleship-ask-ship = Piazza una nave da { $length }, o toccane una per ritirarla.
web-tap-battleship-ask-shot = Dove spari?
web-tap-battleship-bad-fleet = In --fleet vanno dei numeri separati da virgole, come 5,4,3,3,2.
web-tap-battleship-error-cannot-fit = Questa flotta non ci sta nella griglia. Cambia --fleet, o aumenta --size.
web-tap-battleship-error-no-such-length = La flotta non ha navi da { $length }.
web-tap-battleship-error-not-a-move = Scegli una casella del mare.
web-tap-battleship-error-report-due = Indica com'è andato il colpo in { $cell }.
web-tap-battleship-error-ship-due = Scegli dove va la nave.
web-tap-battleship-error-shot-due = Scegli la casella su cui sparare.
web-tap-battleship-error-too-crowded = Questa flotta è troppo fitta per la griglia. Cambia --fleet, o aumenta --size.
web-tap-battleship-placed = Nave piazzata.
web-tap-battleship-say-random = Flotta a caso

web-tap-cluedo-ask-answer = Chi ha risposto?
web-tap-cluedo-ask-hand = Quali carte hai?
web-tap-cluedo-ask-me = Chi sei tu?
web-tap-cluedo-ask-players = Chi gioca, in ordine di posto?
web-tap-cluedo-ask-turn = Che cosa è successo al tavolo?
web-tap-cluedo-error-hand-length = Questa mano dovrebbe avere { $expected } carte, non { $listed }.
web-tap-cluedo-error-hand-sizes = Le mani devono contenere in tutto le { $dealt } carte distribuite. Controlla i numeri dopo i nomi, e le carte scoperte.
web-tap-cluedo-error-hand-without-me = Prima indica chi sei.
web-tap-cluedo-error-line-form = Inseriscilo con i pulsanti.
web-tap-cluedo-error-no-players = Prima inserisci i giocatori, in ordine di posto.
web-tap-cluedo-error-not-a-turn = Scegli chi chiede, un sospettato, un'arma e una stanza.
web-tap-cluedo-opening = Un taccuino per la partita sul tuo tavolo.

web-tap-clueno-ask-entry = Che cosa è successo al tavolo?
web-tap-clueno-ask-show = Quale carta mostri a { $name }?
web-tap-clueno-ask-turn = Chiama un sospettato e un'arma, oppure accusa.
web-tap-clueno-error-not-a-card = Scegli la carta da mostrare.
web-tap-clueno-error-not-a-turn = Scegli un sospettato e un'arma.
web-tap-clueno-error-not-an-entry = Scegli chi chiede, chi risponde, un sospettato e un'arma.
web-tap-clueno-error-not-called = Quella carta non è stata chiamata.
web-tap-clueno-error-own-call = Non si risponde alla propria chiamata.
web-tap-clueno-error-second-hand = Le tue carte sono già annotate. Per cambiarle, correggi quella voce.
web-tap-clueno-opening-assist = Annota ogni chiamata che senti: il taccuino conta le distribuzioni ancora compatibili.

web-tap-common-a-flag = un'opzione di questo gioco
web-tap-common-flag-missing = Manca --{ $flag }.
web-tap-common-flag-value = «{ $given }» non è un valore di --{ $flag }.
web-tap-common-unsupported = Con questo gioco non si può fare.

web-tap-counting-out-counted = Comincia { $start }, e si conta fino a { $step }.
web-tap-counting-out-error-name-count = --people vale { $people }, ma i nomi sono { $names }. I due numeri devono coincidere.
web-tap-counting-out-error-too-many-to-play = In cerchio possono stare al massimo { $max } persone.
web-tap-counting-out-flag-max-step = La conta più lunga che può uscire
web-tap-counting-out-flag-min-step = La conta più corta che può uscire
web-tap-counting-out-flag-step = Fino a quanto si conta (altrimenti a caso)
web-tap-counting-out-preset-classic = Dieci persone, e si conta fino a un numero da 2 a 99
web-tap-counting-out-prompt = Chi resterà?
web-tap-counting-out-rules =
    Alcune persone stanno in cerchio. Si sorteggiano un posto di partenza e un numero, e si conta in cerchio, cominciando da quel posto. Esce la persona a cui tocca quel numero, e la conta riparte dalla successiva. Vince chi resta per ultimo.

    Quando conosci la partenza e il numero, scegli un posto: vinci se è l'ultimo a restare.
web-tap-counting-out-stat-step = Si conta fino a

web-tap-dice-prompt-bet = Quanto punti, fino a { $most }?
web-tap-dice-prompt-buy = Che posta vuoi comprare?
web-tap-dice-prompt-free-bet = Quanto punti?

web-tap-ferry-error-not-a-load = Scegli una cassa e un lato.
web-tap-ferry-prompt = Quale cassa carichi?
web-tap-ferry-say = { $weight } a { $side ->
        [left] sinistra
       *[right] destra
    }

web-tap-guess-number-error-not-a-question = Scegli un numero da { $min } a { $max }.
web-tap-guess-number-prompt-high-low = Com'è { $number }?
web-tap-guess-number-prompt-question = Scegli un numero: quello segreto è maggiore?
web-tap-guess-number-prompt-yes-no = { $question }
web-tap-guess-number-reply = { $reply ->
    [high] troppo alto
    [low] troppo basso
    [correct] giusto
    [yes] Sì.
   *[no] No.
}

web-tap-hangman-advice-needs-list = Senza l'elenco di parole della partita non ci sono consigli.
web-tap-hangman-ask-blanks = Quante lettere ha la parola?
web-tap-hangman-ask-places = Dov'è la { $letter }?
web-tap-hangman-ask-secret = Scrivi la parola segreta, al massimo di { $most } lettere.
web-tap-hangman-error-not-places = Scegli le posizioni della lettera, da 1 a { $len }.
web-tap-hangman-list-changed = L'elenco di parole è cambiato dall'inizio della partita, e possono cambiare anche i consigli.
web-tap-hangman-list-missing = Manca l'elenco di parole di questa partita, quindi non ci sono consigli.
web-tap-hangman-words-fit = { $count ->
        [0] Nessuna parola dell'elenco è possibile: la stima si basa su come sono fatte di solito le parole.
        [one] Nell'elenco c'è una sola parola possibile.
       *[other] Nell'elenco ci sono { $count } parole possibili.
    }
web-tap-hangman-you-try-letter = Provi la { $letter }. Tocca tutti gli spazi in cui va.

web-tap-mastermind-ask-first-guess = Il tuo primo tentativo?
web-tap-mastermind-ask-marks = La risposta a { $guess }?
web-tap-mastermind-ask-row = Ricopia il tentativo che è sul tavolo.
web-tap-mastermind-ask-secret = Scegli il codice segreto.
web-tap-mastermind-counts = { $black ->
        [one] 1 nero
       *[other] { $black } neri
    }, { $white ->
        [one] 1 bianco
       *[other] { $white } bianchi
    }
web-tap-mastermind-error-counts = Indica quanti sono al posto giusto, e quanti al posto sbagliato.
web-tap-mastermind-letters = { $meaning }
web-tap-mastermind-not-found = Codice non trovato.
web-tap-mastermind-row = Tentativo { $number }, { $guess }: { $marks }.
web-tap-mastermind-rules =
    Il codice segreto è una fila di colori o di cifre. Prova un codice, leggi la risposta e trova quello segreto prima di finire i tentativi. Il punteggio è il numero di tentativi usati.

    Nel gioco classico e nel super, un piolo nero indica un colore giusto al posto giusto, uno bianco un colore giusto al posto sbagliato. La risposta non dice a quali pioli si riferisce, e ogni piolo conta una volta sola.

    Nella variante «cifre diverse» le quattro cifre non si ripetono, nemmeno nei tentativi. Una E indica una cifra giusta al posto giusto, una A una cifra giusta al posto sbagliato: contro 1234, 1347 ottiene E A A.

    Nelle varianti a tre cifre ogni cifra ha il suo segno: + se è giusta, = se nel codice sta in un altro posto, - se nel codice non c'è. Una cifra non si consuma: contro 397, 999 ottiene = + =.

    Se il computer siede al primo posto e tu al secondo, sei tu a pensare il codice e a dare le risposte, e il computer lo scopre. Tra due persone, la seconda scrive il codice senza mostrarlo.
web-tap-mastermind-try-again = Riprova.
web-tap-mastermind-worth-guesses = in media { $guesses } tentativi per finire
web-tap-mastermind-you-lose = Peccato, non hai vinto.
web-tap-mastermind-you-win = Complimenti, hai vinto!

web-tap-matches-ask-pile = Con quanti fiammiferi giochiamo?

web-tap-reflex-letters-about = Premi ogni lettera appena compare
web-tap-reflex-sound-about = Tocca appena senti il suono
web-tap-reflex-sound-task = Premi il pulsante, o un tasto, entro { $window } da ogni suono, e mai prima.

web-tap-table-conflict-remedy = Correggi la voce sbagliata, oppure annulla l'ultima.
web-tap-table-empty-line = Scegli o scrivi una mossa.
web-tap-table-later-entries-need-it = Le voci successive sarebbero fuori turno. Correggi questa, oppure annulla.
web-tap-table-needs-bot = Questo posto è di un programma, che può giocare solo nel terminale.
web-tap-table-no-seats = Questo gioco va avanti da solo e non ha posti.
web-tap-table-no-such-entry = La voce { $number } non esiste.
web-tap-table-people-only = Questi posti sono solo per persone.
web-tap-table-seats-between = Questo gioco è per un numero di giocatori da { $least } a { $most }.
web-tap-table-seats-exactly = Questo gioco è per { $count ->
        [one] un solo giocatore
       *[other] { $count } giocatori
    }.
web-tap-table-too-many-names = Ci sono più nomi ({ $names }) che posti ({ $seats }).
web-tap-table-unknown-command = Qui non si può fare.
web-tap-table-corrected = Voce corretta. { $entry }
web-tap-table-dropped = Voce tolta: { $entry }
web-tap-table-unchanged = Diceva già così: non è cambiato nulla.
web-tap-table-not-corrected = La voce resta com'era. { $why }
web-tap-table-usage-rename = Scrivi il nuovo nome.
web-tap-table-usage-drop = Scegli la voce da togliere.
web-tap-table-usage-fix = Scegli una voce, e indica come dovrebbe essere.
web-tap-table-usage-row = Qui non si può fare.

web-tap-thirty-seconds-task = Un suono fa partire un cronometro nascosto. Premi il pulsante, o un tasto, quando ti sembra che { $seconds ->
        [one] sia passato un secondo
       *[other] siano passati { $seconds } secondi
    }.

web-tap-tic-tac-toe-ask = { $you ->
        [yes] Dove metti la
       *[no] { $name }, dove metti la
    } { $sign }?
web-tap-tic-tac-toe-error-no-such-cell = Scegli una casella libera.

web-tap-timing-pace-endless = I segnali arrivano a intervalli da { $min } a { $max }, finché non li fermi.

web-tap-tombola-ask-claim = { $count ->
        [0] In pausa.
       *[other] Verifica la vincita di { $names }.
    }
web-tap-tombola-ask-number = Che numero è uscito?
web-tap-tombola-ask-round = Il giro è finito.
web-tap-tombola-error-ambiguous-name = Più giocatori si chiamano { $given }. Usa il numero che hanno nei conti.
web-tap-tombola-error-no-such-player = Non c'è nessun giocatore "{ $given }".
web-tap-tombola-error-not-a-claim = Indica il codice di una cartella o i numeri dichiarati: da 2 a 5 di una riga, o tutti e 15, senza ripeterli.
web-tap-tombola-error-not-a-move = "{ $given }" non è un numero da 1 a 90.
web-tap-tombola-error-not-an-id = «{ $given }» non è il codice di una nostra cartella, che è fatto come 1A7. Le cartelle comprate non ce l'hanno.
web-tap-tombola-caution-afresh = Una nuova partita azzera i conti. Chi ha cartelle di carta le tiene.
web-tap-tombola-money = { $amount }{ "\u00A0" }€
web-tap-tombola-field-claim = O il codice di una cartella stampata
web-tap-tombola-flag-shares = La quota di ogni premio
web-tap-tombola-flag-price = Il prezzo di una cartella a giro, in euro; 0 è gratis
web-tap-tombola-error-not-now = Ora non si può.
web-tap-tombola-error-round-over = Questo giro è finito. Prima cominciane un altro.
web-tap-tombola-opening-board = I 90 numeri sono nel sacchetto.
web-tap-tombola-print-past-last = L'ultima cartella è la numero { $last }. Stampane meno, o parti da una precedente.
web-tap-tombola-usage = Compila tutti i campi.

web-tap-yahtzee-ask-box = Scegli la casella da riempire.
web-tap-yahtzee-ask-dice = Tocca una casella per segnare, o i dadi per un consiglio.
web-tap-yahtzee-ask-keep = Tieni dei dadi e rilancia, o scegli una casella.
web-tap-yahtzee-ask-new-dice = { $count ->
        [one] Che faccia mostra il nuovo dado?
       *[other] Che facce mostrano i { $count } nuovi dadi?
    }
web-tap-yahtzee-bonus-needs-joker = Senza jolly, il premio per ogni yahtzee in più non ha effetto.
web-tap-yahtzee-error-not-an-entry = Scegli una casella e i suoi punti.
web-tap-yahtzee-error-points-known = I dadi sono noti: scegli solo la casella.
web-tap-yahtzee-error-unknown-box = Scegli una casella della tabella.
web-tap-yahtzee-rules =
    Lancia cinque dadi, tieni quelli che vuoi e rilancia gli altri, fino a due volte. Poi riempi una casella libera, se occorre con uno zero. Dopo 13 turni vince il totale più alto.

    Le caselle da Uno a Sei valgono la somma dei dadi con quella faccia; chi vi totalizza almeno 63 ha un premio di 35. Tris e Poker valgono la somma dei cinque dadi. Il Full, tre di una faccia e due di un'altra, vale 25. La Scala piccola, quattro di fila, vale 30; la Scala grande, cinque di fila, 40. Lo Yahtzee, cinque uguali, vale 50. La Somma accetta cinque dadi qualsiasi.

    Riempita la casella Yahtzee, cinque dadi uguali fanno da jolly, e danno altri 100 punti se quella casella contiene 50. Il jolly obbligato va nella casella alta della sua faccia, se è libera; altrimenti in una casella bassa, a punteggio pieno; altrimenti come zero in una casella alta. Il jolly libero va in qualsiasi casella libera, ma vale come full o scala solo se la sua casella alta è già piena.

    La variante con un solo rilancio non ha né premio né jolly; Tris e Poker contano solo i dadi uguali.
web-tap-yahtzee-say-keep-none = Rilancia tutti i dadi
