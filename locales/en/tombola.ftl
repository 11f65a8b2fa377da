tombola-title = Tombola
tombola-about = Ninety numbers, and the whole family round the table
tombola-rules =
    The numbers from 1 to 90 are drawn one at a time, never twice, and light up on the board. Each is called with its traditional name from the Neapolitan Smorfia.

    A card has three rows of five numbers. The prizes are won in order: ambo (two numbers on one row), terno (three), quaterna (four), cinquina (five) and tombola (the whole card). Every card pays its price into the pot, and each prize takes a share. Cards that win on the same number split the prize.

    Prizes on our cards, on screen or printed, are found by themselves. For a shop-bought card, the host checks the numbers and awards the prize by hand. The caller may play the board itself, as six cards.
tombola-moves =
    There is nothing to decide: draw the next number with a key. With a real bag (assist), type each number as it comes out.

    The host runs the evening with :join, :give, :return, :shout, :check, :award, :resume, :round and :totals, lets a latecomer in with :admit, and repairs a slip with :revoke, :refund or :remove.
tombola-preset-board = The caller's board alone
tombola-preset-cards = A card each, with prizes
tombola-title-board = board
tombola-title-cards = cards
tombola-flag-cards = Cards on screen for each player
tombola-flag-cards-print = Cards to print
tombola-flag-price = What a card costs each round; 0 plays for fun
tombola-flag-shares = Each prize's share of the pot, from ambo upwards
tombola-flag-rounds = How many rounds to play
tombola-flag-tombolino = The second full card wins a prize too
tombola-flag-bar-row = A row that has won cannot win the next prize
tombola-flag-first = The number of the first card to print

tombola-command-check = :check 1A7, or :check 5 17 42 – check a claim, by one of our cards' ids or by the numbers on any card
tombola-command-join = :join Anna: 2 – seat a player, with cards on screen (2), printed by us (1A7 1B5), shop-bought (shop 2) or the board's six (board)
tombola-command-give = :give Anna: 1 – give a player more cards, of the same kinds
tombola-command-refund = :refund Anna: 1 – take a purchase back, and return its price for this round
tombola-command-remove = :remove Anna – take a player out, and return what they paid for this round
tombola-command-admit = :admit Anna – let a latecomer play in this round
tombola-command-revoke = :revoke ambo Anna – take an award back
tombola-command-return = :return Anna – take back all of a player's cards
tombola-command-shout = :shout Anna, or :shout – pause the draw while a claim is checked
tombola-command-award = :award ambo Anna – award the prize that is due, or a share of one already won
tombola-command-resume = :resume – go on after a pause
tombola-command-round = :round – put the numbers back and start another round
tombola-command-totals = :totals – what everyone has paid and won

## News

tombola-opening = Prizes: { $prizes }.{ $priced ->
        [yes] { " " }A card costs { $price }.
       *[no] { "" }
    }
tombola-opening-bar-row = A row that has won cannot win the next prize.
tombola-money = €{ $amount }
tombola-joined-late = { $name } joins, and plays from the next round.
tombola-refunded = A purchase is taken back.
tombola-removed = { $name } leaves the game.
tombola-revoked = { $prize } is taken back from { $name }.
tombola-reopened = The prize is in play again.
tombola-shares = { $winner } ×{ $count }
tombola-opening-board = All 90 numbers are in the bag. Check a claim with :check, and seat a player with :join.
tombola-dealt = Each player has { $cards ->
        [one] one card
       *[other] { $cards } cards
    }.
tombola-called = Draw { $draw }: { $number }, { $smorfia }.
tombola-call = { $number }, { $smorfia }.
tombola-joined = { $name } joins with { $cards ->
        [0] no cards
        [one] one card
       *[other] { $cards } cards
    }.
tombola-holds = { $you ->
        [yes] You now have
       *[no] { $name } now has
    } { $cards ->
        [0] no cards
        [one] one card
       *[other] { $cards } cards
    }.
tombola-shouts = { $you ->
        [yes] You shout!
       *[no] { $name } shouts!
    } The host checks the claim.
