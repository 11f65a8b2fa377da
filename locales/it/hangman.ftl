hangman-title = Impiccato
hangman-daily-score = { $won ->
        [no] Parola non trovata.
       *[yes] Parola trovata { $score ->
            [0] senza errori
            [one] con un errore
           *[other] con { $score } errori
        }.
    }
hangman-total-cost = { $hits } lettere giuste attese
hangman-about = Trova la parola, una lettera alla volta
hangman-rules =
    C'è una parola nascosta, con un trattino per ogni lettera. Prova una lettera: se è nella parola, compare in tutti i suoi posti. Se non c'è, il disegno cresce, e al settimo errore si perde. Le varianti cambiano il conto: quella facile concede dieci errori, e in quella a dodici tentativi ogni lettera, giusta o sbagliata, ne costa uno.

    Maiuscole e accenti non contano: e scopre anche è ed É. Spazi, trattini e apostrofi si vedono dall'inizio. Una lettera ripetuta non costa nulla. Puoi provare la parola intera, che costa un tentativo se è sbagliata. Chi completa la parola all'ultimo tentativo vince.

    In due, il secondo giocatore scrive la parola di nascosto.
hangman-moves =
    Scrivi una lettera (e) o la parola intera (giardino).

    A un tavolo vero (assist), indica prima la lunghezza della parola (6) o le sue caselle (___ ____). Dopo ogni lettera indica i suoi posti (2,5), la parola com'è ora (-a--a-), oppure no. Si può fare tutto in una riga: a 2,5.
hangman-preset-classic = Al settimo errore si perde
hangman-preset-two-players = Uno scrive la parola di nascosto, l'altro indovina
hangman-preset-easy = Per i bambini: parole corte, indizio e pupazzo di neve
hangman-preset-twelve = Dodici tentativi; ogni lettera ne costa uno
hangman-title-classic = classico
hangman-title-two-players = in due
hangman-title-easy = facile
hangman-title-twelve = dodici tentativi
hangman-flag-attempts = Quanti sono i tentativi
hangman-flag-cost = Quali lettere costano un tentativo
hangman-flag-max-letters = Quante lettere può avere al massimo la parola
hangman-flag-category = Dà come indizio la categoria della parola
hangman-flag-figure = Il disegno: la forca o il pupazzo di neve
hangman-flag-words = Parole: un file, builtin:it o builtin:en
hangman-flag-secret = La parola da trovare, invece di una estratta
hangman-flag-pattern = La parola com'è ora, con - per ogni lettera nascosta
hangman-flag-misses = Le lettere che non sono nella parola
hangman-option-misses = solo quelle sbagliate
hangman-option-letters = tutte
hangman-option-gallows = forca
hangman-option-snowman = pupazzo di neve
hangman-unit-win-chance = di vincere
hangman-unit-hit-chance = che sia nella parola
hangman-worth-if-listed = { $chance } di vittorie, se la parola è nell'elenco
hangman-cost-win-chance = { $loss } di probabilità di vincere
hangman-cost-hit-chance = { $loss } di probabilità di indovinare

## News

hangman-opening = { $misses ->
        [yes] Contano solo gli errori: all'errore numero { $attempts } si perde.
       *[no] Ogni lettera nuova, giusta o sbagliata, costa un tentativo, e in tutto ne hai { $attempts }.
    }
hangman-length = La parola ha { $count ->
        [one] 1 lettera
       *[other] { $count } lettere
    }.
hangman-clue = Indizio: { $category }.
hangman-you-try-letter = Provi la { $letter }.
hangman-you-try-word = Provi "{ $word }".
hangman-letter-tried = { $you ->
        [yes] { "" }
       *[no] { $name } prova la { $guess }.{ " " }
    }{ $hits ->
        [0] La { $guess } non c'è.
        [one] Sì, la { $guess } c'è una volta.
       *[other] Sì, la { $guess } c'è { $hits } volte.
    }
hangman-letter-placed = Sì, la { $letter } è { $count ->
        [one] in posizione
       *[other] nelle posizioni
    } { $places }.
