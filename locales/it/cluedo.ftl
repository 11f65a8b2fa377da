cluedo-title = Cluedo
cluedo-about = Un taccuino per il gioco in scatola, che sa cosa chiedere
cluedo-rules =
    Questo è un taccuino per una partita di Cluedo a un tavolo vero, da due a sei giocatori.

    Nella busta ci sono un sospettato, un'arma e una stanza; le altre carte vengono distribuite. Un'ipotesi nomina una carta per tipo. Gli altri rispondono in ordine di posto e il primo che può mostra una carta: chi passa, quindi, non ne ha nessuna delle tre.

    Annota ogni turno, anche quelli degli altri. Il taccuino conta le distribuzioni compatibili e dice, per ogni carta, in quante sta con ciascuno. Ti dice anche quale ipotesi fare, quale carta mostrare e quando accusare.
cluedo-moves =
    Comincia dai giocatori in ordine di posto (Anna, Bruno, Carla), poi di' chi sei e quali carte hai. Chi osserva soltanto indica solo i giocatori.

    Un turno è chi chiede, le tre carte e chi ha risposto, con la carta se l'hai vista. Bastano le prime lettere: b pea tub pra c è «Bruno chiede Peacock, Tubo, Sala da pranzo: Carla mostra». Scrivi - se nessuno ha risposto, e ? per una carta che non hai sentito. Fermati dopo le carte per sapere quale mostrare.

    Puoi anche scrivere Bruno accusa Green, Pugnale, Cucina: sbagliato (oppure giusto), Carla ha Serra e Bruno non ha Corda. Prima di nominare una carta, sospettati:, armi: e stanze: elencano le carte di un'altra edizione. scoperte: elenca le carte che non sono di nessuno. coperte: dice quante ne restano da parte senza essere viste. nessuno ha Ingresso esclude una carta da tutte le mani.
cluedo-preset-classic = Il mazzo classico, se il diario non ne elenca un altro
cluedo-flag-file = Il diario di una partita, o - per lo standard input
cluedo-flag-explain = Indica le righe da cui segue ogni certezza
cluedo-command-explain = :spiega – dice quali voci dimostrano ogni carta certa; con una carta e un giocatore (:spiega Corda, Anna) spiega quella casella; con una stanza, che cosa chiedervi
cluedo-command-rename = :rinomina VECCHIO, NUOVO – cambia il nome di un giocatore o di una carta
cluedo-command-save = :salva – scrive il diario in cluedo.txt, o nel file che indichi
cluedo-unit-bits = bit
cluedo-unit-cards = carte

# The notation and the classic cards' names come from the reader of logs, so that all that is shown can be typed.
cluedo-either = { "italian" ->
    [english] { $english }
   *[italian] { $italian }
}

## News

cluedo-opening = Un taccuino per la partita sul tuo tavolo. Di ogni nome bastano le prime lettere.

## The table

cluedo-stat-envelopes = Buste possibili
cluedo-ask-players = Chi gioca, in ordine di posto (Anna, Bruno, Carla)?
cluedo-ask-me = Chi sei tu? Se osservi soltanto, scrivi il primo turno.
cluedo-ask-hand = Quali carte hai? Bastano le prime lettere.
cluedo-ask-turn = Scrivi chi chiede, le tre carte e chi ha risposto, oppure - ({ $example }). Aggiungi la carta se l'hai vista.
cluedo-ask-answer = Chi ha risposto? Aggiungi la carta se l'hai vista, oppure scrivi - per nessuno.
cluedo-ask-face-down = In due si gioca con alcune carte coperte, messe da parte. Quante sono?
cluedo-ask-sizes = Quante carte ha ciascuno?
cluedo-stat-accuse = Accusa subito
cluedo-face-down = Coperte
cluedo-form-players = Ci siamo tutti
cluedo-form-hand = Le tue carte
cluedo-form-sizes = Carte a testa
cluedo-form-edition = Nella mia scatola c'è { $come }, non { $gone }
cluedo-form-face-up = Carte scoperte
cluedo-form-watching = Guardo soltanto
cluedo-form-suggestion = Ipotesi
cluedo-form-accusation = Accusa
cluedo-form-fact = Vista per caso
cluedo-field-names = Nomi
cluedo-field-new-name = Nuovo nome
cluedo-field-size = { $name } ne ha
cluedo-field-player = Giocatore
cluedo-field-asker = Chi chiede?
cluedo-field-card = Carta
cluedo-field-fact = Ha o non ha
cluedo-field-verdict = Esito
cluedo-field-kind = { $kind ->
    [suspect] Sospettato
    [weapon] Arma
   *[room] Stanza
}
cluedo-not-heard = Non ho sentito
cluedo-nobody = Nessuno
cluedo-wrong = Sbagliata
cluedo-right = Giusta
cluedo-has = ha
cluedo-lacks = non ha
cluedo-tool-explain = Spiega le certezze
cluedo-tool-save = Salva il diario
cluedo-tool-rename-player = Rinomina un giocatore
cluedo-tool-rename-card = Rinomina una carta
cluedo-because = { $fact }. Lo dimostrano queste voci:
cluedo-not-with = { $name } non ha { $card }
cluedo-not-in-envelope = La busta non contiene { $card }
cluedo-in-some-deals = { $fact }: { $share } delle distribuzioni possibili.
cluedo-best-in-room = { $room }: conviene chiedere { $cards }.

## Advice