tombola-paused = The draw is paused.
tombola-resumed = The draw goes on.
tombola-new-round = Round { $round }: all the numbers are back in the bag.
tombola-prize-won = { $prize } for { $winners }!
tombola-winner = { $you ->
        [yes] you
       *[no] { $name }
    }
tombola-winner-details = { $winner } ({ $details })
tombola-winning-card = card { $id }
tombola-more = { $count } more
tombola-round-over = Round { $round } is over.
tombola-bag-empty = All 90 numbers are out.
tombola-pot-left = { $pot } stays in the pot.
tombola-own-totals = You have paid { $paid } and won { $won }.

## The scene

tombola-stat-round = Round
tombola-stat-drawn = Drawn
tombola-out-of = { $count } of { $total }
tombola-stat-recent = Before that
tombola-stat-due = Playing for
tombola-stat-pot = Pot
tombola-card-waits = { $card }, from the next round
tombola-note-waiting = The draw has begun: you play from the next round, unless the host lets you in.
tombola-note-removed = The host has taken you out of the game.
tombola-note-paper = You have { $count ->
        [one] one paper card
       *[other] { $count } paper cards
    }: shout when you win.
tombola-cheer = { $prize }!
tombola-cheer-own = { $you ->
        [yes] You win
       *[no] { $name }
    }
tombola-winning-cards = { $count } cards
tombola-waits = next round
tombola-leaders = The top { $shown } of { $players }
tombola-settlement = Who pays, and who gets
tombola-pays = { $you ->
        [yes] pay
       *[no] pays
    } { $amount }
tombola-gets = { $you ->
        [yes] get
       *[no] gets
    } { $amount }
tombola-even = even
tombola-unwon = Left in the pot
tombola-board = Board
tombola-card-title = { $you ->
        [yes] Your card { $id }
       *[no] { $name }, card { $id }
    }
tombola-prizes = Prizes
tombola-totals = { $players ->
        [one] One player
       *[other] { $players } players
    }
tombola-column-cards = Cards
tombola-column-paid = Spent
tombola-caution-round = The numbers go back in the bag, and every card pays { $price } again.
tombola-caution-afresh = A new game sets the accounts back to nothing; :round keeps them.
tombola-caution-bag = The numbers go back in the bag.
tombola-caution-refund = What was paid for this round is given back, and the prizes shrink to match.
tombola-column-won = Won
tombola-column-balance = Balance
tombola-draw = Draw a number
tombola-next-round = Start another round
tombola-resume = Go on
tombola-ask-number = Which number came out?
tombola-ask-round = Press Enter to start the next round.
tombola-ask-claim = { $count ->
        [0] Paused.
       *[other] A claim from { $names }.
    } Use :check and :award, or press Enter to go on.
tombola-tool-shout = Shout!
tombola-tool-take = Take another card
tombola-tool-give-back = Give a card back
tombola-tool-sit-out = Hand in my cards
tombola-tool-check = Check a claim
tombola-tool-pause = Pause for a shout
tombola-tool-revoke = Take a prize back
tombola-tool-admit = Let a latecomer in
tombola-tool-refund = Take a purchase back
tombola-tool-remove = Remove a player
tombola-tool-award = Award a prize
tombola-tool-join = Add a player
tombola-tool-give = Give cards
tombola-tool-return = Collect a player's cards
tombola-tool-totals = Everyone's totals
tombola-field-claim = The card's id, or the numbers
tombola-field-name = Name
tombola-field-player = Player
tombola-field-prize = Prize
tombola-field-cards = Cards: 2 on screen, 1A7 1B5 printed, shop 2, or board
tombola-field-count = Cards
tombola-field-ids = The codes on the cards
tombola-kind-screen = On screen
tombola-kind-shop = Shop-bought
tombola-kind-printed = Printed here
tombola-kind-board = The board

## Claims and totals

tombola-claim-since = { $ago ->
        [0] The last number completed it.
       *[other] It has been complete since draw { $draw }.
    }
tombola-claim = { $prize }: { $valid ->
        [yes] the claim is good.
       *[no] no good.
    }
tombola-claim-out = { $numbers } are out.
tombola-claim-see-card = See that they are { $row ->
        [yes] on one row of the card.
       *[no] all on one card.
    }
