## La sala giochi

screen-motto = I giochi classici, risolti
screen-unfinished = In sospeso
screen-resume-about = Hai lasciato questa partita a metà. Riprendi da dove eri.
screen-elsewhere = Altrove
screen-browser = Browser
screen-open-browser = Apri nel browser
screen-browser-about = Lascia questa schermata e gioca agli stessi giochi nel browser.
screen-open = Apri
screen-start = Inizia
screen-change = Cambia
screen-quit = Esci
screen-preset = Variante
screen-where = Dove
screen-play = Sullo schermo
screen-play-about = Si gioca qui: il programma tira, distribuisce e custodisce i segreti.
screen-assist = A un tavolo vero
screen-assist-about = Segui una partita a un tavolo vero: scrivi che cosa succede e ricevi ogni volta un consiglio.
screen-players = Giocatori
screen-players-about = Quanti siedono al tavolo, tra persone e computer.
screen-seat = Posto { $number }
screen-person-about = Qualcuno a questa tastiera. Se vuoi, scrivi il nome.
screen-language = Lingua
screen-this-language = Italiano
screen-other-language = English
screen-language-about = La lingua dello schermo, e delle parole nei giochi di parole.
screen-turn-value = Si cambia con ← e →.
screen-type-number = Scrivi un numero da { $min } a { $max }, oppure usa ← e →.
screen-type-value = Scrivi qui il valore.
screen-flag-name = Sulla riga di comando è --{ $flag }.
screen-out-of-range = { $given } è fuori dai limiti della regola evidenziata.
screen-yes = sì
screen-no = no

## Tasti

screen-key-enter = Invio
screen-key-delete = Canc
screen-help = Aiuto
screen-hint = Consiglio
screen-undo = Annulla
screen-correct = Correggi
screen-drop = Togli
screen-story = Cronaca
screen-turn = Ruota
screen-run = Automatico
screen-pause = Pausa
screen-speed = Veloce (×{ $speed })
screen-slower = Lento
screen-stop = Basta
screen-leave = Esci
screen-back = Indietro
screen-scroll = Scorri
screen-help-rules = Regole
screen-rules-or-ctrl = Regole (Ctrl-R)
screen-help-commands = Comandi
screen-help-room = Tasti nella sala giochi
screen-room-keys =
    ↑ ↓            Scegli un gioco o un'impostazione
    Lettere        Cerca un gioco per nome; scrivi un nome o un valore
    ← →            Cambia un'impostazione
    Invio          Apri le impostazioni di un gioco, e poi inizia
    F1 o Ctrl-R    Regole e tasti
    F2 o Ctrl-T    Switch to English
    F4 o Ctrl-O    Gioca nel browser
screen-help-keys = Tasti in partita
screen-keys =
    Scrivi una mossa e premi Invio, oppure sceglila con le frecce o il mouse.

    Invio, Spazio  Gioca ciò che è sotto il cursore; tieni un dado; prosegui
    Tab            Gruppo seguente; ruota una nave; avvia o ferma il gioco
    + e -          Velocità di un gioco che va da solo
    F1 o Ctrl-R    Regole e tasti
    F2, Ctrl-T, ?  Mostra o nasconde le mosse migliori (★, poi da 9 a 0)
    F3 o Ctrl-Z    Annulla la tua ultima mossa
    F4 o Ctrl-O    Correggi una voce precedente
    F5 o Ctrl-L    Tutto quello che è successo finora
    PagSu, PagGiù  Scorri un tavolo che non ci sta
    Esc            Indietro, e poi fuori dalla partita
    Ctrl-C         Chiudi il programma

    Un tasto qualsiasi salta le animazioni.

## Partita

screen-roll =
    { $count ->
        [0] Tienili tutti
        [one] Tira 1 dado
       *[other] Tira { $count } dadi
    }
screen-held = tenuto
screen-tools = Altro…
screen-try = Prova
screen-place-letter = Metti lì la { $letter }
screen-more = Altri { $count }, e questi:
screen-advice = Consiglio
screen-finding-hint = Cerco le mosse migliori…
screen-thinking = { $name } sta pensando…
screen-ready = Pronti, via
screen-again = Gioca ancora
screen-confirm = Premi S per continuare.
screen-review = Analisi
screen-pass-to = Passa la tastiera a { $name }
screen-look-away = Gli altri guardino altrove.
screen-i-am = Sono { $name }
screen-conflict = Queste voci non possono essere tutte vere. Correggi quella sbagliata.
screen-fix-command = :correggi
screen-with-commas = { $label }, con le virgole in mezzo?
screen-which-entry = Scegli la voce da correggere.
screen-unsaved = Questa partita non viene salvata. Premi ancora Esc per lasciarla.
screen-saved = La partita è salvata. Per riprenderla: ludoteca resume
screen-saved-in = La partita è salvata. Per riprenderla: ludoteca resume { $file }
screen-press-letter = Premi una lettera: vale subito, senza Invio.

## Analisi

screen-review-of = { $title }: analisi
screen-grading = Valuto ogni decisione…
screen-chart = Valore: { $unit }
screen-step = Scorri
screen-try-again = Riprova
screen-play-on = Continua
screen-answer = Soluzione
screen-next-slip = Prossimo errore

## La finestra

screen-too-small = Allarga la finestra almeno a { $width } × { $height }.
screen-too-narrow = Per questo gioco serve una finestra più larga.
screen-terminal-failed = Lo schermo intero ha smesso di funzionare ({ $cause }). Gioca riga per riga con --plain.
