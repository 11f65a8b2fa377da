mark-a-task = un esercizio di questo gioco
mark-which-task = Indica quale esercizio svolgono i file: --task accetta { $tasks }.
mark-tasks-footer = «ludoteca mark { $game } --task { $task }» stampa una traccia. Aggiungi dei file per correggerli.
mark-no-files = Non ci sono programmi da correggere. Indica i loro file, oltre a quello di --csv.
mark-bad-command = «{ $command }» non è un comando. Metti il programma e i suoi argomenti tra apici: --{ $flag } 'python3 {"{}"}'
mark-bad-cases = --cases vuole «all» oppure un numero da 1 a { $most }, non «{ $given }».
mark-too-many-cases = I casi di questo esercizio superano il limite di { $most }. Indica un numero con --cases.
mark-cannot-start = Impossibile avviare «{ $program }», indicato in --{ $flag }: { $cause }.
mark-csv-other-file = { $file } esiste già e non è una tabella di risultati come le scrive questo comando, perciò non è stato toccato. Indica un altro nome con --csv.
mark-csv-unwritten = { $file } non è stato scritto, perché la correzione è stata interrotta.

mark-heading = { $title }, esercizio { $task }: { $cases ->
        [one] 1 caso
       *[other] { $cases } casi
    }, seme { $seed }.
mark-summary = Programmi che superano tutti i casi: { $perfect } su { $programs }.
mark-stopped = Correzione interrotta. Programmi non corretti: { $count }.
mark-skipped = (casi saltati dopo { $late } tempi scaduti di fila: { $count })

mark-differs = ha stampato { $got }; la risposta è { $expected }
mark-no-answer = ha stampato «{ $got }», che non termina con una risposta come { $expected }
mark-silent = non ha stampato nulla; serviva una risposta come { $expected }
mark-late = non ha finito in { $seconds } s: c'è un ciclo infinito, o legge più dati di quelli che ci sono?
mark-flooded = ha stampato più di { $limit } MiB: c'è un ciclo infinito, o legge più dati di quelli che ci sono?
mark-unbuilt = non compila: { $cause }
mark-build-late = la compilazione non è finita in { $seconds } s
mark-build-flooded = la compilazione ha stampato più di { $limit } MiB
mark-not-runnable = impossibile avviare { $program }: { $cause }. Controlla --build e --run.
mark-name-taken = ha lo stesso nome del file del caso, { $file }: va rinominato

mark-column-file = file
mark-column-passed = superati
mark-column-cases = casi
mark-column-fault = errore
mark-column-reason = motivo
mark-column-input = input
mark-column-expected = atteso
mark-column-got = ottenuto
mark-fault = { $fault ->
        [Late] tempo scaduto
        [Crashed] crash
        [Flooded] troppo output
        [Build] compilazione
       *[Wrong] risposta sbagliata
    }

mark-conventions = Il programma viene avviato da capo per ogni domanda: risponde una volta e termina. La risposta si legge dalla fine di ciò che stampa, quindi i messaggi che la precedono non danno fastidio. Spazi, virgole, parentesi e maiuscole non contano.
mark-example-input = Esempio { $number }. Input:
mark-example-file = Esempio { $number }. { $file }:
mark-example-output = Output:
mark-example-nothing = (niente)

mark-mastermind-rules = Un codice ha { $pegs } cifre da { $first } a { $last }, { $distinct ->
        [yes] tutte diverse
       *[no] anche ripetute
    }. { $counts ->
        [yes] A un tentativo si risponde con due numeri: quante sue cifre sono al posto giusto, e quante altre sono nel segreto ma al posto sbagliato. Ogni cifra del segreto e del tentativo si conta al più una volta, a cominciare da quelle al posto giusto.
       *[no] A un tentativo si risponde con un segno per ogni posto: + se il segreto ha lì quella cifra, = se la ha solo altrove, - se non la ha. Una cifra del segreto non si consuma: può dare più segni.
    }
mark-mastermind-marks-about = la risposta a un tentativo
mark-mastermind-marks =
    { $rules }

    Leggi dallo standard input { $digits } numeri: le cifre del segreto, poi quelle del tentativo. Stampa la risposta al tentativo.
mark-mastermind-pair = con il segreto { $secret } e il tentativo { $guess }
mark-mastermind-guess-about = scoprire il segreto
mark-mastermind-guess =
    { $rules }

    Leggi dallo standard input quanti tentativi sono già stati fatti, all'inizio 0. Poi leggi una riga per ciascuno, con le sue cifre e la risposta che ha avuto. Stampa le cifre del prossimo tentativo.

    Il programma viene rieseguito a ogni nuova riga, e deve scoprire il segreto { $attempts ->
        [one] al primo tentativo
       *[other] entro { $attempts } tentativi
    }. Ogni esempio mostra uno dei tentativi possibili.
