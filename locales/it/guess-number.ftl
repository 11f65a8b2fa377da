guess-number-title = Indovina il numero
guess-number-about = Trova un numero segreto, o fai trovare il tuo al computer
guess-number-rules =
    Uno ha in mente un numero intero tra due limiti, e l'altro lo trova con il minor numero di domande.

    Nella variante «alto o basso» ogni tentativo è troppo alto, troppo basso o giusto. Nella variante «sì o no» alle domande si risponde sì o no, e dire l'unico numero rimasto non conta come domanda.

    Se le risposte si contraddicono lo sai subito, e puoi correggerle.
guess-number-moves = Un tentativo è un numero: 500. Nella variante «sì o no», >50 chiede se il numero è maggiore di 50, e 50 se è proprio 50. Rispondi con alto, basso o giusto (a, b, g), oppure con sì o no (s, n).
guess-number-preset-high-low = Indovina un numero da 1 a 1000 in 15 tentativi
guess-number-preset-yes-no = Il computer indovina il tuo numero da 1 a 100
guess-number-title-high-low = alto o basso
guess-number-title-yes-no = sì o no
guess-number-flag-answers = Le risposte: troppo alto e troppo basso, o sì e no
guess-number-flag-min = Il numero più piccolo possibile
guess-number-flag-max = Il numero più grande possibile
guess-number-flag-attempts = Quanti tentativi o domande sono concessi
guess-number-flag-secret = Il numero da trovare, invece di uno a caso
guess-number-option-high-low = alto o basso
guess-number-option-yes-no = sì o no
guess-number-unit-questions = domande

guess-number-range = Il segreto è un numero intero da { $min } a { $max }.
guess-number-think = { $you ->
    [yes] Pensa un numero intero da { $min } a { $max } e tienilo per te.
   *[no] { $name } pensa un numero intero da { $min } a { $max }.
}
guess-number-opening-high-low = Ogni tentativo è troppo alto, troppo basso o giusto.
guess-number-opening-yes-no = Si risponde sì o no: { $worst ->
    [one] basta sempre una domanda
   *[other] bastano sempre { $worst } domande
}.
guess-number-limit = { $attempts ->
    [one] C'è un solo tentativo.
   *[other] I tentativi sono { $attempts }.
}
guess-number-drawn = Il computer ha scelto il suo numero.
guess-number-is = È { $number }?
guess-number-above = È maggiore di { $number }?
guess-number-reply = { $reply ->
    [high] TROPPO ALTO
    [low] TROPPO BASSO
    [correct] GIUSTO
    [yes] Sì.
   *[no] No.
}
guess-number-button = { $reply ->
    [high] Troppo alto
    [low] Troppo basso
    [correct] Giusto
    [yes] Sì
   *[no] No
}
guess-number-say = { $reply ->
    [high] alto
    [low] basso
    [correct] giusto
    [yes] sì
   *[no] no
}
guess-number-say-above = maggiore di { $number }
guess-number-none-fits = Nessun numero è compatibile con tutte le risposte.
guess-number-found-attempts = { $you ->
    [yes] Hai indovinato
   *[no] { $name } ha indovinato
} { $number } in { $count ->
    [one] un tentativo
   *[other] { $count } tentativi
}!
guess-number-found-questions = { $you ->
    [yes] Hai indovinato
   *[no] { $name } ha indovinato
} { $number } con { $count ->
    [one] una domanda
   *[other] { $count } domande
}!
guess-number-lost = { $you ->
    [yes] Hai
   *[no] { $name } ha
} finito i tentativi.
guess-number-lost-secret = { guess-number-lost } Il numero era { $number }.

guess-number-stat-attempts = Tentativi usati
guess-number-stat-questions = Domande
guess-number-used-of = { $used } su { $limit }
guess-number-the-secret = Il numero segreto
guess-number-left = { $count ->
    [one] Resta solo { $least }.
   *[other] Restano { $count } numeri, da { $least } a { $greatest }.
}
guess-number-prompt-guess = Che numero provi?
guess-number-prompt-question = Che cosa chiedi? Scrivi >{ $example } per «è maggiore di { $example }?», o un numero per indovinarlo.
guess-number-prompt-name = Di' il numero: non conta come domanda.
guess-number-prompt-high-low = Il tentativo è { $number }: è alto, basso o giusto?
guess-number-prompt-yes-no = { $question } (sì o no)

guess-number-remark-last = dice l'unico numero rimasto
guess-number-remark-useless = non rivela niente di nuovo
guess-number-remark-leaves = lascia al massimo { $count ->
    [one] un numero
   *[other] { $count } numeri
}
guess-number-hint = Sono ancora possibili { $count } numeri. Dimezzandoli ogni volta { $worst ->
    [one] basta un'altra domanda
   *[other] bastano altre { $worst } domande
}.

guess-number-solve-method = Da { $min } a { $max }: prova sempre il numero a metà tra quelli ancora possibili, cominciando da { $first }.
guess-number-solve-cost = Domande: { $worst } nel caso peggiore, { $mean } in media, { $total } in totale su tutti i numeri. Nessun metodo ne usa meno.
guess-number-solve-within = Con il limite di { $attempts }, ne trova { $found } su { $secrets }.
guess-number-solve-histogram = Quanti numeri per ogni numero di domande

guess-number-error-empty-range = --min ({ $min }) è maggiore di --max ({ $max }). Abbassa il primo o alza il secondo.
guess-number-error-too-large = I numeri arrivano a 10^18. Abbassa --max.
guess-number-error-no-attempts = --attempts deve essere almeno 1.
guess-number-error-secret = --secret deve essere un numero intero da { $min } a { $max }.
guess-number-error-not-in-range = Scrivi un numero intero da { $min } a { $max }.
guess-number-error-not-a-question = Scrivi >N oppure solo N, dove N è un numero intero da { $min } a { $max }.
guess-number-error-repeated = È già stato chiesto. Prova un altro numero.
guess-number-error-not-high-or-low = Rispondi alto se il tentativo è troppo alto, basso se è troppo basso, oppure giusto.
guess-number-error-not-yes-or-no = Rispondi sì o no.
guess-number-error-not-now = Questa mossa non si può fare adesso.
