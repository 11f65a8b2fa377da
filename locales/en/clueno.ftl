clueno-title = Clueno
clueno-about = A pocket Cluedo: name the murderer and the weapon
clueno-rules =
    There are six suspects and six weapons. One card of each kind is sealed in the envelope. The other ten are dealt to four players: two get three cards, and two get two.

    On your turn, call a suspect and a weapon; you may call your own cards. If other players hold either, one of them, picked by chance, shows you one card. The rest see who answered, but not the card. If nobody answers, each of the two cards is yours or in the envelope.

    Instead of calling, you may accuse. Name both cards in the envelope and you win. Get it wrong and you are out, though you still answer calls.
clueno-moves =
    3 4 calls suspect 3 and weapon 4, and accuse 3 4 accuses them. To answer a call, type s for the suspect or w for the weapon.

    On a real table, type a call as asker, responder (0 for nobody), suspect and weapon: 1 2 3 4. Add s or w if you saw the card. Your cards are hand 2 s1 w3, if you are player 2. An accusation is 2 accuses 3 4 wrong, or right.
clueno-preset-classic = Six suspects, six weapons and four players
clueno-flag-hands = The size of each hand, if everybody knows them
clueno-flag-file = A file of risposta facts, or - for standard input
clueno-flag-explain = Give the calls behind each certainty
clueno-flag-count = How many exams to write
clueno-flag-unique = What the calls must fix (by default the whole deal)
clueno-flag-calls = Calls in each exam (14 by default)
clueno-flag-needs-hand-sizes = Only exams that need the rule of two or three cards each
clueno-flag-seed = Write the same exams again
clueno-flag-output = The folder for the exams and their answers
clueno-command-save = :save – write the calls so far to risposte.pl, or to the file you name
clueno-unit-envelopes = envelopes
clueno-unit-cards = cards

## Names

clueno-player = Player { $number }
clueno-card = { $suspect ->
    [yes] suspect { $number }
   *[no] weapon { $number }
}
clueno-card-title = { $suspect ->
    [yes] Suspect { $number }
   *[no] Weapon { $number }
}
clueno-code = { $suspect ->
    [yes] s{ $number }
   *[no] w{ $number }
}
clueno-a-card = a card
clueno-nobody = nobody
clueno-say-call = call { $pair }
clueno-say-accuse = accuse { $pair }
clueno-say-show = show { $card }
clueno-say-hand = hand { $player } { $cards }
clueno-say-accuses = { $player } accuses { $pair } { $right ->
    [yes] right
   *[no] wrong
}

## News

clueno-opening = One of six suspects and one of six weapons are in the envelope. Be the first to name both.
clueno-opening-assist = Type each call as you hear it, and the notebook counts the deals that still fit.
clueno-dealt = The cards are dealt.
clueno-holds = { $you ->
    [yes] You hold { $cards }.
   *[no] { $name } holds { $cards }.
}
clueno-calls = { $you ->
    [yes] You call { $cards }.
   *[no] { $name } calls { $cards }.
}
clueno-nobody-answers = Nobody answers.
clueno-shows = { $you ->
    [yes] You show { $card } to { $asker }.
   *[no] { $to_you ->
        [yes] { $name } shows you { $card }.
       *[no] { $name } shows { $card } to { $asker }.
    }
}
clueno-accuses = { $you ->
    [yes] You accuse { $cards }.
   *[no] { $name } accuses { $cards }.
}
clueno-right = { $you ->
    [yes] Right: you win!
   *[no] Right: { $name } wins.
}
clueno-wrong = { $you ->
    [yes] Wrong: you are out, but you still answer calls.
   *[no] Wrong: { $name } is out.
}
clueno-nobody-wins = Nobody wins. The envelope held { $cards }.

## The table

clueno-stat-calls = Calls
clueno-stat-turn = To play
clueno-stat-answering = Answering
clueno-hand = Your cards
clueno-notes = What has been seen
clueno-the-deal = The deal
clueno-turns = The latest turns
clueno-accusation = { $right ->
    [yes] right accusation
   *[no] wrong accusation
}
clueno-ask-turn = Call a suspect and a weapon (3 4), or accuse (accuse 3 4).
clueno-ask-show = You hold { $cards }. Which do you show to { $name } (s or w)?
clueno-ask-show-one = You must show { $card } to { $name }.
clueno-ask-entry = { $observer ->
    [yes] Type asker, responder (0 for nobody), suspect and weapon (1 2 3 4). If you are playing, give your number and cards (hand 2 s1 w3).
   *[no] Type asker, responder (0 for nobody), suspect and weapon (1 2 3 4), then s or w if you saw the card.
}
clueno-form-call = Call
clueno-form-accuse = Accuse
clueno-form-heard = Note a call
clueno-form-accusation = Note an accusation
clueno-field-suspect = Suspect
clueno-field-weapon = Weapon
clueno-field-asker = Called by
clueno-field-responder = Answered by
clueno-field-player = Player
clueno-field-shown = Card shown
clueno-field-verdict = Result
clueno-not-seen = Not seen
clueno-tool-save = Save the calls

