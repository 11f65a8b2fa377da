tombola-title = Tombola
tombola-about = Novanta numeri e tutta la famiglia intorno al tavolo
tombola-rules =
    I numeri da 1 a 90 escono uno alla volta, mai due volte, e si accendono sul tabellone. Ognuno è chiamato con il suo nome nella Smorfia napoletana.

    Una cartella ha tre righe di cinque numeri. I premi si vincono in ordine: ambo (due numeri sulla stessa riga), terno (tre), quaterna (quattro), cinquina (cinque) e tombola (tutta la cartella). Il prezzo di ogni cartella va nel montepremi, e ogni premio ne prende una quota. Le cartelle che vincono con lo stesso numero si dividono il premio.

    Sulle nostre cartelle, a schermo o stampate, le vincite vengono riconosciute in automatico. Per una cartella comprata in negozio, chi tiene il banco verifica i numeri e assegna il premio a mano. Chi estrae può giocare il tabellone, che vale sei cartelle.
tombola-moves =
    Non c'è nulla da decidere: estrai il prossimo numero con un tasto. Con un sacchetto vero (assist), scrivi ogni numero che esce.

    Chi tiene il banco conduce la serata con :entra, :dai, :ritira, :grida, :verifica, :premia, :riprendi, :giro e :conti, fa entrare un ritardatario con :ammetti e rimedia a una svista con :revoca, :rimborsa o :elimina.
tombola-preset-board = Solo il tabellone
tombola-preset-cards = Una cartella a testa, con i premi
tombola-title-board = tabellone
tombola-title-cards = cartelle
tombola-flag-cards = Cartelle a schermo per giocatore
tombola-flag-cards-print = Cartelle da stampare
tombola-flag-price = Il prezzo di una cartella per ogni giro; 0 è gratis
tombola-flag-shares = La quota di ogni premio, dall'ambo in su
tombola-flag-rounds = Quanti giri giocare
tombola-flag-tombolino = Vince un premio anche la seconda cartella completa
tombola-flag-bar-row = La riga che ha vinto salta il premio successivo
tombola-flag-first = Il numero della prima cartella da stampare

tombola-command-check = :verifica 1A7, oppure :verifica 5 17 42 – verifica una vincita, dal codice di una nostra cartella o dai numeri di una qualsiasi
tombola-command-join = :entra Anna: 2 – aggiunge un giocatore, con cartelle a schermo (2), stampate da noi (1A7 1B5), comprate (negozio 2) o le sei del tabellone (tabellone)
tombola-command-give = :dai Anna: 1 – dà altre cartelle a un giocatore, degli stessi tipi
tombola-command-refund = :rimborsa Anna: 1 – annulla un acquisto e ne restituisce il prezzo per questo giro
tombola-command-remove = :elimina Anna – toglie un giocatore e gli restituisce quanto ha pagato per questo giro
tombola-command-admit = :ammetti Anna – fa giocare un ritardatario già in questo giro
tombola-command-revoke = :revoca ambo Anna – ritira un premio assegnato
tombola-command-return = :ritira Anna – ritira tutte le cartelle di un giocatore
tombola-command-shout = :grida Anna, oppure :grida – ferma l'estrazione mentre si verifica una vincita
tombola-command-award = :premia ambo Anna – assegna il premio in palio, o una parte di uno già vinto
tombola-command-resume = :riprendi – riparte dopo una pausa
tombola-command-round = :giro – rimette i numeri nel sacchetto e comincia un altro giro
tombola-command-totals = :conti – quanto ha pagato e vinto ciascuno

## News

tombola-opening = Premi: { $prizes }.{ $priced ->
        [yes] { " " }Una cartella costa { $price }.
       *[no] { "" }
    }
