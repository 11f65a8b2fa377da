cli-error = Errore: { $cause }
cli-heading-usage = Uso
cli-heading-commands = Comandi
cli-heading-games = Giochi
cli-heading-options = Opzioni
cli-heading-everywhere = Opzioni di ogni comando
cli-heading-presets = Varianti
cli-heading-examples = Esempi
cli-about-ludoteca = I giochi classici, risolti. Senza comandi apre la sala giochi.
cli-example-ludoteca = ludoteca play mastermind
    ludoteca solve yahtzee --dice 22256
    ludoteca serve
cli-about-list = Elenca i giochi e le loro varianti
cli-example-list = ludoteca list --json
cli-about-rules = Mostra regole, mosse e opzioni di un gioco
cli-example-rules = ludoteca rules yahtzee
cli-about-play = Gioca una partita
cli-example-play = ludoteca play mastermind --preset three-digits
    ludoteca play tris --seats human,best
cli-about-resume = Riprende una partita; se non la indichi, l'ultima lasciata a metà
cli-example-resume = ludoteca resume
cli-about-assist = Segue una partita a un tavolo vero: scrivi che cosa succede e ricevi consigli
cli-example-assist = ludoteca assist yahtzee --names Anna,Bruno
cli-about-solve = Analizza in modo esatto un gioco o una posizione
cli-example-solve = ludoteca solve mastermind --clue 1122:1,0
    ludoteca solve cerini --preset even
cli-about-practice = Ti ripropone i tuoi errori, finché non li risolvi
cli-example-practice = ludoteca practice mastermind
cli-about-replay = Mostra di nuovo una partita salvata
cli-example-replay = ludoteca replay partita.jsonl
cli-about-review = Valuta ogni decisione di una partita; se non la indichi, dell'ultima
cli-example-review = ludoteca review partita.jsonl --seat 1
cli-about-simulate = Fa giocare molte partite al computer e ai bot
cli-example-simulate = ludoteca simulate tris --seats best,random --games 1000
    ludoteca simulate battaglia-navale --seats bot --bot 'python3 mio.py' --games 100
