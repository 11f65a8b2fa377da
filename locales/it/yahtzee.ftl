yahtzee-title = Yahtzee
yahtzee-daily-score = { $score } punti.
yahtzee-about = Cinque dadi, tredici caselle e consigli esatti
yahtzee-rules =
    Lancia cinque dadi, tieni quelli che vuoi e rilancia gli altri, fino a due volte. Poi riempi una casella libera, se occorre con uno zero. Dopo 13 turni vince il totale più alto.

    Le caselle da Uno a Sei (a–f) valgono la somma dei dadi con quella faccia; chi vi totalizza almeno 63 ha un premio di 35. Tris (g) e Poker (h) valgono la somma dei cinque dadi. Il Full (i), tre di una faccia e due di un'altra, vale 25. La Scala piccola (l), quattro di fila, vale 30; la Scala grande (m), cinque di fila, 40. Lo Yahtzee (n), cinque uguali, vale 50. La Somma (o) accetta cinque dadi qualsiasi.

    Riempita la casella Yahtzee, cinque dadi uguali fanno da jolly, e danno altri 100 punti se quella casella contiene 50. Il jolly obbligato va nella casella alta della sua faccia, se è libera; altrimenti in una casella bassa, a punteggio pieno; altrimenti come zero in una casella alta. Il jolly libero va in qualsiasi casella libera, ma vale come full o scala solo se la sua casella alta è già piena.

    La variante con un solo rilancio non ha né premio né jolly; Tris e Poker contano solo i dadi uguali.
yahtzee-moves =
    Per rilanciare scrivi le facce da tenere: «tieni 222», o solo «222». «tieni nessuno» o «0» li rilancia tutti, mentre «rilancia 56» indica i dadi da rilanciare.

    Per chiudere il turno scrivi la lettera o il nome di una casella: «g», «full», «somma».

    A un tavolo vero scrivi i dadi o solo il risultato: «somma=17». Per un altro giocatore metti prima il nome («Bruno: uno=3»), e dopo uno yahtzee in più aggiungi «+100».

    A un tavolo vero scrivi i dadi usciti: «22256»; dopo un rilancio bastano quelli nuovi. «22256 somma» inserisce insieme dadi e casella, «somma=17» solo il risultato.

yahtzee-preset-official = Due rilanci, i due premi e il jolly obbligato
yahtzee-preset-one-reroll = Un solo rilancio, né premi né jolly
yahtzee-title-official = ufficiale
yahtzee-title-one-reroll = un rilancio
yahtzee-flag-rerolls = Rilanci in un turno
yahtzee-flag-joker = Se e come uno yahtzee in più fa da jolly
yahtzee-flag-kinds = Tris e poker: tutti i dadi, o solo quelli uguali
yahtzee-flag-upper-bonus = Il premio della parte alta
yahtzee-flag-bonus-at = Il totale della parte alta che dà il premio
yahtzee-flag-full-house = Punti del full
yahtzee-flag-small-straight = Punti della scala piccola
yahtzee-flag-large-straight = Punti della scala grande
yahtzee-flag-yahtzee = Punti dello yahtzee
yahtzee-flag-yahtzee-bonus = Il premio per ogni yahtzee in più
yahtzee-flag-dice = I cinque dadi da valutare, per esempio 22256
yahtzee-flag-rerolls-left = Rilanci rimasti nel turno (se manca, tutti)
yahtzee-flag-filled = Le caselle già riempite, per esempio uno=3,somma=22
yahtzee-flag-rival = Le caselle piene dell'avversario, per giocare a vincere
yahtzee-flag-distribution = Disegna anche la probabilità di ogni punteggio finale
yahtzee-option-forced = obbligato
yahtzee-option-free = libero
yahtzee-option-none = mai
yahtzee-option-sum = tutti i dadi
yahtzee-option-face = solo quelli uguali
yahtzee-unit-points = punti
yahtzee-unit-win-chance = probabilità di vincere
yahtzee-bonus-needs-joker = --yahtzee-bonus non ha effetto senza jolly: aggiungi --joker forced o --joker free.

## Le caselle, come si leggono e come si scrivono

yahtzee-box-ones = Uno
yahtzee-box-twos = Due
yahtzee-box-threes = Tre
yahtzee-box-fours = Quattro
yahtzee-box-fives = Cinque
yahtzee-box-sixes = Sei
yahtzee-box-three-kind = Tris
yahtzee-box-four-kind = Poker
yahtzee-box-full-house = Full
yahtzee-box-small-straight = Scala piccola
yahtzee-box-large-straight = Scala grande
yahtzee-box-yahtzee = Yahtzee
yahtzee-box-chance = Somma
yahtzee-typed-ones = uno
yahtzee-typed-twos = due
yahtzee-typed-threes = tre
yahtzee-typed-fours = quattro
yahtzee-typed-fives = cinque
yahtzee-typed-sixes = sei
yahtzee-typed-three-kind = tris
yahtzee-typed-four-kind = poker
yahtzee-typed-full-house = full
yahtzee-typed-small-straight = scala piccola
yahtzee-typed-large-straight = scala grande
yahtzee-typed-yahtzee = yahtzee
yahtzee-typed-chance = somma
yahtzee-say-keep = tieni { $dice }
yahtzee-say-keep-none = tieni nessuno