tombola-opening-bar-row = La riga che ha vinto non può vincere il premio successivo.
tombola-money = { $amount } €
tombola-joined-late = { $name } si unisce al tavolo, e gioca dal prossimo giro.
tombola-refunded = Acquisto annullato.
tombola-removed = { $name } esce dal gioco.
tombola-revoked = { $prize }: premio revocato a { $name }.
tombola-reopened = Il premio torna in palio.
tombola-shares = { $winner } ×{ $count }
tombola-opening-board = I 90 numeri sono nel sacchetto. Verifica una vincita con :verifica e aggiungi un giocatore con :entra.
tombola-dealt = Ogni giocatore ha { $cards ->
        [one] una cartella
       *[other] { $cards } cartelle
    }.
tombola-called = Estrazione { $draw }: { $number }, { $smorfia }.
tombola-call = { $number }, { $smorfia }.
tombola-joined = { $name } entra in gioco { $cards ->
        [0] senza cartelle
        [one] con una cartella
       *[other] con { $cards } cartelle
    }.
tombola-holds = { $you ->
        [yes] Ora sei
       *[no] Ora { $name } è
    } { $cards ->
        [0] senza cartelle
        [one] in gioco con una cartella
       *[other] in gioco con { $cards } cartelle
    }.
tombola-shouts = { $you ->
        [yes] Hai gridato!
       *[no] { $name } ha gridato!
    } Il banco verifica la vincita.
tombola-paused = L'estrazione è in pausa.
tombola-resumed = L'estrazione riprende.
tombola-new-round = Giro { $round }: tutti i numeri tornano nel sacchetto.
tombola-prize-won = { $prize } per { $winners }!
tombola-winner = { $you ->
        [yes] te
       *[no] { $name }
    }
tombola-winner-details = { $winner } ({ $details })
tombola-winning-card = cartella { $id }
tombola-more = { $count ->
        [one] un altro
       *[other] altri { $count }
    }
tombola-round-over = Il giro { $round } è finito.
tombola-bag-empty = Sono usciti tutti i 90 numeri.
tombola-pot-left = Nel montepremi restano { $pot }.
tombola-own-totals = Hai pagato { $paid } e vinto { $won }.

## The scene

tombola-stat-round = Giro
tombola-stat-drawn = Estratti
tombola-out-of = { $count } su { $total }
tombola-stat-recent = Precedenti
tombola-stat-due = In palio
tombola-stat-pot = Montepremi
tombola-card-waits = { $card }, dal prossimo giro
tombola-note-waiting = L'estrazione è già cominciata: giochi dal prossimo giro, a meno che il banco non ti faccia entrare.
tombola-note-removed = Il banco ti ha tolto dal gioco.
tombola-note-paper = Hai { $count ->
        [one] una cartella
       *[other] { $count } cartelle
    } di carta: se vinci, dillo.
tombola-cheer = { $prize }!
tombola-cheer-own = { $you ->
        [yes] Hai vinto
       *[no] { $name }
    }
tombola-winning-cards = { $count } cartelle
tombola-waits = in attesa
tombola-leaders = I primi { $shown } su { $players }
tombola-settlement = Chi paga e chi incassa
tombola-pays = { $you ->
        [yes] paghi
       *[no] paga
    } { $amount }
tombola-gets = { $you ->
        [yes] incassi
       *[no] incassa
    } { $amount }
tombola-even = in pari
tombola-unwon = Resta in palio
tombola-board = Tabellone
tombola-card-title = { $you ->
        [yes] La tua cartella { $id }
       *[no] { $name }, cartella { $id }
    }
tombola-prizes = Premi
tombola-totals = { $players ->
        [one] Un giocatore
       *[other] { $players } giocatori
    }