hangman-word-tried = { $you ->
        [yes] { "" }
       *[no] { $name } prova "{ $guess }".{ " " }
    }{ $hits ->
        [0] No, non è "{ $guess }".
       *[other] È proprio quella.
    }
hangman-attempts-left = { $count ->
        [one] Manca 1 tentativo all'impiccagione
       *[other] Mancano { $count } tentativi all'impiccagione
    }
hangman-misses-left = { $count ->
        [one] Manca 1 errore all'impiccagione.
       *[other] Mancano { $count } errori all'impiccagione.
    }
hangman-snowman-attempts-left = Il pupazzo di neve resiste ancora { $count ->
        [one] un tentativo
       *[other] { $count } tentativi
    }.
hangman-snowman-misses-left = Ancora { $count ->
        [one] un errore
       *[other] { $count } errori
    } e il pupazzo di neve si scioglie.
hangman-won = { $you ->
        [yes] Hai vinto!
       *[no] { $name } ha vinto!
    } La parola è "{ $word }".
hangman-lost = Impiccato! { $you ->
        [yes] Hai perso.
       *[no] { $name } ha perso.
    }
hangman-melted = Oh no, il pupazzo di neve si è sciolto!
hangman-word-was = La parola era "{ $word }".

## The scene

hangman-stat-category = Indizio
hangman-stat-left = { $misses ->
        [yes] Vite
       *[no] Tentativi rimasti
    }
hangman-stat-wrong = Errori
hangman-stat-word = Parola
hangman-ask-secret = Scrivi la parola segreta, al massimo di { $most } lettere, mentre chi indovina non guarda.
hangman-ask-blanks = Quanto è lunga la parola? Scrivi la lunghezza (6) o le sue caselle (___ ____).
hangman-ask-guess = { $table ->
        [yes] Che lettera o parola hai provato?
       *[no] Prova una lettera, o la parola intera.
    }
hangman-guess-word = Prova la parola intera
hangman-ask-places = Dov'è la { $letter }? Scrivi i suoi posti (2,5), la parola com'è ora, oppure no.
hangman-ask-word = È "{ $word }"?
hangman-yes = sì
hangman-no = no
hangman-not-there = Non c'è

## Hints and solve

hangman-remark-letter = { $total ->
        [one] { $count ->
            [0] non è nell'unica parola possibile
           *[other] è nell'unica parola possibile
        }
       *[other] { $count ->
            [0] non è in nessuna delle { $total } parole possibili
           *[other] { $all ->
                [yes] è in tutte le parole possibili
               *[no] è in { $count } delle { $total } parole possibili
            }
        }
    }
hangman-remark-word = { $count ->
        [0] non è tra le parole possibili
       *[other] { $all ->
            [yes] è l'unica parola possibile
           *[no] è una delle { $total } parole possibili
        }
    }
hangman-words-fit = { $count ->
        [0] Nessuna parola dell'elenco è possibile: la stima si basa su come sono fatte di solito le parole. Con un dizionario dato con --words va meglio.
        [one] Nell'elenco c'è una sola parola possibile.
       *[other] Nell'elenco ci sono { $count } parole possibili.
    }
hangman-words-named = Se è nell'elenco, è { $words }.
hangman-if-on-list = La parola potrebbe non essere nell'elenco.
hangman-too-many-to-search = Non c'è stato tempo di esaminarle tutte, quindi conta solo in quante compare ogni lettera.
hangman-advice-needs-list = Per i consigli serve l'elenco di parole della partita. Indicalo con --words.
hangman-solve-left = Tentativi rimasti: { $count }.
hangman-solve-complete = La parola è completa.
hangman-solve-no-attempts = I { $attempts } tentativi sono finiti. Concedine di più con --attempts.
hangman-solve-letters = Parole possibili che contengono ogni lettera
hangman-solve-list = { $exact ->
        [yes] La strategia migliore indovina esattamente
       *[no] La migliore strategia trovata, non dimostrata ottima, indovina
    } { $won } delle { $total } parole dell'elenco: { $chance }.
hangman-solve-stopped = La ricerca è stata fermata, e le parole a cui non era arrivata contano come perse.
hangman-solve-how = Per la mossa migliore in una posizione, aggiungila: --pattern c--c------- --misses iu.

