cluedo-title = Cluedo
cluedo-about = A notebook for the board game that tells you what to ask
cluedo-rules =
    This is a notebook for a game of Cluedo on a real table, for two to six players.

    One suspect, one weapon and one room are in the envelope, and the other cards are dealt. A suggestion names one of each. The others answer in seat order, and the first who can shows one card, so everyone who passes lacks all three.

    Note every turn, the other players' too. The notebook counts the deals that fit, and gives each card's share of them with each owner. It also says what to suggest, which card to show, and when to accuse.
cluedo-moves =
    Begin with the players in seat order (Anna, Bruno, Carla), then who you are, then your cards. An observer gives only the players.

    A turn is the asker, the three cards, and who answered, with the card if you saw it. First letters are enough: b pea pip din c is “Bruno asks Peacock, Pipe, Dining Room: Carla shows”. Type - if nobody answered, and ? for a card that you did not hear. Stop after the cards to be told which one to show.

    You can also type Bruno accuses Green, Knife, Kitchen: wrong (or right), Carla has Ballroom, and Bruno lacks Wrench. Before any card is named, suspects:, weapons: and rooms: list another edition's cards. face up: lists cards that nobody holds, and face down: counts those set aside unseen. nobody has Hall rules a card out of every hand.
cluedo-preset-classic = The classic deck, unless the log lists another
cluedo-flag-file = The log of a game, or - for standard input
cluedo-flag-explain = Give the lines behind each certainty
cluedo-command-explain = :explain – say which entries prove each certain card; with a card and a player (:explain Rope, Anna), that cell; with a room, what to ask there
cluedo-command-rename = :rename OLD, NEW – give a player or a card another name
cluedo-command-save = :save – write the log to cluedo.txt, or to the file you name
cluedo-unit-bits = bits
cluedo-unit-cards = cards

# The notation and the classic cards' names come from the reader of logs, so that all that is shown can be typed.
cluedo-either = { "english" ->
    [english] { $english }
   *[italian] { $italian }
}

## News

cluedo-opening = A notebook for the game on your table. The first letters of a name are enough.

## The table

cluedo-stat-envelopes = Possible envelopes
cluedo-ask-players = Who plays, in seat order (Anna, Bruno, Carla)?
cluedo-ask-me = Which player are you? If you are only watching, type the first turn.
cluedo-ask-hand = Which cards do you hold? Their first letters are enough.
cluedo-ask-turn = Type the asker, the three cards, and who answered or - ({ $example }). Add the card if you saw it.
cluedo-ask-answer = Who answered? Add the card if you saw it, or type - for nobody.
cluedo-ask-face-down = Two people play with some cards set aside face down. How many?
cluedo-ask-sizes = How many cards does each hold?
cluedo-stat-accuse = Accuse now
cluedo-face-down = Face down
cluedo-form-players = These are the players
cluedo-form-hand = Your cards
cluedo-form-sizes = Cards each
cluedo-form-edition = My box has { $come }, not { $gone }
cluedo-form-face-up = Cards face up
cluedo-form-watching = I am only watching
cluedo-form-suggestion = Suggestion
cluedo-form-accusation = Accusation
cluedo-form-fact = Seen by chance
cluedo-field-names = Names
cluedo-field-new-name = New name
cluedo-field-size = { $name } holds
cluedo-field-player = Player
cluedo-field-asker = Who asks?
cluedo-field-card = Card
cluedo-field-fact = Has or lacks
cluedo-field-verdict = Result
cluedo-field-kind = { $kind ->
    [suspect] Suspect
    [weapon] Weapon
   *[room] Room
}
cluedo-not-heard = Not heard
cluedo-nobody = Nobody
cluedo-wrong = Wrong
cluedo-right = Right
cluedo-has = has
cluedo-lacks = lacks
cluedo-tool-explain = Explain the certainties
cluedo-tool-save = Save the log
cluedo-tool-rename-player = Rename a player
cluedo-tool-rename-card = Rename a card
cluedo-because = { $fact }. This follows from:
cluedo-not-with = { $name } does not have { $card }
cluedo-not-in-envelope = The envelope does not hold { $card }
cluedo-in-some-deals = { $fact } in { $share } of the deals that fit.
cluedo-best-in-room = { $room }: the best question is { $cards }.

## Advice