tombola-column-cards = Cartelle
tombola-column-paid = Speso
tombola-caution-round = I numeri tornano nel sacchetto, e ogni cartella paga di nuovo { $price }.
tombola-caution-afresh = Una nuova partita azzera i conti; con :giro restano.
tombola-caution-bag = I numeri tornano nel sacchetto.
tombola-caution-refund = Quanto è stato pagato per questo giro viene restituito, e i premi calano di conseguenza.
tombola-column-won = Vinto
tombola-column-balance = Saldo
tombola-draw = Estrai un numero
tombola-next-round = Comincia un altro giro
tombola-resume = Riprendi
tombola-ask-number = Che numero è uscito?
tombola-ask-round = Premi Invio per cominciare il prossimo giro.
tombola-ask-claim = { $count ->
        [0] In pausa.
       *[other] Vincita dichiarata da { $names }.
    } Usa :verifica e :premia, o premi Invio per riprendere.
tombola-tool-shout = Ho vinto!
tombola-tool-take = Prendi un'altra cartella
tombola-tool-give-back = Restituisci una cartella
tombola-tool-sit-out = Riconsegna le cartelle
tombola-tool-check = Verifica una vincita
tombola-tool-pause = Ferma l'estrazione
tombola-tool-revoke = Revoca un premio
tombola-tool-admit = Fai entrare un ritardatario
tombola-tool-refund = Annulla un acquisto
tombola-tool-remove = Togli un giocatore
tombola-tool-award = Assegna un premio
tombola-tool-join = Aggiungi un giocatore
tombola-tool-give = Dai cartelle
tombola-tool-return = Ritira le cartelle
tombola-tool-totals = I conti di tutti
tombola-field-claim = Il codice della cartella, o i numeri
tombola-field-name = Nome
tombola-field-player = Giocatore
tombola-field-prize = Premio
tombola-field-cards = Cartelle: 2 a schermo, 1A7 1B5 stampate, negozio 2, o tabellone
tombola-field-count = Cartelle
tombola-field-ids = I codici sulle cartelle
tombola-kind-screen = A schermo
tombola-kind-shop = Comprate
tombola-kind-printed = Stampate
tombola-kind-board = Tabellone

## Claims and totals

tombola-claim-since = { $ago ->
        [0] L'ha completata l'ultimo numero.
       *[other] È completa dall'estrazione { $draw }.
    }
tombola-claim = { $prize }: { $valid ->
        [yes] la vincita è buona.
       *[no] non vale.
    }
tombola-claim-out = Sono usciti { $numbers }.
tombola-claim-see-card = Controlla che siano { $row ->
        [yes] sulla stessa riga della cartella.
       *[no] tutti sulla stessa cartella.
    }
tombola-claim-taken = { $prize }: il premio è già stato vinto all'estrazione { $draw }.
tombola-claim-not-out = { $numbers } { $count ->
        [one] non è ancora uscito
       *[other] non sono ancora usciti
    }.
tombola-claim-short = Alla riga migliore { $count ->
        [one] manca un numero
       *[other] mancano { $count } numeri
    }: { $numbers }.
tombola-claim-too-few = Ora si gioca per fare { $prize }: servono { $count } numeri.
tombola-claim-spent = Una cartella completa vince una volta sola.
tombola-claim-tie = { $prize } a pari merito: il premio si divide.
tombola-claim-holder = La cartella { $id } è di { $name }{ $waits ->
        [yes] , ma gioca solo dal prossimo giro.
       *[no] .
    }
tombola-claim-unheld = La cartella { $id } non risulta di nessuno.
tombola-claim-paid = Ha già avuto il premio per: { $prizes }.
tombola-award-to = { $again ->
        [yes] Un'altra quota a
       *[no] Premia
    } { $name }
tombola-award-other = Scegli chi premiare
tombola-account = { $seat }. { $name }: { $cards ->
        [one] una cartella
       *[other] { $cards } cartelle
    }, pagato { $paid }, vinto { $won }, saldo { $balance }
tombola-pot = Giocatori: { $players }. Nel montepremi: { $pot }.

## Refusals