## Word lists

hangman-no-parola = In questa cartella non c'è { $file }: la parola viene dall'elenco incorporato.
hangman-unusable-lines = { $count ->
        [one] 1 riga non è una parola ed è stata scartata (riga { $lines }):
       *[other] { $count } righe non sono parole e sono state scartate (righe { $lines }). La prima è
    } "{ $first }".
hangman-unusable-items = { $count ->
        [one] 1 voce non è una parola ed è stata scartata (voce { $lines }):
       *[other] { $count } voci non sono parole e sono state scartate (voci { $lines }). La prima è
    } "{ $first }".
hangman-what-a-word-is = Una parola ha solo lettere, spazi, trattini e apostrofi, al massimo 40 in tutto.
hangman-list-notice = { $file }: { $notice }
hangman-list-phrases = "{ $phrase }" vale come un'unica frase, e così ogni riga simile. Se sono parole distinte, o una parola e una nota, separale con virgole o tabulazioni.
hangman-list-first-part = Di ogni riga si legge solo l'inizio: "{ $line }" dà "{ $word }". Per tenere le frasi intere, scrivi solo le parole, con un solo spazio tra una e l'altra.
hangman-list-heading = "{ $heading }" è stata presa per un'intestazione e scartata.
hangman-list-no-heading = "{ $word }" vale come parola dell'elenco. Se è un'intestazione, mettile davanti un #.
hangman-list-column = Le parole sono quelle della colonna { $column }, da "{ $word }" in poi.
hangman-list-headed-column = Le parole sono quelle della colonna { $column }, "{ $heading }", da "{ $word }" in poi.
hangman-list-choose-column = Per scegliere una colonna, intitolala "parola". Per usare tutte le celle, scrivi una parola per riga.
hangman-list-keys-are-words = Le parole sono le chiavi dell'oggetto, da "{ $key }" in poi. Per usarne altre, mettile in un array di nome "parole".
hangman-list-keys-are-categories = Le parole sono negli array, e le loro chiavi, come "{ $key }", sono le categorie. Per usare un solo array, chiamalo "parole".
hangman-list-bad-json = Questo non è JSON valido, vicino alla colonna { $column }. Controlla se lì manca, o è di troppo, una virgola, una virgoletta o una parentesi.
hangman-list-open-quote = Qui si aprono delle virgolette che non vengono chiuse. Chiudile, oppure toglile.
hangman-too-long-words = { $file }: { $count ->
        [one] 1 parola ha più di { $most } lettere e viene scartata.
       *[other] { $count } parole hanno più di { $most } lettere e vengono scartate.
    }
hangman-list-missing = L'elenco di parole di questa partita, { $file }, manca o è inutilizzabile, quindi non ci sono consigli. Indicalo con --words.
hangman-list-changed = L'elenco di parole { $file } è diverso da quello con cui si è giocato, e anche i consigli possono cambiare. Indica l'originale con --words.
hangman-error-empty-list = { $list } è vuoto. Scrivi una parola per riga.
hangman-error-no-usable-word = { $list } non ha parole utilizzabili. Scrivine una per riga, al massimo di { $most } lettere, senza altri segni che spazi, trattini e apostrofi.

## Refusals

hangman-error-not-a-letter = "{ $given }" non è una lettera. Usa quelle dalla a alla z, con o senza accento.
hangman-error-no-letters = Una parola deve avere almeno una lettera.
hangman-error-too-long = È troppo lunga: una parola ha al massimo { $most } lettere.
hangman-error-already-tried = "{ $given }" è già stata provata. Provane un'altra: questa non costa nulla.
hangman-error-miss-shows = La lettera { $letter } è tra gli errori, ma compare nella parola. Correggi --pattern o --misses.
hangman-error-not-places = Scrivi i posti della lettera da 1 a { $len } (2,5), tutti i { $len } caratteri della parola com'è ora, oppure no.
hangman-error-not-yes-or-no = Rispondi sì o no.
hangman-error-not-now = Ora questa mossa non si può fare.
