mastermind-title = Mastermind
mastermind-daily-score = { $won ->
        [yes] Codice trovato al { $score }º tentativo.
       *[no] Codice non trovato.
    }
mastermind-about = Scopri un codice segreto dalle risposte ai tentativi
mastermind-rules =
    Il codice segreto è una fila di colori o di cifre. Prova un codice, leggi la risposta e trova quello segreto prima di finire i tentativi. Il punteggio è il numero di tentativi usati.

    Nel gioco classico e nel super, un piolo nero (●) indica un colore giusto al posto giusto, uno bianco (○) un colore giusto al posto sbagliato. La risposta non dice a quali pioli si riferisce, e ogni piolo conta una volta sola.

    Nella variante «cifre diverse» le quattro cifre non si ripetono, nemmeno nei tentativi. Una E indica una cifra giusta al posto giusto, una A una cifra giusta al posto sbagliato: contro 1234, 1347 ottiene E A A.

    Nelle varianti a tre cifre ogni cifra ha il suo segno: + se è giusta, = se nel codice sta in un altro posto, - se nel codice non c'è. Una cifra non si consuma: contro 397, 999 ottiene = + =.

    Se il computer siede al primo posto e tu al secondo, sei tu a pensare il codice e a dare le risposte, e il computer lo scopre. Tra due persone, la seconda scrive il codice senza mostrarlo.
mastermind-moves =
    Un tentativo è la fila dei suoi simboli: 1123, 1 1 2 3 oppure 1,1,2,3. I colori si scrivono con il numero oppure con il nome: rosso rosso blu verde.
    Una risposta dà prima i posti giusti e poi quelli sbagliati: 1,2 oppure EAA, e 0 se non c'è nulla. I segni per cifra si scrivono come sono: =-+.
    A un tavolo vero, tentativo e risposta possono stare sulla stessa riga: 1123 1,2.

mastermind-preset-classic = 4 pioli di 6 colori, in 10 tentativi
mastermind-preset-super = 5 pioli di 8 colori, in 12 tentativi
mastermind-preset-three-digits = 3 cifre in 5 tentativi, con un segno per ogni cifra
mastermind-preset-one-shot = 3 cifre e un solo tentativo
mastermind-preset-bulls-cows = 4 cifre diverse, senza limite di tentativi
mastermind-title-classic = classico
mastermind-title-super = super
mastermind-title-three-digits = tre cifre
mastermind-title-one-shot = un solo colpo
mastermind-title-bulls-cows = cifre diverse

mastermind-flag-pegs = La lunghezza del codice
mastermind-flag-symbols = Quanti colori o cifre ci sono
mastermind-flag-colours = I colori dei tuoi pioli, per nome
mastermind-flag-attempts = Quanti tentativi sono concessi; 0 per nessun limite
mastermind-flag-distinct = Nessun simbolo ripetuto, nel codice e nei tentativi
mastermind-flag-marks = Conta i posti giusti e sbagliati, o segna ogni cifra
mastermind-flag-secret = Usa questo codice segreto invece di estrarlo
mastermind-flag-clue = Una riga giocata, come 1122:1,0 o 927:=-+; ripetibile
mastermind-flag-strategy = Quella ottima, o una che guarda una sola mossa avanti
mastermind-flag-within = Trova ogni codice entro altri N tentativi
mastermind-flag-tree = Scrive l'intera strategia in questo file, in JSON
mastermind-flag-memory = La memoria per la ricerca, in MiB (predefinita: 2048)
mastermind-option-counts = contati
mastermind-option-positions = uno per cifra

mastermind-unit-guesses = tentativi
mastermind-unit-win-chance = probabilità di vincere

## La partita

mastermind-code-colours = Il codice ha { $pegs ->
        [one] 1 piolo
       *[other] { $pegs } pioli
    }, con colori numerati da { $first } a { $last }{ $distinct ->
        [yes] , tutti diversi.
       *[no] ; un colore può ripetersi.
    }
mastermind-code-digits = Il codice ha { $pegs ->
        [one] 1 cifra
       *[other] { $pegs } cifre
    } da { $first } a { $last }{ $distinct ->
        [yes] , tutte diverse.
       *[no] ; una cifra può ripetersi.
    }
mastermind-attempts = { $count ->
        [one] C'è un solo tentativo.
       *[other] Ci sono { $count } tentativi.
    }
mastermind-no-limit = Non c'è limite ai tentativi.
mastermind-colours = Scrivi i colori con il numero o con il nome: { $colours }.
mastermind-legend = { $style ->
        [letters] E: cifra giusta al posto giusto. A: cifra giusta al posto sbagliato.
        [signs] Ogni cifra riceve un più (+) se è giusta, un uguale (=) se sta in un altro posto, un meno (-) se non c'è.
       *[pegs] Nero ●: giusto e al posto giusto. Bianco ○: giusto, ma al posto sbagliato.
    }