tombola-usage = Si scrive così. { $usage }
tombola-host-only = Ora può farlo solo chi tiene il banco.
tombola-name-taken = Qui c'è già qualcuno che si chiama { $name }. Dagli altre cartelle, oppure scegli un altro nome.
tombola-not-playing = { $name } non ha cartelle in questo giro, quindi non può vincerlo.
tombola-bad-price = "{ $given }" non è un prezzo. Indica una cifra da 0 a { $most }, come 1 o 0,50.
tombola-bad-shares = "{ $given }" non è un elenco di quote. Indica cinque numeri interi, o sei con il tombolino, come 5,10,15,20,50.
tombola-error-no-shares = Tutte le quote sono 0. Dai una quota del montepremi ad almeno un premio.
tombola-error-not-a-move = "{ $given }" non è un numero da 1 a 90. I comandi cominciano con i due punti: vedi :aiuto.
tombola-error-not-now = Ora non si può. I comandi del banco cominciano con i due punti: vedi :aiuto.
tombola-error-not-begun = Non è ancora uscito nessun numero. Prima estraine uno.
tombola-error-paused = L'estrazione è già in pausa.
tombola-error-not-paused = L'estrazione non è in pausa.
tombola-error-round-over = Questo giro è finito. Cominciane un altro con :giro.
tombola-error-not-a-number = "{ $given }" non è un numero da 1 a 90.
tombola-error-already-out = { $number } è già uscito. Controlla il numero.
tombola-error-not-an-id = "{ $given }" non è il codice di una nostra cartella, che è fatto come 1A7. Una cartella comprata si verifica dai numeri (:verifica 5 17 42) e si dà con "negozio 1".
tombola-error-mistyped-id = La cartella { $given } non esiste: la cifra di controllo non torna. Rileggi il codice.
tombola-error-card-taken = La cartella { $id } è già in gioco. Scegline un'altra.
tombola-error-too-many-cards = Un giocatore può avere al massimo { $most } cartelle.
tombola-error-room-full = La stanza è piena: accoglie al massimo { $most } giocatori.
tombola-error-bad-name = Indica un nome lungo da 1 a { $most } caratteri.
tombola-error-no-such-player = Non c'è nessun giocatore "{ $given }". :conti elenca i giocatori, :entra ne aggiunge uno.
tombola-error-ambiguous-name = Più giocatori si chiamano { $given }. Usa il numero che hanno in :conti.
tombola-error-prize-not-due = Il premio "{ $prize }" ora non è in palio. I premi si assegnano in ordine.
tombola-error-too-early = È presto per fare { $prize }: servono { $count } numeri.
tombola-error-already-awarded = Quel giocatore ha già fatto { $prize } con ogni sua cartella.
tombola-error-not-awarded = In questo giro quel giocatore non ha fatto { $prize }.
tombola-error-has-won = Quelle cartelle hanno fatto { $prize }. Prima revoca il premio.
tombola-error-not-held = Quel giocatore non ha quelle cartelle. Controllane il tipo e il numero.
tombola-error-not-waiting = Quel giocatore non ha cartelle in attesa del prossimo giro.
tombola-error-removed = Quel giocatore è uscito dal gioco. Prima aggiungilo di nuovo.
tombola-error-not-a-claim = Indica il codice di una cartella (:verifica 1A7) o i numeri dichiarati: da 2 a 5 di una riga, o tutti e 15, senza ripeterli (:verifica 5 17 42).

## Solve and print

tombola-solve-intro = L'estrazione alla quale, in media, una cartella arriva a ogni premio:
tombola-solve-mean = Estrazione
tombola-solve-fraction = Valore esatto
tombola-solve-fair = I valori sono gli stessi per ogni cartella, quali che siano i suoi numeri.
tombola-print-title = Cartelle della tombola
tombola-print-card = cartella
tombola-print-footer = Cartelle da { $first } a { $last }. Per le successive, stampa con --first { $next }.
tombola-print-past-last = L'ultima cartella è la numero { $last }. Riduci --first o --cards.

## The Smorfia. Where tradition is bawdy or unkind, a milder name stands in.

