battleship-title = Battaglia navale
battleship-daily-score = Flotta affondata in { $score } colpi.
battleship-total-cost = { $hits } centri attesi
battleship-about = Trova la flotta nascosta e affondala, colpo su colpo
battleship-rules =
    Ognuno nasconde nel proprio mare una flotta di navi diritte, in orizzontale o in verticale. Le navi non si sovrappongono mai; se possano toccarsi dipende dalle regole in vigore.

    Si sorteggia chi comincia, poi si spara un colpo a testa. Un colpo finisce in acqua, colpisce una nave oppure la affonda, e in quel caso se ne annuncia la lunghezza. Vince chi affonda per primo la flotta avversaria. Un colpo su una casella già provata viene rifiutato e non costa nulla.

    Tra le opzioni ci sono le varianti più diffuse: chi colpisce spara ancora, si dichiara la nave a ogni colpo, oppure non si dichiarano le navi affondate.

    Da soli, si affonda una flotta nascosta con il minor numero di colpi.
battleship-moves =
    Una casella è una lettera per la colonna e un numero per la riga: si spara con E5.

    Una nave si piazza indicandone i due estremi, come A1-A5, anche più d'una per riga. «togli A1» ne ritira una, e «a caso» (o r) dispone per te tutta la flotta.

    A un tavolo vero, scrivi ogni colpo con il suo esito: «E5 acqua», «F6 colpito», «F7 affondato 2». Al posto della lunghezza va bene il nome della nave («affondato cacciatorpediniere»), e se una sola è possibile basta «colpito e affondato». Se segni anche la tua flotta, «loro E5» è il colpo dell'avversario.
battleship-preset-classic = 10 × 10, navi da 5, 4, 3, 3 e 2, che possono toccarsi
battleship-preset-no-touch = 10 × 10, dieci navi da 4 a 1, che non possono toccarsi
battleship-title-classic = classica
battleship-title-no-touch = navi distanziate
battleship-flag-size = Il lato della griglia
battleship-flag-fleet = Le lunghezze delle navi
battleship-flag-no-touch = Le navi non possono toccarsi, nemmeno in un angolo
battleship-flag-again = Chi colpisce spara ancora
battleship-flag-announce = Quando si dichiara la nave
battleship-flag-own-fleet = Segna anche la tua flotta e i colpi che riceve
battleship-flag-row-letters = Le lettere indicano le righe, come nella scatola
battleship-option-sinkings = se affonda
battleship-option-hits = ogni colpo
battleship-option-nothing = mai
battleship-flag-shots = I colpi, in ordine: 'E5:acqua F6:colpito F7:affondato2'
battleship-flag-look-ahead = Ordina le caselle anche guardando oltre il prossimo colpo
battleship-unit-priority = priorità
battleship-unit-shots = colpi attesi per finire
battleship-unit-hit-chance = probabilità di colpire

## Notizie

battleship-in-force =
    Il mare è di { $size } × { $size } caselle. { $ships ->
        [one] C'è una sola nave, da { $fleet }.
       *[other] Le navi sono da { $fleet }, e { $touching ->
            [yes] possono toccarsi.
           *[no] non possono toccarsi nemmeno in un angolo.
        }
    }
battleship-in-force-hits = A ogni colpo a segno si dichiara la lunghezza della nave.
battleship-in-force-nothing = Le navi affondate non si dichiarano.
battleship-in-force-again = Chi colpisce spara ancora.
battleship-placed = Nave piazzata in { $ship }.
battleship-removed = Nave ritirata.
battleship-hidden = La flotta è nascosta: affondala con meno colpi che puoi.
battleship-ready =
    { $you ->
        [yes] La tua flotta è pronta.
       *[no] { $name } ha schierato la flotta.
    }
battleship-first =
    { $you ->
        [yes] Vinci il sorteggio: il primo colpo è tuo.
       *[no] { $name } vince il sorteggio e spara il primo colpo.
    }
battleship-aimed = Un colpo in { $cell }.
battleship-aimed-with-names = { $cell }: portaerei 5, corazzata 4, incrociatore o sottomarino 3, cacciatorpediniere 2.
battleship-incoming = L'avversario spara in { $cell }: { $result }.
battleship-passed =
    { $theirs ->
        [yes] Tocca all'avversario.
       *[no] Tocca a te.
    }
battleship-again =
    { $you ->
        [yes] Tocca ancora a te.
       *[no] { $name } spara ancora.
    }
battleship-shot = { $cell }: { $result }.
battleship-fired =
    { $you ->
        [yes] Spari in { $cell }: { $result }.
       *[no] { $name } spara in { $cell }: { $result }.
    }