tombola-claim-taken = { $prize } was already won at draw { $draw }.
tombola-claim-not-out = { $numbers } { $count ->
        [one] is
       *[other] are
    } not out yet.
tombola-claim-short = Its best row needs { $count ->
        [one] one more number
       *[other] { $count } more numbers
    }: { $numbers }.
tombola-claim-too-few = The prize in play is the { $prize }, which takes { $count } numbers.
tombola-claim-spent = A full card wins only once.
tombola-claim-tie = { $prize } is a tie, so the prize is shared.
tombola-claim-holder = Card { $id } belongs to { $name }{ $waits ->
        [yes] , and plays only from the next round.
       *[no] .
    }
tombola-claim-unheld = Nobody holds card { $id }.
tombola-claim-paid = It has already been awarded: { $prizes }.
tombola-award-to = { $again ->
        [yes] Another share
       *[no] Award it
    } to { $name }
tombola-award-other = Choose the winner
tombola-account = { $seat }. { $name }: { $cards ->
        [one] one card
       *[other] { $cards } cards
    }, paid { $paid }, won { $won }, balance { $balance }
tombola-pot = Players: { $players }. In the pot: { $pot }.

## Refusals

tombola-usage = Type it like this. { $usage }
tombola-host-only = Only the host can do that now.
tombola-name-taken = Someone here is called { $name } already. Give them more cards, or choose another name.
tombola-not-playing = { $name } has no card in this round, and so cannot win it.
tombola-bad-price = "{ $given }" is not a price. Give an amount from 0 to { $most }, such as 1 or 0.50.
tombola-bad-shares = "{ $given }" is not a list of shares. Give five whole numbers, or six with the tombolino, such as 5,10,15,20,50.
tombola-error-no-shares = Every share is 0. Give at least one prize a share of the pot.
tombola-error-not-a-move = "{ $given }" is not a number from 1 to 90. Commands begin with a colon: see :help.
tombola-error-not-now = That cannot be done now. The host's commands begin with a colon: see :help.
tombola-error-not-begun = No number is out yet. Draw one first.
tombola-error-paused = The draw is paused already.
tombola-error-not-paused = The draw is not paused.
tombola-error-round-over = This round is over. Start another with :round.
tombola-error-not-a-number = "{ $given }" is not a number from 1 to 90.
tombola-error-already-out = { $number } is already out. Look at it again.
tombola-error-not-an-id = "{ $given }" is not the id of one of our cards, which looks like 1A7. A shop-bought card is checked by its numbers (:check 5 17 42) and handed out as "shop 1".
tombola-error-mistyped-id = There is no card { $given }: its check digit does not match. Read the id again.
tombola-error-card-taken = Card { $id } is already in play. Pick another.
tombola-error-too-many-cards = A player can hold at most { $most } cards.
tombola-error-room-full = The room is full: it holds at most { $most } players.
tombola-error-bad-name = Give a name of 1 to { $most } characters.
tombola-error-no-such-player = There is no player "{ $given }". :totals lists the players, and :join adds one.
tombola-error-ambiguous-name = Several players are called { $given }. Use the number that :totals gives them.
tombola-error-prize-not-due = The { $prize } is not being played for now. Prizes are awarded in order.
tombola-error-too-early = Too early for the { $prize }: it takes { $count } numbers.
tombola-error-already-awarded = That player already has the { $prize } with every card they hold.
tombola-error-not-awarded = That player has no { $prize } in this round.
tombola-error-has-won = Those cards have won the { $prize }. Take that prize back first.
tombola-error-not-held = That player does not hold those cards. Check their kind and their number.
tombola-error-not-waiting = That player has no card that waits for the next round.
tombola-error-removed = That player has left the game. Add them again first.
tombola-error-not-a-claim = Give a card's id (:check 1A7), or the numbers claimed: 2 to 5 of one row, or all 15, each once (:check 5 17 42).

## Solve and print

tombola-solve-intro = The draw at which one card first has each prize, on average:
tombola-solve-mean = Draw
tombola-solve-fraction = Exactly
tombola-solve-fair = The figures are the same for every card, whatever its numbers.
tombola-print-title = Tombola cards
tombola-print-card = card
tombola-print-footer = Cards { $first } to { $last }. For the ones after these, print with --first { $next }.
tombola-print-past-last = The last card is number { $last }. Lower --first or --cards.