cluedo-bits = { $bits } bits
cluedo-worth-nothing = nothing more to learn
cluedo-reveals = Reveals
cluedo-by-room = { $exact ->
    [yes] Suggest { $best }. The best in each room:
   *[no] Suggest { $best }. The best in each room, by an estimate:
}
cluedo-by-room-in-brief = By room: { $rooms }.
cluedo-in-room = { $cards } ({ $rooms })
cluedo-accuse-now = Accuse now: it is { $cards }.
cluedo-accuse-later = Do not accuse yet: the best guess, { $cards }, is right in { $share } of the deals.
cluedo-if-it-reaches-you = If nobody answers before you, give the first of these answers.
cluedo-show-again = Show these again when you can

## Solving

cluedo-solved-at = The envelope was certain after line { $line }.
cluedo-conflict = With the cards dealt as stated, these lines cannot all be true; without any one they can
cluedo-quoted = Line { $line }: { $text }
cluedo-cited-lines = What those lines say
cluedo-by-lines = { $fact }, by { $count ->
    [1] line
   *[other] lines
} { $numbers }.
cluedo-by-entries = { $fact }, by { $count ->
    [1] entry
   *[other] entries
} { $numbers }.

## Errors

cluedo-one-card = That would leave one card of its kind. List them all, or use “rename” to change one name.
cluedo-nothing-to-rename = There is no player or card “{ $given }”. Give the whole name.
cluedo-error-two-names = “{ $usual }” and “{ $other }” both appear. Most boxes have them as one card, and some as two. Keep to one name or, if your box has both, list its cards at the start (“rooms:” or “suspects:”).
cluedo-error-two-players = Two people play with some cards set aside unseen. Say how many, as in “face down: 4”, or check the commas between the names.
cluedo-error-face-down-count = “{ $text }” is not a number of cards. Write it as in “face down: 4”.
cluedo-error-full-table = Cards can lie face down with up to five players. Remove that line.
cluedo-error-not-a-line = Cannot read “{ $text }”.
cluedo-error-line-form = A line begins with players:, me:, hand:, face up:, suspects:, weapons: or rooms:, or with a player who asks, accuses, has or lacks.
cluedo-error-not-a-turn = Type the asker, a suspect, a weapon, a room, and who answered (- for nobody).
cluedo-error-not-an-answer = After the cards, put a colon and the answer: “Bruno shows”, “Bruno shows Rope”, “nobody”, or “?” if it is still to come.
cluedo-error-not-a-verdict = After the cards of an accusation, put “: wrong” or “: right”.
cluedo-error-not-one-of-each = Name one suspect, one weapon and one room, with commas between them. In a suggestion, ? is a card that was not heard.
cluedo-error-no-cards = Name at least one card.
cluedo-error-unknown = There is no { $wanted ->
    [player] player
    [suspect] suspect
    [weapon] weapon
    [room] room
   *[card] card
} “{ $name }”.
cluedo-error-ambiguous = “{ $name }” could be { $names }. Type more of it.
cluedo-error-bad-name = “{ $name }” cannot be a name. Use up to { $limit } characters, without , : # ( ) ? or a keyword such as “has” or “nobody”.
cluedo-error-twice = “{ $name }” is listed twice. Remove or rename one.
cluedo-error-bad-size = Cannot read the hand size in “{ $text }”. Write it as in “Anna (6)”.
cluedo-error-no-players = The players are missing. List them in seat order, as in “players: Anna, Bruno, Carla”.
cluedo-error-player-count = The game takes 2 to 6 players, not { $count }. Put commas between their names.
cluedo-error-too-many-cards = A deck may have at most { $limit } cards.
cluedo-error-hand-sizes = The hands must add up to the { $dealt } cards that are dealt, with at least one each. Check the sizes after the players' names, and list any cards left over with “face up:”.
cluedo-error-hand-length = This hand should have { $expected } cards, not { $listed }. List them all; if the deal was different, give its sizes as in “Anna (6)”, or the cards left over with “face up:”.
cluedo-error-all-face-up = Every card of one kind is face up, which leaves none for the envelope. Check the list.
cluedo-error-hand-without-me = Whose hand is it? Say who you are, as in “me: Anna”.
cluedo-error-repeated = This was given already, at number { $first }. Change it there.
cluedo-error-late-deck = An edition's cards must be listed before any card is named.
cluedo-error-own-suggestion = Nobody answers their own suggestion. Name another player, or “nobody”.
cluedo-error-not-asked = “{ $name }” was not asked for, so it cannot have been shown. Name one of the three cards, or leave it out.
cluedo-error-too-hard = This position is too large to count: it takes more than { $limit } states. Your own hand, or more turns, will make it smaller.
cluedo-narrows = divides the possibilities by about { $times }
