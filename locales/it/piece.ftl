piece-empty = vuota
piece-nothing = niente
piece-cross = X
piece-nought = O
piece-ship = nave
piece-miss = acqua
piece-hit = colpito
piece-hit-on = colpita una nave da { $length }
piece-sunk = affondato
piece-lit = { $number } segnato
piece-row = Riga { $row }
piece-no-marks = nessun segno
piece-right = posto giusto
piece-misplaced = posto sbagliato
piece-absent = assente
piece-secret = Codice segreto: { $code }
piece-die = { $face ->
        [1] uno
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
       *[6] sei
    }
piece-card = { $rank ->
        [A] asso
        [J] fante
        [F] fante
        [C] cavallo
        [Q] donna
        [K] re
        [R] re
       *[other] { $rank }
    } di { $suit }
piece-face-down = { $count ->
        [one] 1 carta
       *[other] { $count } carte
    }
piece-suit-hearts = cuori
piece-suit-diamonds = quadri
piece-suit-clubs = fiori
piece-suit-spades = picche
piece-suit-coins = denari
piece-suit-cups = coppe
piece-suit-swords = spade
piece-suit-batons = bastoni
piece-matches = { $count ->
        [0] nessun fiammifero
        [one] 1 fiammifero
       *[other] { $count } fiammiferi
    }
piece-blank = vuoto
piece-wrong-letters = Non ci sono: { $letters }
piece-figure = Il disegno è al passo { $stage } di { $stages }
piece-ring = Nel cerchio: { $people }
piece-ring-count = Nel cerchio ci sono { $count } persone
piece-dollar = dollaro
piece-exclamation = punto esclamativo
piece-star = asterisco
piece-question = punto interrogativo
piece-space = spazio
piece-hyphen = trattino
piece-apostrophe = apostrofo
piece-offer = varrebbe { $value }
piece-yes-mark = SÌ
piece-yes = sì
piece-no = no
piece-colour-red = rosso
piece-colour-blue = blu
piece-colour-green = verde
piece-colour-yellow = giallo
piece-colour-violet = viola
piece-colour-orange = arancione
piece-colour-cyan = azzurro
piece-colour-pink = rosa
piece-colour-white = bianco
piece-colour-brown = marrone
piece-colour-black = nero
piece-colour-grey = grigio