## The Smorfia. Where tradition is bawdy or unkind, a milder name stands in.

tombola-smorfia = { $italian } ({ $own })
tombola-smorfia-1 = Italy
tombola-smorfia-2 = the little girl
tombola-smorfia-3 = the cat
tombola-smorfia-4 = the pig
tombola-smorfia-5 = the hand
tombola-smorfia-6 = the moon
tombola-smorfia-7 = the vase
tombola-smorfia-8 = Our Lady
tombola-smorfia-9 = the children
tombola-smorfia-10 = the beans
tombola-smorfia-11 = the mice
tombola-smorfia-12 = the soldier
tombola-smorfia-13 = Saint Anthony
tombola-smorfia-14 = the drunkard
tombola-smorfia-15 = the boy
tombola-smorfia-16 = good luck
tombola-smorfia-17 = bad luck
tombola-smorfia-18 = the blood
tombola-smorfia-19 = the laugh
tombola-smorfia-20 = the party
tombola-smorfia-21 = the woman
tombola-smorfia-22 = the madman
tombola-smorfia-23 = the fool
tombola-smorfia-24 = the guards
tombola-smorfia-25 = Christmas
tombola-smorfia-26 = Saint Anne
tombola-smorfia-27 = the potty
tombola-smorfia-28 = the nurse
tombola-smorfia-29 = the father
tombola-smorfia-30 = the lieutenant's ammunition
tombola-smorfia-31 = the landlord
tombola-smorfia-32 = the big eel
tombola-smorfia-33 = the years of Christ
tombola-smorfia-34 = the head
tombola-smorfia-35 = the little bird
tombola-smorfia-36 = the castanets
tombola-smorfia-37 = the monk
tombola-smorfia-38 = the beating
tombola-smorfia-39 = the rope
tombola-smorfia-40 = boredom
tombola-smorfia-41 = the knife
tombola-smorfia-42 = the coffee
tombola-smorfia-43 = the woman on the balcony
tombola-smorfia-44 = the prison
tombola-smorfia-45 = the good wine
tombola-smorfia-46 = the money
tombola-smorfia-47 = the dead man
tombola-smorfia-48 = the dead man who talks
tombola-smorfia-49 = the meat
tombola-smorfia-50 = the bread
tombola-smorfia-51 = the garden
tombola-smorfia-52 = the mother
tombola-smorfia-53 = the old man
tombola-smorfia-54 = the hat
tombola-smorfia-55 = the music
tombola-smorfia-56 = the fall
tombola-smorfia-57 = the lucky hunchback
tombola-smorfia-58 = the gift
tombola-smorfia-59 = the hairs
tombola-smorfia-60 = the lament
tombola-smorfia-61 = the hunter
tombola-smorfia-62 = the crime
tombola-smorfia-63 = the bride
tombola-smorfia-64 = the tailcoat
tombola-smorfia-65 = the weeping
tombola-smorfia-66 = the two young ladies
tombola-smorfia-67 = the guitar
tombola-smorfia-68 = the cooked soup
tombola-smorfia-69 = upside down
tombola-smorfia-70 = the palace
tombola-smorfia-71 = the rascal
tombola-smorfia-72 = the wonder
tombola-smorfia-73 = the hospital
tombola-smorfia-74 = the cave
tombola-smorfia-75 = Punch
tombola-smorfia-76 = the fountain
tombola-smorfia-77 = the devils
tombola-smorfia-78 = the pretty girl
tombola-smorfia-79 = the thief
tombola-smorfia-80 = the mouth
tombola-smorfia-81 = the flowers
tombola-smorfia-82 = the laden table
tombola-smorfia-83 = bad weather
tombola-smorfia-84 = the church
tombola-smorfia-85 = the souls in purgatory
tombola-smorfia-86 = the shop
tombola-smorfia-87 = the lice
tombola-smorfia-88 = the cheeses
tombola-smorfia-89 = the old woman
tombola-smorfia-90 = fear