cli-about-stats = Mostra i tuoi risultati, le serie, i record e la precisione
cli-example-stats = ludoteca stats mastermind
cli-about-generate = Scrive tracce d'esame con le loro soluzioni
cli-example-generate = ludoteca generate clueno --count 80 -o esame
cli-about-print = Crea cartelle e segnapunti in un PDF A4
cli-example-print = ludoteca print tombola --cards 24 -o cartelle.pdf
cli-about-mark = Corregge i programmi di una classe. Girano senza sandbox, con i tuoi permessi
cli-example-mark = ludoteca mark cerini --task move
    ludoteca mark cerini --task move --build 'cc {"{}"} -o prog' --run ./prog consegne/*.c --csv voti.csv
    ludoteca mark cerini --task move --run 'firejail --quiet --net=none --private=. python3 {"{}"}' consegne/*.py
cli-about-serve = Gioca nel browser, da soli o con gli amici
cli-example-serve = ludoteca serve --lan
cli-about-completions = Stampa lo script di completamento per una shell
cli-example-completions = source <(ludoteca completions bash)
cli-flag-lang = La lingua; se non la indichi, quella del sistema
cli-flag-plain = Una riga alla volta invece che a schermo intero
cli-flag-screen-reader = Una riga alla volta e tutto a parole, per un lettore di schermo
cli-flag-ascii = Disegna con i soli caratteri ASCII
cli-flag-json = Dà il risultato come un oggetto JSON
cli-flag-threads = Quanti core usare; se non lo indichi, tutti
cli-flag-help = Mostra questo aiuto
cli-flag-version = Mostra la versione
cli-flag-game = Il gioco, con il nome italiano o inglese
cli-flag-file = Il file di una partita
cli-flag-shell = bash, elvish, fish, powershell o zsh
cli-flag-preset = Le regole da cui partire; se non le indichi, le prime tra queste
cli-flag-seats = Chi siede a ogni posto: human, best, casual, random o bot
cli-flag-seat = Valuta solo questo posto
cli-flag-try = Prova altre mosse in questa decisione, e vedine il giudizio
cli-flag-from = Comincia una nuova partita subito prima di questa decisione, numerata come in review
cli-flag-daily = La partita del giorno, uguale per tutti; quella di oggi, se non indichi una data
cli-no-daily = { $game } non ha una partita del giorno. Togli --daily, oppure gioca a { $games }.
cli-daily-is-fixed = La partita del giorno è uguale per tutti, quindi --{ $flag } non può cambiarla. Togli --{ $flag } oppure --daily.
cli-review-sequels = Per riprovare la decisione { $number }: ludoteca review { $file } --try { $number }
    Per continuare da lì: ludoteca resume { $file } --from { $number }
cli-flag-names = I nomi dei giocatori, in ordine di posto
cli-flag-seed = Lo stesso seme dà gli stessi dadi, le stesse carte e gli stessi segreti
cli-flag-record = Salva la partita in questo file invece che nella cartella dei dati
cli-flag-no-save = Non salva la partita
cli-flag-bot = Il programma per un posto «bot»; uno per ciascuno
cli-flag-bot-timeout = Quanto può pensare un bot; se non lo indichi, 5
cli-flag-bot-log = Scrive qui ogni riga che i bot ricevono e ogni loro risposta
cli-flag-batch = Legge le opzioni di una posizione da ogni riga dello standard input, e a ciascuna risponde con una riga di JSON
cli-flag-decisions = Scrive qui ogni decisione dei bot come una riga di JSON, con ciò che vedevano e quanto hanno perso
cli-flag-task = L'esercizio; se non lo indichi, vengono elencati
cli-flag-build = Si esegue una volta per ogni file, in una cartella temporanea che ne contiene una copia; {"{}"} è il suo nome
cli-flag-run = Si esegue lì una volta per ogni caso; se non lo indichi, ./{"{}"}. I programmi girano senza sandbox, con i tuoi permessi: per isolarli metti una sandbox in testa a questo comando, come in 'firejail --quiet --net=none --private=. ./prog'
cli-flag-cases = Quanti casi; se non lo indichi 200, o tutti se sono meno
cli-flag-seed-mark = Sceglie altri casi; se non lo indichi, sono sempre gli stessi
cli-flag-timeout = Quanto può durare un'esecuzione; se non lo indichi, 5
cli-flag-csv = Scrive i risultati anche qui, per un foglio di calcolo
cli-flag-programs = I programmi, un file ciascuno; se mancano, stampa la traccia dell'esercizio
cli-flag-words = L'elenco di parole, se quello della partita è stato spostato o cambiato
cli-flag-time-limit = Si ferma dopo questo tempo, con il miglior risultato trovato
cli-flag-games = Quante partite giocare; se non lo indichi, 1000
cli-flag-review = Valuta anche le decisioni dei bot (senza bot, di tutti i posti)
cli-flag-worst = Dove --review salva le partite peggiori; se non lo indichi, nella cartella dei dati
cli-flag-grade = Valuta tutte le partite non ancora valutate, per quanto ci voglia
cli-flag-output = Il PDF da scrivere
cli-flag-port = La porta su cui ascoltare; con 0, una libera qualsiasi
cli-flag-lan = Lascia entrare gli altri dispositivi della rete locale
cli-flag-url = L'indirizzo che usano gli ospiti, per i link e il codice QR
cli-unexpected = «{ $given }» non era previsto qui.
cli-needs-value = { $flag } vuole un valore.
cli-takes-no-value = { $flag } non vuole un valore.
cli-a-value = un valore di { $of }
cli-a-seat = un tipo di posto
cli-missing = Manca { $what }.
cli-clash = { $first } e { $second } non si possono usare insieme.
cli-not-unicode = Un argomento non è Unicode valido.
cli-bad-seconds = --{ $flag } vuole un numero di secondi maggiore di zero, non «{ $given }».
cli-see-help = Vedi «{ $command }».
cli-game-needs-verb = Indica che cosa fare con il gioco, per esempio «ludoteca { $verb } { $game }».
cli-which-game = Quale gioco? «{ $verb }» accetta { $games }.
cli-wrong-verb = { $game } non ha «{ $verb }». Usa { $verbs }.
cli-needs-terminal = { $game } cronometra i singoli tasti, quindi ha bisogno di un terminale, e l'input o l'output non lo è. Avvialo in un terminale, oppure nel browser con «ludoteca serve».
cli-nothing-to-resume = Non ci sono partite a metà. Iniziane una con «ludoteca play GIOCO», oppure indica un file.
cli-nothing-to-review = Non ci sono partite salvate con decisioni da valutare. Giocane una, oppure indica un file.
cli-presets = varianti: { $names }
cli-list-footer = «ludoteca play GIOCO» ne avvia uno, «ludoteca rules GIOCO» lo spiega.
cli-long-work = Potrebbe volerci un po'. Ctrl-C interrompe e mostra il risultato raggiunto.
cli-progress = { $seconds } s: { $done } su { $total }
cli-bounds = la risposta è tra { $least } e { $most }
cli-range = da { $from } a { $to }
cli-column-wins = vinte
cli-column-draws = pari
cli-column-losses = perse
cli-column-mean = punteggio medio
cli-column-forfeits = di cui a tavolino
cli-column-mean-in-wins = media nelle vinte
cli-column-error = errore standard
cli-simulated = { $title }: { $games ->
        [one] 1 partita
       *[other] { $games } partite
    }, seme { $seed }.
cli-simulate-no-people = In una simulazione non giocano persone. Usa best, casual, random o bot in --seats.
cli-simulate-side = parte { $side }
cli-simulate-baseline = best, stesse partite
cli-simulate-scores = { $several ->
        [yes] Punteggi del primo posto
       *[no] Punteggi
    }
cli-simulate-forfeits = { $count ->
        [one] Persa a tavolino la partita { $game }.
       *[other] Perse a tavolino { $count } partite, a cominciare dalla { $game }.
    } { $cause }
cli-simulate-loss = Posto { $seat }: { $estimated ->
        [yes] perdita media stimata
       *[no] perdita media
    } per mossa { $loss } { $unit }, su { $decisions } decisioni.
cli-simulate-worst = Una delle sue partite peggiori: ludoteca review { $file } --seat { $seat }
cli-simulate-no-mean = Partite decise a tavolino: { $count } su { $games }. Non hanno punteggio, quindi la media non è mostrata: senza di loro il bot sembrerebbe migliore di quel che è. Confronta le vinte.
cli-simulate-not-won = non vinte
cli-simulate-forfeited = a tavolino
cli-simulate-given-up = Interrotta prima delle { $wanted } partite richieste: per { $count } volte di fila un bot non ha risposto in tempo o la partita non finiva. Aggiungi --bot-log FILE per vedere che cosa ha ricevuto e che cosa ha risposto.
cli-simulate-no-decisions = In questo gioco non si decide nulla, quindi --decisions non avrebbe niente da scrivere.
cli-batch-long-line = La riga supera il limite di { $limit } byte.
cli-batch-open-quote = Nella riga ci sono virgolette non chiuse.
cli-batch-no-input = Con --batch lo standard input contiene le righe, quindi «-» non può indicare un file.
cli-simulate-unfinished = Partite abbandonate perché non finivano: { $count }.
cli-simulate-stopped = Interrotta prima della fine: le partite richieste erano { $wanted }.
cli-simulate-no-scores = Con queste regole nessuno fa punti. Prova un'altra variante con --preset, oppure indica --seats.
