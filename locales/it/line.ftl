line-opening = { $title }.
line-help-is-there = Scrivi :aiuto per l'aiuto, :esci per uscire.
line-help = :consiglio mostra le mosse migliori e :annulla ritira la tua ultima
    :regole dà le regole, :tavolo tutta la posizione e :riga N una sua riga
    :esci salva la partita ed esce
line-saved = Partita salvata. Per continuare: ludoteca resume { $file }
line-not-saved = La partita non è stata salvata.
line-go-on = Vuoi continuare?
line-play-again = Vuoi giocare ancora?
line-offer-review = Vuoi l'analisi delle tue mosse?
line-yes-or-no = { $question } (s/n)
line-say-yes-or-no = Rispondi s oppure n.
line-next-digit = Cifra { $place } di { $count }?
line-one-digit = Scrivi una sola cifra, oppure tutto il codice per ricominciare.
line-pause = Invio: { $label }. { $timed ->
        [yes] { "" }
       *[no] (Con «auto» prosegue finché non premi un tasto.)
    }
line-flash = *** ORA! ***
line-hide = Premi Invio per nascondere la tua parte.
line-pass = Passa la tastiera a { $name }, poi premi Invio.
line-no-such-row = La riga { $row } non c'è. :tavolo legge tutto.
line-after-the-end = Premi Invio per finire, oppure scrivi un comando (:aiuto li elenca).
line-unfinished = La partita non è finita.
line-menu-resume = Continua la tua partita a { $title }
line-menu-daily = Le partite del giorno, uguali per tutti
line-menu-practice = Ripassa i tuoi errori. { $state }
line-practice-help = Scrivi la tua mossa, :consiglio per la soluzione, oppure :esci.
line-exercise = { $count ->
        [1] { $title }
       *[other] Posizione { $number } di { $count }: { $title }
    }
line-after-review = Vuoi giocare ancora? (s/n) Oppure scrivi il numero di una decisione, da 1 a { $count }, per riprovarla, o "da" e il numero per continuare da lì.
line-menu-games = Quale gioco? Scrivi il numero o il nome, oppure :esci.
line-menu-preset = Quale variante? Con Invio scegli la prima.
line-menu-opponent = Contro chi? Con Invio scegli il primo.
line-menu-range = Scrivi un numero da 1 a { $count }.
