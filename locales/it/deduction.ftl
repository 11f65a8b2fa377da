deduction-suspects = Sospettati
deduction-weapons = Armi
deduction-rooms = Stanze
deduction-envelope = Busta
deduction-face-up = { $card } (scoperta)
deduction-field-card = Carta { $number }
deduction-no-card = nessuna

deduction-murderer = Assassino: { $cards }.
deduction-weapon = Arma: { $cards }.
deduction-room = Stanza: { $cards }.
deduction-still-open = ancora da scoprire ({ $count } possibilità)
deduction-deduced = Deduzione: { $places }.
deduction-no-deal = Nessuna distribuzione delle carte è compatibile.
deduction-notebook = { $deals ->
    [1] Taccuino: l'unica distribuzione compatibile
   *[other] Taccuino: quote delle { $deals } distribuzioni compatibili
}
deduction-likeliest = { $all ->
    [yes] Le { $count } buste possibili
   *[no] Le più probabili fra { $count } buste possibili
}

deduction-in-envelope = La busta contiene { $cards }
deduction-in-envelope-midway = la busta contiene { $cards }
deduction-with-player = { $name } ha { $cards }
deduction-reasons = Che cosa è certo, e perché
deduction-by-the-rules = { $fact }, già per come si danno le carte.
deduction-nothing-certain = Non si può ancora dedurre nulla di certo.

deduction-worth-showing = { $seen ->
    [yes] l'ha già vista
   *[no] svela una carta nuova
}
