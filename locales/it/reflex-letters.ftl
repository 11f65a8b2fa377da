reflex-letters-title = Lettere al volo
reflex-letters-about = Batti ogni lettera appena compare
reflex-letters-rules =
    Le lettere compaiono a intervalli casuali, finché non ti fermi, e ognuna va battuta subito. Un tasto in ritardo, un tasto sbagliato, nessun tasto o un tasto prima della lettera contano come un solo errore per quel segnale.

    Il numero e la percentuale degli errori restano sempre in vista.
reflex-letters-moves = Batti la lettera che compare, maiuscola o minuscola, senza Invio. Esc termina la prova.
reflex-letters-preset-classic = 0,5 s per ogni lettera
reflex-letters-preset-relaxed = 1,5 s per ogni lettera
reflex-letters-title-classic = classico
reflex-letters-title-relaxed = con calma
reflex-letters-flag-count = Termina dopo questo numero di lettere
reflex-letters-flag-window-ms = Il tempo concesso per una lettera, in millisecondi
reflex-letters-flag-min-gap-ms = L'attesa più breve per una lettera, in millisecondi
reflex-letters-flag-max-gap-ms = L'attesa più lunga per una lettera, in millisecondi
reflex-letters-flag-flash = Mostra un lampo a ogni lettera

reflex-letters-task = Batti ogni lettera entro { $window } da quando compare.
