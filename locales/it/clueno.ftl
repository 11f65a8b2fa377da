clueno-title = Clueno
clueno-about = Un Cluedo tascabile: scopri l'assassino e l'arma
clueno-rules =
    Ci sono sei sospettati e sei armi. Una carta per tipo finisce nella busta. Le altre dieci vanno a quattro giocatori: due ne ricevono tre, e due ne ricevono due.

    Al tuo turno chiama un sospettato e un'arma, anche fra le tue carte. Se altri giocatori hanno una delle due, uno di loro, scelto a caso, ti mostra una carta. Gli altri vedono chi ha risposto, ma non la carta. Se nessuno risponde, ciascuna delle due carte è tua oppure è nella busta.

    Invece di chiamare puoi accusare. Se indovini le due carte della busta hai vinto. Se sbagli sei fuori, ma continui a rispondere alle chiamate.
clueno-moves =
    3 4 chiama il sospettato 3 e l'arma 4; accuso 3 4 li accusa. Per rispondere a una chiamata scrivi s per il sospettato oppure a per l'arma.

    A un tavolo vero scrivi di ogni chiamata chi chiede, chi risponde (0 per nessuno), il sospettato e l'arma: 1 2 3 4. Aggiungi s oppure a se hai visto la carta. Le tue carte sono mano 2 s1 a3, se sei il giocatore 2. Un'accusa è 2 accusa 3 4 sbagliato, oppure giusto.
clueno-preset-classic = Sei sospettati, sei armi e quattro giocatori
clueno-flag-hands = Quante carte ha ciascun giocatore, se lo sanno tutti
clueno-flag-file = Un file di fatti risposta, o - per lo standard input
clueno-flag-explain = Indica le chiamate da cui segue ogni certezza
clueno-flag-count = Quanti compiti scrivere
clueno-flag-unique = Che cosa va determinato (di norma deal: tutte le carte)
clueno-flag-calls = Chiamate di ogni compito (14 se non indicato)
clueno-flag-needs-hand-sizes = Solo compiti in cui serve la regola delle due o tre carte
clueno-flag-seed = Riscrive gli stessi compiti
clueno-flag-output = La cartella per i compiti e le soluzioni
clueno-command-save = :salva – scrive le chiamate fatte finora in risposte.pl, o nel file che indichi
clueno-unit-envelopes = buste
clueno-unit-cards = carte

## Names

clueno-player = Giocatore { $number }
clueno-card = { $suspect ->
    [yes] il sospettato { $number }
   *[no] l'arma { $number }
}
clueno-card-title = { $suspect ->
    [yes] Sospettato { $number }
   *[no] Arma { $number }
}
clueno-code = { $suspect ->
    [yes] s{ $number }
   *[no] a{ $number }
}
clueno-a-card = una carta
clueno-nobody = nessuno
clueno-say-call = chiamo { $pair }
clueno-say-accuse = accuso { $pair }
clueno-say-show = mostro { $card }
clueno-say-hand = mano { $player } { $cards }
clueno-say-accuses = { $player } accusa { $pair } { $right ->
    [yes] giusto
   *[no] sbagliato
}

## News

clueno-opening = Nella busta ci sono uno dei sei sospettati e una delle sei armi. Scoprili prima degli altri.
clueno-opening-assist = Scrivi ogni chiamata che senti: il taccuino conta le distribuzioni ancora compatibili.
clueno-dealt = Le carte sono distribuite.
clueno-holds = { $you ->
    [yes] Hai in mano { $cards }.
   *[no] { $name } ha in mano { $cards }.
}
clueno-calls = { $you ->
    [yes] Chiami { $cards }.
   *[no] { $name } chiama { $cards }.
}
clueno-nobody-answers = Nessuno risponde.
clueno-shows = { $you ->
    [yes] Mostri { $card } a { $asker }.
   *[no] { $to_you ->
        [yes] { $name } ti mostra { $card }.
       *[no] { $name } mostra { $card } a { $asker }.
    }
}
clueno-accuses = { $you ->
    [yes] Accusi: { $cards }.
   *[no] { $name } accusa: { $cards }.
}
clueno-right = { $you ->
    [yes] Giusto: hai vinto!
   *[no] Giusto: vince { $name }.
}
clueno-wrong = { $you ->
    [yes] Sbagliato: sei fuori, ma rispondi ancora alle chiamate.
   *[no] Sbagliato: { $name } è fuori.
}
clueno-nobody-wins = Non vince nessuno. La busta conteneva { $cards }.

## The table

clueno-stat-calls = Chiamate
clueno-stat-turn = Di turno
clueno-stat-answering = Risponde
clueno-hand = Le tue carte
clueno-notes = Quel che si è visto
clueno-the-deal = Le carte di tutti
clueno-turns = Gli ultimi turni
clueno-accusation = { $right ->
    [yes] accusa giusta
   *[no] accusa sbagliata
}
clueno-ask-turn = Chiama un sospettato e un'arma (3 4), oppure accusa (accuso 3 4).
clueno-ask-show = Hai { $cards }. Che cosa mostri a { $name } (s oppure a)?
clueno-ask-show-one = Devi mostrare { $card } a { $name }.
clueno-ask-entry = { $observer ->
    [yes] Scrivi chi chiede, chi risponde (0 per nessuno), sospettato e arma (1 2 3 4). Se giochi anche tu, indica il tuo numero e le tue carte (mano 2 s1 a3).
   *[no] Scrivi chi chiede, chi risponde (0 per nessuno), sospettato e arma (1 2 3 4), poi s oppure a se hai visto la carta.
}
clueno-form-call = Chiama
clueno-form-accuse = Accusa
clueno-form-heard = Annota una chiamata
clueno-form-accusation = Annota un'accusa
clueno-field-suspect = Sospettato
clueno-field-weapon = Arma
clueno-field-asker = Chiede
clueno-field-responder = Risponde
clueno-field-player = Giocatore
clueno-field-shown = Carta mostrata
clueno-field-verdict = Esito
clueno-not-seen = Non vista
clueno-tool-save = Salva le chiamate

