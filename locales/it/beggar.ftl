beggar-title = Ruba mazzetto
beggar-about = Nessuna decisione, e partite che non finiscono mai
beggar-rules =
    Il computer gioca per entrambi. A e B ricevono metà mazzo a testa, coperto, e a turno scoprono la prima carta su una pila. Comincia A.

    Una carta di penalità obbliga l'avversario a pagare altrettante carte. Nel mazzo italiano l'asso, il 2 e il 3 costano il loro numero; in quello francese fante, donna, re e asso costano 1, 2, 3 e 4. Se tra le carte pagate esce una penalità, il debito passa all'altro. Quando un debito è saldato con sole carte lisce, il creditore mette la pila sotto il suo mazzetto e riparte.

    Perde chi deve scoprire una carta e non ne ha, o resta senza dopo una presa. Alcune partite non finiscono mai: il gioco si ferma appena una posizione si ripete.

    È il gioco noto come cavacamicia. L'esercizio lo chiama ruba mazzetto, ma non è l'omonimo gioco in cui si prendono le carte dal tavolo.
beggar-moves = Non c'è nulla da decidere: ogni passo gioca una presa. Per scegliere le carte usa --deal A/B, a partire da quelle in cima: 0123 per 40 carte, -JQKA per 52.

beggar-preset-italian = 40 carte; le penalità sono l'asso, il 2 e il 3
beggar-preset-french = 52 carte; J, Q, K e A costano 1, 2, 3 e 4
beggar-title-italian = mazzo italiano
beggar-title-french = mazzo francese
beggar-flag-deck = Il mazzo: 40 carte italiane o 52 francesi
beggar-flag-deal = I due mazzetti dall'alto, con 0123 o -JQKA
beggar-flag-search = Gioca molte partite a caso, cercando le più lunghe
beggar-flag-games = Le partite dell'intera ricerca (se manca, un milione)
beggar-flag-seed = In quale serie di partite cercare (0, se non indicato)
beggar-flag-shard = Gioca solo la parte I di N, contando da 1
beggar-flag-skip = Partite da saltare, per riprendere una ricerca
beggar-option-italian = italiano
beggar-option-french = francese

## Gioco

beggar-opening-italian = 40 carte. L'asso costa una carta, il 2 ne costa due e il 3 tre.
beggar-opening-french = 52 carte. Il fante costa una carta, la donna due, il re tre e l'asso quattro.
beggar-dealt = A e B hanno { $count } carte a testa. Comincia A.
beggar-hand = Giocatore { $side }
beggar-pile = La presa
beggar-tricks = Prese
beggar-cards = Carte giocate
beggar-next = Prossima presa
beggar-trick = Presa { $number }. { $cards }.
beggar-takes = { $side } prende { $count } carte. A ne ha { $a }, B ne ha { $b }.
beggar-length = { $cards } carte e { $tricks ->
        [one] una presa
       *[other] { $tricks } prese
    }
beggar-won = Vince { $winner }: { $loser } resta senza carte dopo { $length }.
beggar-endless = Questa partita non finisce mai: dopo { $start }, si ripetono per sempre le stesse { $period }.
beggar-endless-at-once = Questa partita non finisce mai: fin dall'inizio si ripetono per sempre le stesse { $period }.
beggar-the-deal = Per rivederla: --deal { $deal }

## Ricerca

beggar-searched = { $games ->
        [one] Giocata una partita
       *[other] Giocate { $games } partite
    } con { $size } carte, dal seme { $seed }.
beggar-averages = Una partita dura in media { $mean } carte. Vittorie di A: { $wins } ({ $share }).
beggar-histogram = Partite per numero di carte giocate
beggar-or-more = { $cards } o più
beggar-longest = La partita più lunga è durata { $length }:
beggar-endless-found = { $count ->
        [0] Nessuna partita infinita.
        [one] Una partita non finisce mai:
       *[other] { $count } partite non finiscono mai:
    }
beggar-stopped = La ricerca è stata interrotta prima della fine. Per giocare le partite che restano:

## Errori

beggar-error-not-a-deal = Servono due mazzetti separati da una barra, dall'alto in basso: 0123 per 40 carte, -JQKA per 52.
beggar-error-unknown-card = «{ $card }» non è una carta. Scrivi 0 o - per una carta liscia, 1 2 3 o J Q K A per le penalità.
beggar-error-hand-sizes = I mazzetti hanno { $a } e { $b } carte. Ne servono 20 a testa, oppure 26.
beggar-error-not-in-deck = Il mazzo di { $size } carte non ha «{ $card }». Usa 0, 1, 2 e 3.
beggar-error-not-four-of-a-rank = Le carte «{ $card }» sono { $found }. Un mazzo ne ha 4 per ogni penalità.
beggar-error-not-now = Questa mossa non si può fare adesso.
beggar-error-deal-and-search = --deal gioca una sola partita, mentre --{ $flag } riguarda una ricerca. Togli uno dei due.
beggar-error-shard = «{ $given }» non indica una parte. Scrivi I/N con I da 1 a N, come in --shard 2/8.
beggar-error-skip = --skip può valere al massimo { $games }, le partite di questa ricerca o di questa parte.