battleship-result-miss = acqua
battleship-result-hit = colpito
battleship-result-hit-on = colpito, una nave da { $length }
battleship-result-sunk = colpito e affondato, una nave da { $length }
battleship-own-fleet-sunk = L'avversario ha affondato tutta la tua flotta con { $shots ->
        [one] un solo colpo.
       *[other] { $shots } colpi.
    }
battleship-all-sunk =
    { $you ->
        [yes] Hai
       *[no] { $name } ha
    } affondato tutta la flotta con { $shots ->
        [one] un solo colpo.
       *[other] { $shots } colpi.
    }

## La scena

battleship-fleet-of = { $you ->
        [yes] La tua flotta
       *[no] La flotta di { $name }
    }
battleship-hidden-fleet = La flotta nascosta
battleship-their-fleet = La flotta avversaria
battleship-ships = Navi
battleship-to-hit = Da colpire
battleship-to-place = Da piazzare
battleship-shots = Colpi
battleship-to-sink = Da affondare
battleship-afloat = { $you ->
        [yes] Le tue a galla
       *[no] Navi di { $name }
    }
battleship-no-ships = nessuna
battleship-waiting = La battaglia comincia quando entrambe le flotte sono pronte.
battleship-ask-first-ship = Piazza una nave da { $length }, come { $example }, o premi Invio per una flotta a caso.
battleship-ask-ship = Piazza una nave da { $length }, come { $example }. «togli { $cell }» ne ritira una.
battleship-ask-room = Non c'è posto per una nave da { $length }. Ritirane una con «togli { $cell }».
battleship-ask-shot = Dove spari? Indica una casella, come { $example }.
battleship-ask-real-shot = Il tuo colpo, come { $example }, anche con l'esito: «{ $example } acqua».
battleship-ask-result = Com'è andata in { $cell }: acqua, colpito, o affondato con la lunghezza («affondato { $length }»)?
battleship-ask-named-result = Com'è andata in { $cell }: acqua, colpito o affondato? Indica il nome o la lunghezza della nave («colpito { $length }»).
battleship-ask-bare-result = Com'è andata in { $cell }: acqua o colpito?
battleship-ask-own-ship = Ricopia la tua flotta. Dov'è la tua nave da { $length }? Indica i due estremi, come { $example }.
battleship-ask-incoming = Dove ha sparato l'avversario? Indica una casella, come { $example }, o scrivi «passo» se tocca a te.
battleship-or-pass = Scrivi «passo» se tocca all'avversario.
battleship-tap-result = Com'è andata in { $cell }?
battleship-tap-own-ship = Dov'è la tua nave da { $length }?
battleship-tap-own-shot = Dove hai sparato?
battleship-tap-incoming = Dove ha sparato l'avversario?
battleship-choice-my-turn = Tocca a me
battleship-choice-their-turn = Tocca all'avversario
battleship-choice-random = Flotta a caso
battleship-choice-miss = Acqua
battleship-choice-hit = Colpito
battleship-choice-hit-on = Colpito { $length }
battleship-choice-sunk = Affondato { $length }
battleship-say-random = a caso
battleship-say-remove = togli { $cell }
battleship-say-miss = acqua
battleship-say-hit = colpito
battleship-say-incoming = loro { $cell }
battleship-say-pass = passo
battleship-say-hit-on = colpito { $length }
battleship-say-sunk = affondato { $length }

## Suggerimenti e analisi

battleship-cost = { $share } di probabilità di colpire
battleship-remark-never = non può colpire, perché lì non ci sta nessuna nave
battleship-remark-always = colpisce di sicuro
battleship-remark-seldom = non colpisce quasi mai
battleship-remark-mostly = colpisce quasi sempre
battleship-remark-one-in = colpisce 1 volta su { $tries }
battleship-remark-beside = { $remark }, accanto al colpo a segno in { $cell }
battleship-hint-placing = Lo schieramento non viene giudicato. Una flotta a caso non tradisce abitudini; chi conta le flotte prova prima il centro e per ultimi gli angoli.
battleship-hint-finish = Colpi a segno su navi forse ancora a galla: { $cells }.
battleship-hint-unannounced = Una nave colpita potrebbe essere già affondata. Per finire { $count ->
        [one] manca un colpo
       *[other] mancano { $count } colpi
    } a segno.
battleship-hint-search = La nave più corta ancora a galla è da { $length }: per trovarla basta un colpo ogni { $length } caselle lungo righe e colonne.
battleship-hint-plan = Guardando più avanti, il computer sparerebbe in { $cell }.

## solve

battleship-solve-fleets =
    { $shots ->
        [0] { $fleets ->
            [one] La flotta si può disporre in un solo modo.
           *[other] La flotta si può disporre in { $fleets } modi.
        }
       *[other] { $fleets ->
            [one] Una sola flotta è compatibile con i colpi sparati.
           *[other] { $fleets } flotte sono compatibili con i colpi sparati.
        }
    }