mastermind-hidden = Il codice segreto è pronto.
mastermind-think = { $you ->
        [yes] Pensa un codice e tienilo per te: risponderai a ogni tentativo.
       *[no] { $name } pensa un codice e risponderà a ogni tentativo.
    }
mastermind-tries = { $you ->
        [yes] Provi { $guess }.
       *[no] { $name } prova { $guess }.
    }
mastermind-row = Tentativo { $number }: { $guess }   { $marks }
mastermind-counts = { $pegs }  ({ $black ->
        [one] 1 nero
       *[other] { $black } neri
    }, { $white ->
        [one] 1 bianco
       *[other] { $white } bianchi
    })
mastermind-letters = { $letters }  ({ $meaning })
mastermind-counts-spoken = { $right } al posto giusto, { $misplaced } al posto sbagliato
mastermind-not-found = CODICE NON TROVATO!
mastermind-try-again = RIPROVA CON UN ALTRO TENTATIVO
mastermind-you-win = COMPLIMENTI HAI VINTO
mastermind-you-lose = MI DISPIACE NON HAI VINTO
mastermind-found = { $you ->
        [yes] Hai
       *[no] { $name } ha
    } trovato il codice { $count ->
        [one] al primo tentativo.
       *[other] in { $count } tentativi.
    }
mastermind-failed = { $name } ha finito i tentativi.
mastermind-reveal = Il codice segreto era { $secret }. L'ultimo tentativo è stato { $guess }.
mastermind-unrevealed = L'ultimo tentativo è stato { $guess }, e { $count ->
        [one] resta 1 codice possibile.
       *[other] restano { $count } codici possibili.
    }

mastermind-stat-attempt = Tentativo
mastermind-stat-out-of = { $number } di { $count }
mastermind-stat-fitting = Codici possibili

mastermind-ask-secret = Scegli il codice segreto, per esempio { $example }. Non verrà mostrato.
mastermind-ask-first-guess = Il tuo primo tentativo, per esempio { $example }?
mastermind-ask-guess = Il tuo tentativo?
mastermind-ask-guess-of = { $left ->
        [one] Il tuo ultimo tentativo?
       *[other] Il tuo tentativo (ne restano { $left })?
    }
mastermind-ask-row = Il tentativo sul tavolo e la sua risposta, per esempio { $example } { $marks }?
mastermind-ask-marks = { $style ->
        [letters] La risposta a { $guess }, per esempio { $example }, o 0 se non c'è nulla?
        [signs] La risposta a { $guess }, un segno per cifra, per esempio { $example }?
       *[pegs] La risposta a { $guess }: prima i neri, poi i bianchi, per esempio { $example }?
    }
mastermind-form-marks = Rispondi
mastermind-form-right = { $style ->
        [letters] E: posto giusto
       *[pegs] Neri: posto giusto
    }
mastermind-form-misplaced = { $style ->
        [letters] A: posto sbagliato
       *[pegs] Bianchi: posto sbagliato
    }
mastermind-form-digit = Cifra { $digit }
mastermind-sign-here = + giusta
mastermind-sign-elsewhere = = altrove
mastermind-sign-absent = - assente
mastermind-choice-found = È il codice giusto

## Suggerimenti e analisi

mastermind-worth-guesses = { $guesses } tentativi
mastermind-worth-chance = { $chance } di vincere
mastermind-sure-win = vittoria sicura
mastermind-cost-guesses = { $guesses } tentativi
mastermind-cost-chance = { $chance } di probabilità di vincere
mastermind-remark-certain = è l'unico codice possibile
mastermind-remark-possible = può essere il codice segreto
mastermind-remark-impossible = non può essere il codice segreto
mastermind-remark-useless = non rivela nulla di nuovo
mastermind-remark-leaves = { $count ->
        [one] lascia al massimo 1 codice
       *[other] lascia fino a { $count } codici, { $mean } in media
    }
mastermind-remark-outsider = non può essere il codice; { $leaves }
mastermind-fitting = I codici possibili sono { $count }.
mastermind-fitting-named = { $count ->
        [one] L'unico codice possibile è { $codes }.
       *[other] I codici possibili sono { $count }: { $codes }.
    }
mastermind-best-known = Il primo tentativo indicato segue la migliore strategia nota: non è dimostrato che sia la migliore in assoluto.
mastermind-no-sure-win = Con i tentativi rimasti nessuna strategia vince di sicuro: questa dà le probabilità migliori.
mastermind-worth-playing = { $guess } non può essere il codice segreto, ma conviene giocarlo: { $leaves ->
        [one] la risposta dirà esattamente qual è il codice.
       *[other] la risposta divide i codici possibili in { $groups } gruppi, di { $leaves } al massimo.
    }{ $proven ->
        [yes] {" "}Nessun codice possibile fa altrettanto bene.
       *[no] {""}
    }

