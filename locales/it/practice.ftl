practice-title = Allenamento
practice-today = Oggi
practice-about = Posizioni delle tue partite in cui c'era una mossa migliore. { $state }.
practice-looking = Sto esaminando le tue partite
practice-due = { $count ->
        [0] Niente da ripassare
        [one] Una posizione da ripassare
       *[other] { $count } posizioni da ripassare
    }
practice-new-games = { $count ->
        [one] Una partita nuova da esaminare
       *[other] { $count } partite nuove da esaminare
    }
practice-opening = { $count ->
        [one] Qui avevi sbagliato: trova una mossa migliore.
       *[other] In queste { $count } posizioni avevi sbagliato: trova mosse migliori.
    }
practice-no-mistakes = Non hai ancora errori da ripassare: eccone qualcuno del computer.
practice-none-due = I tuoi errori tornano { $days ->
        [one] domani
       *[other] tra { $days } giorni
    }: intanto, eccone qualcuno del computer.
practice-retry-opening = Fai una mossa per vederne il giudizio: la partita resta com'era.
practice-position = Posizione
practice-try-again = «{ $said }»: { $verdict }. Hai un altro tentativo.
practice-right = Giusto! «{ $said }»: { $verdict }.
practice-wrong = «{ $said }»: { $verdict }.
practice-answer = La soluzione è «{ $best }».
practice-in-the-game = In partita: { $why }
practice-tally = Risolte al primo colpo: { $solved } su { $count }.
practice-next = Prossima posizione
practice-another-move = Prova un'altra mossa
practice-finish = Fine

practice-one-move = Qui si valuta una mossa sola. Inserisci soltanto la prima.
practice-no-grade = Qui il motore non sa dare un valore a questa mossa. Provane un'altra.
practice-answered = A questa posizione hai già risposto.
practice-not-here = Questo vale in una partita, ma qui c'è una sola posizione. Fai una mossa, o chiedi la soluzione.
practice-no-such-decision = Nella partita non c'è questa tua decisione. Scegline una dall'analisi.
practice-no-decisions = In { $game } non ci sono mosse su cui allenarsi. Scegli un gioco con delle decisioni, o non indicarne nessuno.
practice-no-examples = Non c'è ancora nessuna posizione su cui allenarsi. Prima gioca una partita.
practice-bad-date = «{ $given }» non è una data. Scrivila come anno-mese-giorno, per esempio 2026-12-25.
practice-schedule-damaged = I dati dell'allenamento erano danneggiati, perciò tutti i tuoi errori sono di nuovo da ripassare. Le partite sono intatte.
practice-schedule-newer = I dati dell'allenamento vengono da una versione più recente, perciò questa seduta non verrà ricordata. Aggiorna Ludoteca.
practice-records-gone = { $count ->
        [one] Una partita usata per l'allenamento non c'è più, e nemmeno le sue posizioni.
       *[other] { $count } partite usate per l'allenamento non ci sono più, e nemmeno le loro posizioni.
    }
practice-not-saved = Questa seduta non verrà ricordata: { $cause }

practice-no-daily = { $game } non ha una partita del giorno.
practice-daily-title = { $game }, partita del giorno { $date }
practice-daily-about = La partita del giorno, uguale per tutti. Vale il primo tentativo senza consigli né mosse annullate. { $state }.
practice-daily-state = { $state ->
        [done] Fatta
        [begun] Iniziata
       *[new] Da giocare
    }{ $streak ->
        [0] {""}
        [one] {""}
       *[other] , { $streak } giorni di fila
    }
practice-daily-heading = Ludoteca · { $game } · { $date }{ $attempt ->
        [1] {""}
       *[other] {" "}({ $attempt }ª prova)
    }
practice-daily-flawless = { $exact ->
        [yes] Gioco perfetto!
       *[no] Alla pari con il motore.
    }
practice-daily-lost = { $exact ->
        [yes] Distacco dal gioco perfetto: { $cost }.
       *[no] Distacco dal motore: circa { $cost }.
    }
practice-daily-failed = Ora non riesco a valutare le tue mosse. Riapri questa partita più tardi.
practice-daily-accuracy = Mosse ottime o buone: { $accurate } su { $choices }.
practice-daily-streak = { $streak ->
        [one] Serie: un giorno.
       *[other] Serie: { $streak } giorni.
    }
practice-daily-aided = Giocata con aiuti, quindi non vale.
practice-daily-settled = Vale una prova precedente.
practice-daily-another-day = Giocata in un altro giorno, quindi non fa serie.