mark-mastermind-game = con il segreto { $secret }{ $rows ->
        [0] {""}
       *[other] , dopo { $guesses },
    }
mark-mastermind-not-found = ha provato { $guess } e ha finito i tentativi ({ $attempts })
mark-mastermind-illegal = ha provato { $guess }. { $cause }

mark-matches-move-about = una mossa vincente
mark-matches-move =
    Da un mucchio che all'inizio ha { $pile } fiammiferi, due giocatori ne prendono a turno da 1 a { $take }, mai più di quanti ne restano. { $goal ->
        [last-wins] Vince chi prende l'ultimo.
        [even-wins] Finito il mucchio, vince chi ne ha un numero pari.
       *[last-loses] Perde chi prende l'ultimo.
    }

    Leggi dallo standard input quanti fiammiferi restano{ $goal ->
        [even-wins] , e poi quanti ne hai già
       *[other] {""}
    }. Stampa quanti ne prendi: una qualsiasi mossa che vinca contro ogni difesa o, se non ce ne sono, una qualsiasi mossa valida.
mark-matches-left = con { $left } sul tavolo
mark-matches-holding = con { $left } sul tavolo e { $held } in mano
mark-matches-loses = ha preso { $took }; si vince prendendone { $winning }
mark-matches-illegal = ha preso { $took }; { $most ->
        [one] se ne può prendere solo 1
       *[other] se ne possono prendere da 1 a { $most }
    }

mark-tic-tac-toe-winner-about = chi ha vinto
mark-tic-tac-toe-winner =
    Leggi dallo standard input nove numeri, la griglia riga per riga: 0 per una casella vuota, 1 per X e 2 per O. Viene da una partita vera, che può non essere finita.

    Stampa 1 se X ha un'intera riga, colonna o diagonale, 2 se ce l'ha O, e 0 se non ce l'ha nessuno.
mark-tic-tac-toe-move-about = una mossa ottima
mark-tic-tac-toe-move =
    Leggi dallo standard input nove numeri, la griglia riga per riga: 0 per una casella vuota, 1 per X e 2 per O. La partita non è finita. Comincia X, quindi tocca a X se i due hanno lo stesso numero di segni, altrimenti a O. Vince chi completa una riga, una colonna o una diagonale.

    Stampa una casella per chi deve muovere, da 1 a 9 riga per riga. Se c'è una mossa che vince contro ogni difesa, la tua deve vincere; altrimenti, se si può pareggiare, deve pareggiare. In una posizione persa va bene qualsiasi casella vuota.
mark-tic-tac-toe-board = sulla griglia { $rows }
mark-tic-tac-toe-worse = ha giocato { $got }, che { $loses ->
        [yes] perde
       *[no] pareggia soltanto
    }; { $wins ->
        [yes] si vince
       *[no] si pareggia
    } con { $best }
mark-tic-tac-toe-illegal = ha giocato { $got }, che non è una casella vuota da 1 a 9

mark-yahtzee-score-about = i punti di ogni casella
mark-yahtzee-score =
    Leggi dallo standard input cinque dadi, ciascuno da 1 a 6, non ordinati. Stampa 13 numeri, i punti che valgono in ogni casella di un segnapunti vuoto, con 0 dove non fanno la combinazione:

    Da 1 a 6. Dagli uno ai sei: la somma dei dadi con quella faccia.
    7. Almeno tre uguali: { $sum ->
        [yes] la somma dei cinque dadi
       *[no] tre volte quella faccia
    }.
    8. Almeno quattro uguali: { $sum ->
        [yes] la somma dei cinque dadi
       *[no] quattro volte quella faccia
    }.
    9. Full, tre dadi di una faccia e due di un'altra: { $full }.
    10. Scala piccola, almeno quattro facce consecutive: { $small }.
    11. Scala grande, cinque facce consecutive: { $large }.
    12. Yahtzee, cinque uguali: { $yahtzee }.
    13. Chance: la somma dei cinque dadi.
mark-yahtzee-dice = con i dadi { $dice }
mark-yahtzee-box = ha dato { $got } alla casella { $category }, che vale { $expected }

mark-counting-out-order-about = l'ordine di uscita
mark-counting-out-order =
    Alcune persone sono in cerchio, numerate da 1. Si conta in quell'ordine, dicendo «uno» sulla persona di partenza. Chi riceve il numero M esce, e si ricomincia a contare dalla successiva. Vince l'ultima rimasta.

    Leggi dallo standard input tre numeri: quante sono le persone (da 1 a { $people }), M (da { $least } a { $most }) e la persona di partenza. Stampa in ordine chi esce, e infine chi vince.