tombola-smorfia = { $own }
tombola-smorfia-1 = l'Italia
tombola-smorfia-2 = la bambina
tombola-smorfia-3 = la gatta
tombola-smorfia-4 = il maiale
tombola-smorfia-5 = la mano
tombola-smorfia-6 = la luna
tombola-smorfia-7 = il vaso
tombola-smorfia-8 = la Madonna
tombola-smorfia-9 = la figliolanza
tombola-smorfia-10 = i fagioli
tombola-smorfia-11 = i topolini
tombola-smorfia-12 = il soldato
tombola-smorfia-13 = Sant'Antonio
tombola-smorfia-14 = l'ubriaco
tombola-smorfia-15 = il ragazzo
tombola-smorfia-16 = la fortuna
tombola-smorfia-17 = la disgrazia
tombola-smorfia-18 = il sangue
tombola-smorfia-19 = la risata
tombola-smorfia-20 = la festa
tombola-smorfia-21 = la donna
tombola-smorfia-22 = il matto
tombola-smorfia-23 = lo sciocco
tombola-smorfia-24 = le guardie
tombola-smorfia-25 = Natale
tombola-smorfia-26 = Sant'Anna
tombola-smorfia-27 = il vasino
tombola-smorfia-28 = la balia
tombola-smorfia-29 = il papà
tombola-smorfia-30 = le munizioni del tenente
tombola-smorfia-31 = il padrone di casa
tombola-smorfia-32 = il capitone
tombola-smorfia-33 = gli anni di Cristo
tombola-smorfia-34 = la testa
tombola-smorfia-35 = l'uccellino
tombola-smorfia-36 = le nacchere
tombola-smorfia-37 = il monaco
tombola-smorfia-38 = le bastonate
tombola-smorfia-39 = la corda
tombola-smorfia-40 = la noia
tombola-smorfia-41 = il coltello
tombola-smorfia-42 = il caffè
tombola-smorfia-43 = la donna al balcone
tombola-smorfia-44 = la prigione
tombola-smorfia-45 = il vino buono
tombola-smorfia-46 = i soldi
tombola-smorfia-47 = il morto
tombola-smorfia-48 = il morto che parla
tombola-smorfia-49 = la carne
tombola-smorfia-50 = il pane
tombola-smorfia-51 = il giardino
tombola-smorfia-52 = la mamma
tombola-smorfia-53 = il vecchio
tombola-smorfia-54 = il cappello
tombola-smorfia-55 = la musica
tombola-smorfia-56 = la caduta
tombola-smorfia-57 = il gobbo portafortuna
tombola-smorfia-58 = il regalo
tombola-smorfia-59 = i peli
tombola-smorfia-60 = il lamento
tombola-smorfia-61 = il cacciatore
tombola-smorfia-62 = il delitto
tombola-smorfia-63 = la sposa
tombola-smorfia-64 = la marsina
tombola-smorfia-65 = il pianto
tombola-smorfia-66 = le due signorine
tombola-smorfia-67 = la chitarra
tombola-smorfia-68 = la zuppa cotta
tombola-smorfia-69 = sottosopra
tombola-smorfia-70 = il palazzo
tombola-smorfia-71 = il furfante
tombola-smorfia-72 = la meraviglia
tombola-smorfia-73 = l'ospedale
tombola-smorfia-74 = la grotta
tombola-smorfia-75 = Pulcinella
tombola-smorfia-76 = la fontana
tombola-smorfia-77 = i diavoli
tombola-smorfia-78 = la bella ragazza
tombola-smorfia-79 = il ladro
tombola-smorfia-80 = la bocca
tombola-smorfia-81 = i fiori
tombola-smorfia-82 = la tavola imbandita
tombola-smorfia-83 = il maltempo
tombola-smorfia-84 = la chiesa
tombola-smorfia-85 = le anime del purgatorio
tombola-smorfia-86 = la bottega
tombola-smorfia-87 = i pidocchi
tombola-smorfia-88 = i caciocavalli
tombola-smorfia-89 = la vecchia
tombola-smorfia-90 = la paura