## Advice

clueno-worth-win = vittoria sicura
clueno-worth-envelopes = restano in media { $count } buste
clueno-remark-accusation = ha una probabilità di riuscita pari a { $share }

## Solving

clueno-solved-at = La busta era certa dopo la chiamata { $call } di { $calls } (riga { $line }).
clueno-unsolved = { $calls ->
    [0] Il file non contiene chiamate.
    [1] Una chiamata non basta a determinare la busta.
   *[other] Queste { $calls } chiamate non bastano a determinare la busta.
}
clueno-conflict = { $known ->
    [yes] Con queste mani, queste chiamate non possono essere tutte vere; basta togliere una riga
   *[no] Con due o tre carte a testa, queste chiamate non possono essere tutte vere; basta togliere una riga
}
clueno-by-calls = { $fact }, per { $count ->
    [1] la chiamata
   *[other] le chiamate
} { $numbers }.
clueno-cited-calls = Che cosa dicono le chiamate
clueno-cited = Chiamata { $call } (riga { $line }): { $heard }
clueno-heard-answer = il giocatore { $player } ha { $cards }
clueno-heard-silence = { $cards } sono del giocatore { $player } o nella busta

## Exams

clueno-exam-legend = risposta(Richiedente, Rispondente, Assassino, Arma).
clueno-exam-call = Chiamata { $call }: { $heard }
clueno-exams-written = { $count ->
    [1] Scritto un compito
   *[other] Scritti { $count } compiti
} di { $calls } chiamate in { $folder }, con le soluzioni in { $answers }. Il seme era { $seed }.
clueno-exam-exists = { $file } esiste già, perciò non è stato scritto nulla. Indica un'altra cartella con -o.
clueno-exam-too-short = Per un compito così servono almeno { $least } chiamate: aumenta --calls.

## Errors

clueno-error-hand-sizes = --hands vuole due 3 e due 2, in ordine di posto, per esempio 3,3,2,2.
clueno-error-not-a-turn = Scrivi un sospettato e un'arma, ciascuno da 1 a 6, per esempio 3 4. Per accusarli scrivi accuso 3 4.
clueno-error-not-a-card = Scrivi s per mostrare il sospettato, oppure a per mostrare l'arma.
clueno-error-not-an-entry = Scrivi chi chiede (da 1 a 4), chi risponde (0 per nessuno), il sospettato e l'arma (da 1 a 6), per esempio 1 2 3 4. Puoi anche scrivere mano 2 s1 a3, oppure 2 accusa 3 4 sbagliato.
clueno-error-bad-deal = Non si possono dare le carte, né rispondere, in questo modo.
clueno-error-not-called = Quella carta non è stata chiamata. Scrivi s per il sospettato chiamato, oppure a per l'arma.
clueno-error-not-held = Non hai quella carta. Mostra l'altra.
clueno-error-own-call = Non si risponde alla propria chiamata: risponde un altro giocatore, oppure 0 per nessuno.
clueno-error-nobody-showed = Se nessuno ha risposto, nessuna carta è stata mostrata. Toglila, oppure indica chi ha risposto.
clueno-error-wrong-hand-size = Quel giocatore non può avere quel numero di carte. Elenca tutta la mano, che ne ha due o tre.
clueno-error-second-hand = Le tue carte sono già annotate. Cambiale con :correggi.
clueno-error-not-due = Non si può fare in questo momento della partita.
clueno-file-token = «{ $token }»
clueno-file-end = la fine del file
clueno-file-not-a-fact = Qui serve un fatto risposta, ma c'è { $found }.
clueno-file-missing = Qui serve «{ $symbol }», ma c'è { $found }.
clueno-file-value = { $field ->
    [asker] Il richiedente
    [responder] Il rispondente
    [suspect] Il sospettato
   *[weapon] L'arma
} deve essere un numero da { $least } a { $most }, ma c'è { $found }.
clueno-file-form = Una chiamata si scrive risposta(Richiedente, Rispondente, Sospettato, Arma), con il punto alla fine.
clueno-file-open-comment = Il commento che si apre qui non finisce mai. Chiudilo con */.
clueno-file-open-directive = La direttiva che comincia qui non finisce mai. Chiudi le sue virgolette e metti il punto alla fine.
clueno-file-changes-facts = La direttiva { $directive } potrebbe cambiare i fatti, e qui le direttive non vengono eseguite. Toglila, e scrivi ogni chiamata come un fatto in questo file.
clueno-file-no-calls = { $file } non contiene nessuna chiamata, quindi ogni distribuzione è possibile.
clueno-tap-call = Chiama { $cards }
clueno-tap-accuse = Accusa: { $cards }
clueno-tap-show = Mostra { $card }