## La soluzione

mastermind-solve-proven = Dimostrato: nessuna strategia usa meno tentativi in tutto, e nessuna con questo totale ha un caso peggiore più breve.
mastermind-solve-proven-within = Dimostrato: nessuna strategia che vince sempre entro { $count } usa meno tentativi in tutto.
mastermind-solve-impossible = Dimostrato: nessuna strategia trova ogni codice entro { $count ->
        [one] 1 tentativo.
       *[other] { $count } tentativi.
    }
mastermind-solve-unproven = Non dimostrato: la ricerca è stata fermata, e questa è la migliore strategia trovata finora.
mastermind-solve-bound = Nessuna strategia può usare meno di { $total } tentativi in tutto.
mastermind-solve-nothing-yet = Non dimostrato: la ricerca è stata fermata prima di trovare o escludere una strategia del genere.
mastermind-solve-out-of-reach = Da qui una dimostrazione richiederebbe moltissimo tempo, perciò questi valori sono stime. Aggiungi --strategy optimal per provarci, e --time-limit per darle un limite.
mastermind-solve-one-step = Questa è la strategia { $strategy }, che guarda un tentativo avanti.
mastermind-solve-unfinished = Non dimostrato: la strategia { $strategy } è stata fermata, e per il resto prova il più basso dei codici possibili.
mastermind-solve-figures = { $start ->
        [yes] Apri con
       *[no] Continua con
    } { $guess }. Codici segreti: { $secrets }. Tentativi in tutto: { $total }, cioè { $mean } in media e { $worst } nel caso peggiore.
mastermind-solve-histogram = Codici trovati a ogni tentativo
mastermind-solve-written = La strategia è in { $file }.
mastermind-solve-conflict = { $count ->
        [one] Nessun codice è compatibile con l'indizio { $numbers }. Controlla la sua risposta.
       *[other] Nessun codice è compatibile insieme con gli indizi { $numbers }. Controlla le risposte: almeno una è sbagliata.
    }

## Rifiuti

mastermind-bad-secret = --secret: { $cause }
mastermind-bad-colours = --colours: { $cause }
mastermind-bad-clue = Indizio { $number } ({ $given }): { $cause }
mastermind-within-needs-optimal = --within vale solo per la strategia ottima. Toglilo, oppure togli --strategy { $strategy }.
mastermind-error-pegs = Un codice ha da 1 a { $most } pioli.
mastermind-error-symbols = I simboli possono essere da 2 a 10.
mastermind-error-attempts = Il limite di tentativi va da 1 a { $most }.
mastermind-error-too-few-symbols = Per { $pegs } pioli diversi servono almeno { $pegs } simboli. Aumenta --symbols o riduci --pegs.
mastermind-error-too-many-codes = Queste regole danno { $codes } codici, e il limite è { $most }. Riduci --pegs o --symbols.
mastermind-error-length = Un codice ha { $pegs ->
        [one] 1 simbolo
       *[other] { $pegs } simboli
    }, e questo ne ha { $found }.
mastermind-error-symbol = «{ $found }» non è un simbolo di questo gioco. Usa le cifre da { $first } a { $last }.
mastermind-error-no-such-colour = «{ $given }» non è uno dei colori. Usa { $colours }, separati da spazi o virgole.
mastermind-error-ambiguous-colour = «{ $given }» può voler dire { $colours }. Scrivi qualche lettera in più.
mastermind-error-colours = In --colours servono { $symbols } colori diversi, tanti quanti ne indica --symbols.
mastermind-error-colourless = Con queste regole si gioca con le cifre. Togli --colours, oppure scegli le risposte contate e al massimo 9 simboli.
mastermind-error-repeated = In questo codice c'è più di un { $digit }, ma i simboli devono essere tutti diversi.
mastermind-error-counts = Una risposta è fatta di due numeri: i posti giusti e poi quelli sbagliati, per esempio 1,2. Va bene anche EAA.
mastermind-error-too-many-marks = Sono troppi segni: in tutto possono essere al massimo { $pegs }.
mastermind-error-impossible-marks = Nessun tentativo può ricevere questa risposta, qualunque sia il codice segreto. Controllala e inseriscila di nuovo.
mastermind-error-signs = Scrivi un segno per ogni cifra, { $pegs } in tutto: + (giusta), = (in un altro posto) o - (assente).
mastermind-error-clue = Un indizio è un tentativo, i due punti e la risposta, per esempio 1122:1,0 o 927:=-+.
mastermind-error-untrue-marks = Non è questa la risposta che spetta al tentativo.
mastermind-error-not-due = Ora non è il momento di questa mossa.
mastermind-secret-was = Il codice segreto era { $secret }.
mastermind-no-attempts-left = I tentativi sono finiti.
mastermind-means-right = al posto giusto
mastermind-means-misplaced = al posto sbagliato
mastermind-means-absent = non è nel codice
