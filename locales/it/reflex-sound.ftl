reflex-sound-title = Reagisci al suono
reflex-sound-about = Premi un tasto appena senti il suono
reflex-sound-rules =
    I suoni arrivano a intervalli casuali, e a ognuno deve seguire subito un tasto. Un tasto in ritardo, nessun tasto o un tasto prima del suono contano come un solo errore per quel segnale.

    Alla fine vedi la percentuale di errori e i tuoi tempi di reazione.
reflex-sound-moves = A ogni suono premi la barra spaziatrice o una lettera. Esc interrompe la prova. Se non senti il suono, aggiungi --flash.
reflex-sound-preset-classic = Dieci suoni, con 0,3 s per ciascuno
reflex-sound-preset-relaxed = Dieci suoni, con 0,6 s per ciascuno
reflex-sound-title-classic = classico
reflex-sound-title-relaxed = con calma
reflex-sound-flag-count = Quanti sono i suoni
reflex-sound-flag-window-ms = Il tempo concesso per il tasto, in millisecondi
reflex-sound-flag-min-gap-ms = L'attesa più breve per un suono, in millisecondi
reflex-sound-flag-max-gap-ms = L'attesa più lunga per un suono, in millisecondi
reflex-sound-flag-flash = Mostra un lampo a ogni suono

reflex-sound-task = Premi un tasto entro { $window } da ogni suono, e mai prima.