battleship-solve-stopped = Il conteggio è stato interrotto: queste probabilità sono stime, non dimostrate.
battleship-solve-too-hard = Un conteggio esatto supererebbe il limite di 1 GiB di memoria o di 128 bit, quindi queste probabilità sono stime. Con più colpi diventa più facile.
battleship-solve-map =
    { $exact ->
        [yes] Probabilità di colpire, in percentuale
       *[no] Probabilità stimata di colpire, in percentuale
    }
battleship-solve-best = Le caselle più probabili
battleship-solve-column-fleets = flotte
battleship-solve-look-ahead =
    { $exact ->
        [yes] Guardando avanti: ottimo dimostrato
       *[no] Guardando avanti: una stima
    }
battleship-solve-over = Tutta la flotta è affondata.
battleship-solve-shot = il colpo { $number } ({ $cell }: { $result })
battleship-solve-impossible = Nessuna flotta è compatibile con questi colpi. Il primo impossibile è { $shot }.
battleship-solve-alone = Non può essere giusto, comunque siano andati gli altri. Controllalo, e verifica che i colpi ci siano tutti e in ordine.
battleship-solve-conflict = Contraddice { $shots }: { $count ->
        [one] uno dei due è sbagliato.
       *[other] almeno uno di questi è sbagliato.
    }

## Errori

battleship-bad-fleet = «{ $given }» non è una flotta. Indica le lunghezze delle navi, come in --fleet 5,4,3,3,2.
battleship-error-size = Il lato della griglia deve andare da { $min } a { $max }.
battleship-error-lengths = Una flotta ha almeno una nave, e su questa griglia ognuna è lunga da 1 a { $size } caselle. Cambia --fleet o --size.
battleship-error-cannot-fit = Questa flotta non ci sta nella griglia. Usa meno navi o navi più corte, oppure aumenta --size.
battleship-error-too-crowded = Questa flotta è troppo fitta per la griglia: non si riesce a sorteggiarne una disposizione in modo equo. Usa meno navi o navi più corte, oppure aumenta --size.
battleship-error-not-a-move = «{ $given }» non è una mossa della battaglia navale. Un colpo si scrive come E5, una nave come A1-A5.
battleship-error-not-a-shot = «{ $given }» non è un colpo con il suo esito. Scrivilo come E5:acqua, F6:colpito o F7:affondato2.
battleship-error-sunk-without-length = Dai colpi sparati non si capisce quale nave è affondata. Indica il nome o la lunghezza, come «affondato 3».
battleship-error-hit-without-length = Con queste regole si dichiara anche la nave colpita. Indica il nome o la lunghezza, come «colpito 3».
battleship-error-length-not-announced = Con queste regole non si dichiara la nave colpita. Scrivi solo «colpito», o scegli la regola che la dichiara a ogni colpo.
battleship-error-sinking-not-announced = Con queste regole le navi affondate non si dichiarano. Scrivi solo «colpito», o scegli la regola che le dichiara.
battleship-error-their-shot-due = Indica solo la casella su cui ha sparato l'avversario, come B2: l'esito si ricava dalla tua flotta. Scrivi «passo» se tocca a te.
battleship-error-no-random-fleet = A un tavolo vero la flotta non si sorteggia. Piazza ogni nave dove l'hai messa sulla tua griglia.
battleship-error-crooked = { $one } e { $other } non sono sulla stessa riga né sulla stessa colonna. Le navi sono diritte, in orizzontale o in verticale.
battleship-error-off-board = { $cell } è fuori dalla griglia, che va da A1 a { $corner }.
battleship-error-none-to-place = Sarebbe una nave da { $length }, e non ne hai di quella lunghezza da piazzare. Contano anche le due caselle agli estremi.
battleship-error-no-such-length = La flotta non ha navi da { $length }. Controlla la lunghezza, o le regole (--fleet).
battleship-error-overlaps = Si sovrapporrebbe alla tua nave in { $ship }. Scegli un altro posto.
battleship-error-touches = Toccherebbe la tua nave in { $ship }. Lascia dell'acqua tra le navi, anche agli angoli.
battleship-error-no-ship-there = Non hai navi in { $cell }. Indica una casella della nave da ritirare.
battleship-error-repeated = In { $cell } si è già sparato. Scegli un'altra casella.
battleship-error-ship-due = Piazza una nave indicandone i due estremi, come A1-A3.
battleship-error-shot-due = Indica la casella su cui sparare: una lettera e un numero, come B2.
battleship-error-report-due = Indica l'esito del colpo in { $cell }: acqua, colpito o affondato, con la lunghezza della nave se è stata dichiarata, come «affondato 3».
battleship-error-impossible = Non può essere successo a questo punto della partita.
battleship-error-too-hard = Queste flotte sono troppo difficili da contare con esattezza.