## Le regole in vigore

yahtzee-force = Regole: { $rules }.
yahtzee-force-rerolls = { $count ->
        [0] nessun rilancio
        [one] un rilancio
       *[other] { $count } rilanci
    }
yahtzee-force-upper = { $bonus ->
        [0] nessun premio
       *[other] premio di { $bonus } a quota { $at }
    }
yahtzee-force-kinds-sum = tris e poker contano tutti i dadi
yahtzee-force-kinds-face = tris e poker contano solo i dadi uguali
yahtzee-force-joker-forced = jolly obbligato, con { $bonus } per ogni yahtzee in più
yahtzee-force-joker-free = jolly libero, con { $bonus } per ogni yahtzee in più
yahtzee-force-joker-none = niente jolly

## Gioco

yahtzee-round = Turno
yahtzee-rerolls-left = Rilanci rimasti
yahtzee-row-upper = Parte alta
yahtzee-row-bonus = Premio { $bonus }
yahtzee-row-extra = Premio yahtzee
yahtzee-row-total = Totale
yahtzee-rolls = { $you ->
        [yes] Lanci:
       *[no] { $name } lancia:
    } { $dice }.
yahtzee-now-has = { $you ->
        [yes] Ora hai
       *[no] Ora { $name } ha
    } { $dice }.
yahtzee-keeps = { $you ->
        [yes] Tieni
       *[no] { $name } tiene
    } { $dice }.
yahtzee-keeps-none = { $you ->
        [yes] Rilanci
       *[no] { $name } rilancia
    } tutti e cinque i dadi.
yahtzee-five-alike = Cinque uguali!
yahtzee-joker = Cinque uguali: è un jolly!
yahtzee-scores = { $you ->
        [yes] Segni
       *[no] { $name } segna
    } { $points } nella casella { $box }, per un totale di { $total }.
yahtzee-earns-upper = È compreso il premio di { $bonus } della parte alta!
yahtzee-earns-extra = È compreso il premio di { $bonus } per uno yahtzee in più!
yahtzee-final-alone = La tabella è completa: { $total } punti.
yahtzee-final = Punteggi finali: { $totals }.
yahtzee-shared = Vittoria a pari merito: { $names }.
yahtzee-ask-keep = Tieni dei dadi o riempi una casella, per esempio «tieni { $dice }» o «{ $letter }». { $left ->
        [one] Resta un rilancio.
       *[other] Restano { $left } rilanci.
    }
yahtzee-ask-box = Riempi una casella: scrivine il nome o la lettera, per esempio «{ $letter }».
yahtzee-ask-dice = { $you ->
        [yes] Che cosa hai lanciato?
       *[no] Che cosa ha lanciato { $name }?
    } Scrivi i cinque dadi (22256), o solo il risultato (somma=17).
yahtzee-ask-new-dice = { $count ->
        [one] Scrivi il nuovo dado
       *[other] Scrivi i { $count } nuovi dadi
    }, per esempio «{ $example }».
yahtzee-form-dice = Inserisci i dadi
yahtzee-form-die = Dado { $number }
yahtzee-form-player = Giocatore

## Suggerimenti e analisi

yahtzee-prospect = { $box } ({ $chance })
yahtzee-remark-keep = punta a { $boxes }
yahtzee-remark-score = { $points ->
        [0] sacrifica la casella
       *[other] segna { $points }
    }
yahtzee-remark-bonus = segna { $points } e un premio di { $bonus }
yahtzee-remark-upper = segna { $points }, e per il premio ne servono ancora { $missing }
yahtzee-remark-bonus-lost = segna { $points } e rende irraggiungibile il premio
yahtzee-worth-chance = { $chance } di vincere
yahtzee-cost-chance = { $chance } di probabilità di vincere
yahtzee-standing-ahead = Sei avanti di { $points }
yahtzee-standing-behind = Sei indietro di { $points }
yahtzee-standing-level = Siete pari
yahtzee-plays-to-win = { $standing }. Il consiglio punta alla vittoria, e un pareggio vale la metà.
yahtzee-only-hope = { $standing }: resti in gara solo segnando { $fixed ->
        [yes] { $points }
       *[no] almeno { $points }
    } nella casella { $box }.
yahtzee-not-for-points = «{ $said }» rende in media { $gain } punti in più, ma costa { $cost } di probabilità di vincere.

## Soluzione

yahtzee-solve-expected = { $total ->
        [0] Giocando al meglio, il punteggio finale atteso è { $expected }.
       *[other] Partendo da { $total } e giocando al meglio, il punteggio finale atteso è { $expected }.
    }