cluedo-bits = { $bits } bit
cluedo-worth-nothing = nient'altro da scoprire
cluedo-reveals = Rivela
cluedo-by-room = { $exact ->
    [yes] Chiedi { $best }. Il meglio in ogni stanza:
   *[no] Chiedi { $best }. Il meglio in ogni stanza, secondo una stima:
}
cluedo-by-room-in-brief = Per stanza: { $rooms }.
cluedo-in-room = { $cards } ({ $rooms })
cluedo-accuse-now = Accusa subito: { $cards }.
cluedo-accuse-later = Non accusare ancora: l'accusa migliore, { $cards }, è giusta solo in una parte delle distribuzioni ({ $share }).
cluedo-if-it-reaches-you = Se nessuno risponde prima di te, dai la prima di queste risposte.
cluedo-show-again = Quando puoi, mostra di nuovo queste

## Solving

cluedo-solved-at = La busta era certa dopo la riga { $line }.
cluedo-conflict = Con le carte date così, queste righe non possono essere tutte vere; basta toglierne una
cluedo-quoted = Riga { $line }: { $text }
cluedo-cited-lines = Che cosa dicono quelle righe
cluedo-by-lines = { $fact }, per { $count ->
    [1] la riga
   *[other] le righe
} { $numbers }.
cluedo-by-entries = { $fact }, per { $count ->
    [1] la voce
   *[other] le voci
} { $numbers }.

## Errors

cluedo-one-card = Resterebbe una sola carta di quel tipo. Elencale tutte, oppure usa «rinomina» per cambiare un nome.
cluedo-nothing-to-rename = Non c'è un giocatore né una carta «{ $given }». Scrivi il nome per intero.
cluedo-error-two-names = Compaiono sia «{ $usual }» sia «{ $other }». In quasi tutte le scatole sono la stessa carta, in alcune sono due. Usa sempre lo stesso nome oppure, se la tua le ha entrambe, elenca all'inizio le sue carte («stanze:» o «sospettati:»).
cluedo-error-two-players = In due si gioca con alcune carte coperte. Indica quante, per esempio «coperte: 4», oppure controlla le virgole tra i nomi.
cluedo-error-face-down-count = «{ $text }» non è un numero di carte. Scrivi per esempio «coperte: 4».
cluedo-error-full-table = Le carte coperte sono possibili fino a cinque giocatori. Togli quella riga.
cluedo-error-not-a-line = Non riesco a leggere «{ $text }».
cluedo-error-line-form = Una riga comincia con giocatori:, io:, mano:, scoperte:, sospettati:, armi: o stanze:, oppure con un giocatore che chiede, accusa, ha o non ha.
cluedo-error-not-a-turn = Scrivi chi chiede, un sospettato, un'arma, una stanza e chi ha risposto (- per nessuno).
cluedo-error-not-an-answer = Dopo le carte metti i due punti e la risposta: «Bruno mostra», «Bruno mostra Corda», «nessuno», oppure «?» se deve ancora arrivare.
cluedo-error-not-a-verdict = Dopo le carte di un'accusa metti «: sbagliato» oppure «: giusto».
cluedo-error-not-one-of-each = Nomina un sospettato, un'arma e una stanza, separati da virgole. In un'ipotesi, ? è una carta che non hai sentito.
cluedo-error-no-cards = Nomina almeno una carta.
cluedo-error-unknown = Non c'è { $wanted ->
    [player] nessun giocatore
    [suspect] nessun sospettato
    [weapon] nessun'arma
    [room] nessuna stanza
   *[card] nessuna carta
} «{ $name }».
cluedo-error-ambiguous = «{ $name }» può essere { $names }. Scrivi qualche lettera in più.
cluedo-error-bad-name = «{ $name }» non può essere un nome. Usa al massimo { $limit } caratteri, senza , : # ( ) ? né parole chiave come «ha» o «nessuno».
cluedo-error-twice = «{ $name }» compare due volte. Togline uno, o cambiagli nome.
cluedo-error-bad-size = Non riesco a leggere il numero di carte in «{ $text }». Scrivilo come in «Anna (6)».
cluedo-error-no-players = Mancano i giocatori. Elencali in ordine di posto, come in «giocatori: Anna, Bruno, Carla».
cluedo-error-player-count = I giocatori devono essere da 2 a 6, non { $count }. Separa i nomi con le virgole.
cluedo-error-too-many-cards = Un mazzo può avere al massimo { $limit } carte.
cluedo-error-hand-sizes = Le mani devono contenere in tutto le { $dealt } carte distribuite, con almeno una a testa. Controlla i numeri dopo i nomi, ed elenca le carte avanzate con «scoperte:».
cluedo-error-hand-length = Questa mano dovrebbe avere { $expected } carte, non { $listed }. Elencale tutte; se sono state date in un altro modo, indica quante come in «Anna (6)», o le carte avanzate con «scoperte:».
cluedo-error-all-face-up = Tutte le carte di un tipo sono scoperte, e non ne resta nessuna per la busta. Controlla l'elenco.
cluedo-error-hand-without-me = Di chi è questa mano? Di' chi sei, come in «io: Anna».
cluedo-error-repeated = È già stato indicato, al numero { $first }. Cambialo lì.
cluedo-error-late-deck = Le carte di un'edizione vanno elencate prima di nominarne una.
cluedo-error-own-suggestion = Non si risponde alla propria ipotesi. Indica un altro giocatore, oppure «nessuno».
cluedo-error-not-asked = «{ $name }» non è fra le carte chieste, quindi non è la carta mostrata. Indica una delle tre, oppure non indicarla.
cluedo-error-too-hard = Questa posizione è troppo grande da contare: richiede più di { $limit } stati. La tua mano, o altri turni, la renderanno più piccola.
cluedo-narrows = divide le possibilità per circa { $times }
