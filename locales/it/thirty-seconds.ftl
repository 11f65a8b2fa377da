thirty-seconds-title = Trenta secondi
thirty-seconds-about = Senti passare il tempo, senza orologio
thirty-seconds-rules =
    Un suono fa partire un cronometro nascosto. Premi un tasto quando pensi che il tempo sia scaduto.

    Vedrai il tempo effettivo, il tempo presunto e la differenza. Vinci se sbagli al massimo del 5%.
thirty-seconds-moves = Premi una volta la barra spaziatrice o una lettera. Se non senti il suono, aggiungi --flash.
thirty-seconds-preset-classic = Stima 30 secondi
thirty-seconds-flag-seconds = Il tempo da stimare, in secondi
thirty-seconds-flag-flash = Mostra un lampo insieme al suono

thirty-seconds-task = Un suono fa partire un cronometro nascosto. Premi un tasto quando ti sembra che { $seconds ->
    [one] sia passato un secondo
   *[other] siano passati { $seconds } secondi
}.
thirty-seconds-false-start = Hai premuto prima del suono. Ricomincia, e conta a partire dal suono.
thirty-seconds-real = Tempo effettivo
thirty-seconds-presumed = Tempo presunto
thirty-seconds-times = Tempo effettivo: { $real }. Tempo presunto: { $presumed }.
thirty-seconds-over = Differenza: { $difference } in eccesso (hai premuto tardi).
thirty-seconds-under = Differenza: { $difference } in difetto (hai premuto presto).
thirty-seconds-exact = Nessuna differenza, al millisecondo!
thirty-seconds-verdict = { $close ->
    [yes] Sei entro il { $percent }%: hai vinto!
   *[no] Per vincere bisogna restare entro il { $percent }%.
}