yahtzee-solve-more = Aggiungi --dice 22256 per un consiglio su un lancio, o --distribution per l'istogramma del punteggio finale.
yahtzee-solve-points = Punti
yahtzee-solve-dice = { $dice }, { $left ->
        [0] senza più rilanci
        [one] con ancora un rilancio
       *[other] con ancora { $left } rilanci
    }
yahtzee-solve-moves = Il punteggio finale atteso dopo ogni mossa, dalla migliore
yahtzee-solve-chances = { $exact ->
        [yes] La probabilità di vincere dopo ogni mossa, dalla migliore
       *[no] La probabilità di vincere dopo ogni mossa: una stima, perché la fine è lontana
    }
yahtzee-solve-rival-out-of-step = Caselle piene: { $own } in --filled e { $theirs } in --rival. Un avversario che gioca dopo di te ne ha quante te; se ha giocato prima, ne ha una in più. Indica anche gli zeri.
yahtzee-solve-histogram = Il punteggio finale, giocando al meglio
yahtzee-solve-below = sotto { $score }
yahtzee-solve-above = { $score } o più
yahtzee-solve-spread = La mediana è { $median } e la deviazione standard { $deviation }. Almeno nove partite su dieci finiscono tra { $low } e { $high }; gli estremi sono { $least } e { $most }.
yahtzee-error-stopped = Il calcolo della distribuzione è stato interrotto prima della fine.
yahtzee-solve-needs-dice = Con --{ $flag } servono anche i dadi, come in --dice 22256.
yahtzee-solve-in-flag = --{ $flag } { $part }: { $cause }

## La tabella da stampare

yahtzee-row-players = Giocatori
yahtzee-row-lower = Parte bassa
yahtzee-how-upper = somma dei dadi che mostrano { $face }
yahtzee-how-bonus = con almeno { $at } nella parte alta
yahtzee-how-kind-sum = { $count } uguali: somma di tutti i dadi
yahtzee-how-kind-face = { $count } uguali: { $count } × la faccia
yahtzee-how-full-house = 3 uguali e 2 uguali: { $points }
yahtzee-how-straight = { $count } di fila: { $points }
yahtzee-how-yahtzee = 5 uguali: { $points }
yahtzee-how-chance = somma di tutti i dadi
yahtzee-how-extra = { $bonus } per ognuno dopo il primo da { $points }
yahtzee-print-joker-forced =
    Riempita la casella Yahtzee, cinque dadi uguali vanno nella casella alta della loro faccia, se è libera;
    altrimenti in una casella bassa, a punteggio pieno; altrimenti come zero in una casella alta.
yahtzee-print-joker-free =
    Riempita la casella Yahtzee, cinque dadi uguali possono andare in qualsiasi casella libera.
    Valgono come full o scala solo se la casella alta della loro faccia è già piena.

## Errori

yahtzee-error-not-a-face = «{ $given }» non è la faccia di un dado. Usa le cifre da 1 a 6.
yahtzee-error-dice-count = { $found ->
        [one] Hai indicato un dado
       *[other] Hai indicato { $found } dadi
    } invece di { $expected }.
yahtzee-error-unknown-box = «{ $given }» non è una casella. Scrivine la lettera (a–i, l–o) o il nome, come «sei» o «full».
yahtzee-error-not-an-entry = Al posto di «{ $given }» servono una casella e i suoi punti, come in somma=22.
yahtzee-no-further-yahtzee = Uno yahtzee in più vale il premio solo se nella casella Yahtzee ci sono già dei punti. Indica soltanto i punti della casella.
yahtzee-error-not-five-alike = Cinque dadi uguali non possono valere { $points } nella casella { $category }. Controlla i punti.
yahtzee-error-no-such-player = Nessun giocatore si chiama «{ $given }». Indica un nome della tabella, o il numero della sua colonna.
yahtzee-error-filled = La casella { $category } è già piena. Scegline una libera.
yahtzee-error-forced-joker = Il jolly è obbligato: deve andare in { $boxes }.
yahtzee-error-impossible-points = Nessun lancio vale { $points } nella casella { $category }. Può contenere { $possible }.
yahtzee-error-not-on-the-table = I dadi sono { $dice } e non comprendono { $named }. Indica i dadi con la loro faccia.
yahtzee-error-kept-dice-missing = Tra i dadi devono esserci quelli tenuti: { $kept }.
yahtzee-error-nothing-to-reroll = Tenendoli tutti e cinque non resta nulla da lanciare. Scegli una casella.
yahtzee-error-no-rerolls-left = I rilanci sono finiti. Scegli una casella.
yahtzee-error-sheet-full = Tutte le caselle sono piene: non resta alcun turno da giocare.
yahtzee-error-not-now = Adesso non si può. In un turno vengono prima i dadi, poi gli eventuali rilanci, poi la casella.
yahtzee-error-points-known = I dadi sono noti, e quindi anche i punti: scrivi solo la casella.
yahtzee-tap-keep = Tieni { $dice }
yahtzee-tap-worth = in media { $points } punti alla fine
