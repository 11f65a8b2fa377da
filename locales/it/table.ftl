table-player = Giocatore { $number }
table-bot = Bot { $number }
table-computer = Computer
table-computer-numbered = Computer { $number }
table-you = Tu
table-wins = { $you ->
        [yes] Hai vinto!
       *[no] Vince { $name }!
    }
table-draw = Pareggio.
table-role-human = Una persona
table-role-human-about = Gioca un'altra persona.
table-role-best = Computer esperto
table-role-best-about = Gioca la mossa migliore che riesce a trovare.
table-role-casual = Computer dilettante
table-role-casual-about = Gioca con buon senso, e si può battere.
table-role-random = Computer casuale
table-role-random-about = Gioca una mossa valida qualsiasi.
table-role-bot = Un programma
table-role-bot-about = Un programma tuo, che si avvia solo dalla riga di comando.
table-level-best = esperto
table-level-casual = dilettante
table-level-random = casuale
table-level-bot = bot
table-title-preset = { $title } ({ $preset })
table-title-custom = { $preset }, con modifiche
table-title-level = { $title }, computer al livello { $levels }
table-title-assist = { $title }, a un tavolo vero
table-how-to-change = Per cambiare: { $flags }.
table-nothing-for-bots = In questo gioco non si decide nulla, quindi un bot non avrebbe niente da fare.
table-no-seats = Questo gioco va avanti da solo e non ha posti. Togli --seats e --names.
table-seats-exactly = Questo gioco ha { $count ->
        [one] un solo posto
       *[other] { $count } posti
    }. Indicane altrettanti in --seats, separati da virgole.
table-seats-between = Questo gioco ha da { $least } a { $most } posti. Indicane altrettanti in --seats, separati da virgole.
table-too-many-names = Ci sono più nomi ({ $names }) che posti ({ $seats }). In --names metti al massimo un nome per posto.
table-same-name = Due giocatori si chiamano { $name }. Dai a ciascuno un nome diverso.
table-people-only = Questi posti sono solo per persone: usa «human» per ciascuno.
table-bad-name = «{ $name }» non va bene come nome. Usa da 1 a { $limit } caratteri, senza caratteri di controllo.
table-no-latecomers = Questo gioco non accetta altri giocatori dopo l'inizio.
table-out-of-turn = È il turno di qualcun altro.
table-no-host-moves = In questo gioco chi ospita non ha mosse.
table-over = La partita è finita.
table-hint-on-turn = I consigli arrivano quando tocca a te.
table-review-later = L'analisi arriva a fine partita.
table-next-move = Prossima mossa
table-job-failed = Il computer si è bloccato durante il calcolo. È un difetto di Ludoteca; la partita è rimasta com'era.
table-needs-bot = Questo posto è di un programma, che può giocare solo nel terminale. Continua lì con «ludoteca resume».
table-stuck = Qui il computer non ha mosse da fare, quindi la partita non può continuare.
table-empty-line = Scrivi una mossa, oppure :aiuto.
table-long-line = La riga è troppo lunga: il limite è di { $limit } caratteri.
table-too-many-moves = «{ $extra }» è una mossa di troppo per ora, quindi non è stato giocato nulla.
table-unknown-command = Il comando :{ $given } non esiste; :aiuto li elenca.
table-usage-row = Indica il numero della riga, per esempio :riga 3
table-usage-fix = Per correggere una voce scrivi :correggi, il suo numero e il testo giusto. :voci le elenca.
table-usage-drop = Indica il numero della voce, per esempio :togli 3
table-help-entries = :voci elenca ciò che è stato inserito, :correggi N TESTO corregge la voce N e :togli N la elimina
table-help-rename = :rinomina VECCHIO, NUOVO cambia il nome di un giocatore
table-entry = { $number }) { $entry }
table-no-entries = Non ci sono voci da correggere.
table-no-such-entry = La voce { $number } non esiste. :voci le elenca.
table-no-such-move = Non esiste la mossa a cui tornare.
table-corrected = La voce { $number } è stata corretta. { $entry }
table-dropped = La voce { $number } è stata tolta. Diceva: { $entry }
table-unchanged = La voce { $number } diceva già così: non è cambiato nulla.
table-ends-sooner = Ora la partita finisce lì, e le voci successive sono state tolte. Annullando si recuperano.
table-correction-undone = Correzione annullata.
table-usage-rename = Indica il nome e quello nuovo, per esempio :rinomina Ana, Anna
table-no-such-player = Nessun giocatore si chiama «{ $given }». Indica un nome di questo tavolo, o il numero di un posto.
table-rename-own = Solo chi ospita può cambiare il nome di un altro giocatore.
table-renamed = Ora { $old } si chiama { $new }.
table-name-kept = Il nome è già { $name }: non è cambiato nulla.
table-later-entries-need-it = Le voci successive sarebbero fuori turno. Cambiala con :correggi, oppure torna indietro con :annulla.
table-not-corrected = La voce { $number } resta com'era, perché la modifica o una voce successiva non sarebbe valida: { $why }
table-conflict = { $count ->
        [one] Questa voce non può essere giusta:
       *[other] Queste voci si contraddicono, quindi almeno una è sbagliata:
    }
table-conflict-remedy = Per correggere una voce scrivi :correggi, il suo numero e il testo giusto (:correggi { $number } …), oppure ritira l'ultima con :annulla.
table-conflict-first = Prima vanno corrette le voci che si contraddicono.
table-undone = Mossa annullata.
table-nothing-to-undo = Non c'è niente da annullare.
table-no-undo-timed = Nei giochi a tempo non si può annullare.
table-no-undo-together = Non si può annullare mentre più giocatori muovono insieme.
table-share-the-win = Vincono a pari merito { $names }
table-loses = { $you ->
        [yes] Hai perso
       *[no] { $name } ha perso
    }
table-nobody-wins = Non vince nessuno
table-ended = Partita finita