mark-counting-out-circle = in un cerchio di { $people }, contando fino a { $step } dalla persona { $start },

mark-slots-payout-about = quanto paga un giro
mark-slots-payout =
    Ciascuno di tre rulli mostra $, !, * oppure ?. Tre $ pagano { $dollars }, tre ! pagano { $marks }, tre * pagano { $stars } e tre ? pagano { $queries }. In qualsiasi ordine, due soli $ pagano { $two_dollars } e due soli ! pagano { $two_marks }. Ogni altro giro costa { $cost }.

    Leggi dallo standard input i tre simboli, separati da spazi. Stampa la vincita, oppure la perdita come numero negativo.
mark-slots-reels = con i rulli { $reels }

mark-five-cards-winner-about = quale mano vince
mark-five-cards-winner =
    Il poker batte il tris, che batte la coppia, che batte chi non ha niente. A parità di combinazione vince il valore più alto, e l'asso è il più basso. Non conta altro: un full vale come il suo tris, una doppia coppia come la coppia più alta, e due mani senza coppie pareggiano.

    Leggi dallo standard input dieci valori, da 1 (asso) a 13 (re) e non ordinati: cinque del giocatore 1, poi cinque del giocatore 2. Stampa chi vince, 1 o 2, oppure 0 se è pari.
mark-five-cards-hands = con { $first } contro { $second }

mark-hangman-reveal-about = la parola con le lettere nascoste
mark-hangman-reveal =
    Leggi dallo standard input due parole, scritte con le minuscole da a a z: la parola segreta, di al più { $longest } lettere, e le lettere provate finora, che sono da 1 a 26.

    Stampa la parola segreta con un - al posto di ogni lettera che non è stata provata.
mark-hangman-word = con la parola { $word } e le lettere { $tried }
mark-hangman-no-words = Per questo esercizio servono parole senza spazi, trattini o apostrofi, e l'elenco non ne ha.

mark-beggar-play-about = giocare una partita fino in fondo
mark-beggar-play =
    Due giocatori calano a turno sul mucchio la loro prima carta, e comincia il giocatore 1. Una carta di valore 0 è normale. Una di valore da 1 a { $highest } obbliga l'altro a pagare altrettante carte, una alla volta; se una di queste non è normale il pagamento si ferma, e il debito passa all'avversario. Quando un debito è pagato con sole carte normali, il creditore mette il mucchio sotto il proprio mazzo, a cominciare dalla carta calata per prima, e tocca a lui.

    Perde chi deve calare una carta e non ne ha, o chi resta senza dopo una presa. Tutte le partite proposte finiscono.

    Leggi dallo standard input due righe di { $hand } valori: i mazzi dei giocatori 1 e 2, a partire dalla carta in cima. Stampa chi vince, 1 o 2, e poi quante carte sono state calate in tutto.
mark-beggar-hands = con { $first } contro { $second }

mark-clueno-deals-about = tutte le distribuzioni compatibili con le chiamate
mark-clueno-deals =
    Ci sono sei personaggi e sei armi, numerati da 1. Un personaggio, l'assassino, e un'arma sono nella busta; le altre dieci carte sono in mano a quattro giocatori. { $hands }

    Il file { $file }, nella cartella corrente, ha un fatto risposta(Richiedente, Rispondente, Assassino, Arma) per ogni chiamata. Il rispondente ha almeno una delle due carte. Se il rispondente è 0 non ha risposto nessuno: ciascuna delle due carte è in mano al richiedente oppure nella busta. Lo standard input è vuoto.

    Stampa tutte le distribuzioni compatibili con le chiamate, una per riga e in qualsiasi ordine; possono essere più di una, o nessuna. Una distribuzione è fatta di 12 numeri: chi ha ciascuno dei sei personaggi e poi ciascuna delle sei armi, con 0 per la busta. Le righe senza una distribuzione sono ignorate.
mark-clueno-any-hands = Ogni giocatore ne ha due o tre.
mark-clueno-known-hands = I giocatori da 1 a 4 ne hanno { $sizes }.
mark-clueno-calls = con le chiamate «{ $facts }»
mark-clueno-extra = ha elencato { $deal }, { $cause } (distribuzioni elencate: { $listed }; compatibili: { $due })
mark-clueno-missed = ha tralasciato la distribuzione { $deal } (elencate: { $listed }; compatibili: { $due })
mark-clueno-bad-envelope = che non mette un personaggio e un'arma nella busta
mark-clueno-bad-hand = in cui il giocatore { $player } ha { $count ->
        [one] 1 carta
       *[other] { $count } carte
    }
mark-clueno-bad-call = che contraddice { $fact }
