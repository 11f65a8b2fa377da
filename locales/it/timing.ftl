timing-seconds = { $value } s
timing-seconds-spoken = { $value } secondi
timing-start = Comincia
timing-pace = { $count ->
    [one] C'è un solo segnale, dopo un'attesa da { $min } a { $max }.
   *[other] I segnali sono { $count }, a intervalli da { $min } a { $max }.
}
timing-pace-endless = I segnali arrivano a intervalli da { $min } a { $max }, finché non li fermi con Esc.

timing-signal = Segnale { $number }
timing-signal-letter = Segnale { $number } ({ $letter })
timing-late = errore, troppo tardi ({ $time })
timing-false-start = errore, falsa partenza
timing-wrong-key = errore, tasto sbagliato
timing-missed = errore, nessun tasto
timing-nothing = Hai smesso prima del primo segnale.
timing-summary = Errori: { $errors } su { $count } ({ $share }).
timing-times = Tempi di reazione: in media { $mean }, il migliore { $best }, il peggiore { $slowest }.

timing-stat-signals = Segnali
timing-stat-errors = Errori
timing-done-of = { $done } su { $count }
timing-errors = { $count } ({ $share })
timing-chart = Tempi di reazione

timing-error-gaps-reversed = --min-gap-ms è maggiore di --max-gap-ms. Abbassa il primo o alza il secondo.
timing-error-not-a-move = Questo gioco misura singoli tasti a partire dal segnale: non c'è niente da scrivere.
timing-error-not-now = Questa mossa non si può fare adesso.
timing-if-silent = Se questo terminale non emette suoni, gioca con --flash.
