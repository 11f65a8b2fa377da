deduction-suspects = Suspects
deduction-weapons = Weapons
deduction-rooms = Rooms
deduction-envelope = Envelope
deduction-face-up = { $card } (face up)
deduction-field-card = Card { $number }
deduction-no-card = none

deduction-murderer = Murderer: { $cards }.
deduction-weapon = Weapon: { $cards }.
deduction-room = Room: { $cards }.
deduction-still-open = still open ({ $count } are possible)
deduction-deduced = Deduced: { $places }.
deduction-no-deal = No deal fits.
deduction-notebook = { $deals ->
    [1] Notebook: the only deal that fits
   *[other] Notebook: shares of the { $deals } deals that fit
}
deduction-likeliest = { $all ->
    [yes] The { $count } possible envelopes
   *[no] The likeliest of { $count } possible envelopes
}

deduction-in-envelope = The envelope holds { $cards }
deduction-in-envelope-midway = the envelope holds { $cards }
deduction-with-player = { $name } has { $cards }
deduction-reasons = What is certain, and why
deduction-by-the-rules = { $fact }, by the rules of dealing alone.
deduction-nothing-certain = Nothing can be deduced for certain yet.

deduction-worth-showing = { $seen ->
    [yes] they have seen it already
   *[no] shows them a new card
}