## Advice

clueno-worth-win = a sure win
clueno-worth-envelopes = { $count } envelopes left on average
clueno-remark-accusation = is right in { $share } of the deals that fit

## Solving

clueno-solved-at = The envelope was certain after call { $call } of { $calls } (line { $line }).
clueno-unsolved = { $calls ->
    [0] The file has no calls.
    [1] One call does not settle the envelope.
   *[other] These { $calls } calls do not settle the envelope.
}
clueno-conflict = { $known ->
    [yes] With these hand sizes, these calls cannot all be true; without any one line they can
   *[no] With two or three cards each, these calls cannot all be true; without any one line they can
}
clueno-by-calls = { $fact }, by { $count ->
    [1] call
   *[other] calls
} { $numbers }.
clueno-cited-calls = What the calls say
clueno-cited = Call { $call } (line { $line }): { $heard }
clueno-heard-answer = player { $player } has { $cards }
clueno-heard-silence = { $cards } are with player { $player } or in the envelope

## Exams

clueno-exam-legend = risposta(Asker, Responder, Suspect, Weapon).
clueno-exam-call = Call { $call }: { $heard }
clueno-exams-written = Wrote { $count ->
    [1] one exam
   *[other] { $count } exams
} of { $calls } calls in { $folder }, and the answers in { $answers }. The seed was { $seed }.
clueno-exam-exists = { $file } exists already, so nothing was written. Name another folder with -o.
clueno-exam-too-short = Such an exam needs at least { $least } calls: raise --calls.

## Errors

clueno-error-hand-sizes = --hands takes two 3s and two 2s, in seat order, such as 3,3,2,2.
clueno-error-not-a-turn = Type a suspect and a weapon, each from 1 to 6, such as 3 4. To accuse them, type accuse 3 4.
clueno-error-not-a-card = Type s to show the suspect, or w to show the weapon.
clueno-error-not-an-entry = Type the asker (1 to 4), the responder (0 for nobody), the suspect and the weapon (1 to 6), such as 1 2 3 4. You can also type hand 2 s1 w3, or 2 accuses 3 4 wrong.
clueno-error-bad-deal = The cards cannot be dealt or answered like that.
clueno-error-not-called = That card was not called. Type s for the suspect that was, or w for the weapon.
clueno-error-not-held = You do not hold that card. Show the other one.
clueno-error-own-call = Nobody answers their own call: the responder is another player, or 0 for nobody.
clueno-error-nobody-showed = If nobody answered, no card was shown. Leave it out, or name the responder.
clueno-error-wrong-hand-size = That player cannot hold that many cards. List all of the hand, which has two or three.
clueno-error-second-hand = Your cards are noted already. Change them with :fix.
clueno-error-not-due = That cannot be done at this point of the game.
clueno-file-token = “{ $token }”
clueno-file-end = the end of the file
clueno-file-not-a-fact = Expected a risposta fact, but found { $found }.
clueno-file-missing = Expected “{ $symbol }”, but found { $found }.
clueno-file-value = The { $field ->
    [asker] asker
    [responder] responder
    [suspect] suspect
   *[weapon] weapon
} must be a number from { $least } to { $most }, not { $found }.
clueno-file-form = A call is written risposta(Asker, Responder, Suspect, Weapon), with a full stop after it.
clueno-file-open-comment = The comment that opens here never ends. Close it with */.
clueno-file-open-directive = The directive that begins here never ends. Close its quotes, and put a full stop after it.
clueno-file-changes-facts = The directive { $directive } could change the facts, and directives are not run here. Take it out, and write every call as a fact in this file.
clueno-file-no-calls = { $file } holds no call, so every deal is possible.
clueno-tap-call = Call { $cards }
clueno-tap-accuse = Accuse { $cards }
clueno-tap-show = Show { $card }
