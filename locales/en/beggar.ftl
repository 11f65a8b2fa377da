beggar-title = Beggar-my-neighbour
beggar-about = Two hands, no decisions, and some deals that never end
beggar-rules =
    The computer plays both sides. A and B get half the deck each, face down, and lay their top card on a pile in turn. A leads.

    A penalty card makes the other side pay that many cards. In the Italian deck the 1, 2 and 3 cost their number; in the French deck jack, queen, king and ace cost 1, 2, 3 and 4. A penalty card among those paid turns the debt round. When a debt is paid in plain cards, the creditor puts the pile under their hand and leads.

    You lose when you must lay a card and have none, or have none after a trick. A few deals never end: play stops as soon as a position comes back.

    In Italy this is cavacamicia. The classroom exercise calls it ruba mazzetto, but it is not the capturing game of that name.
beggar-moves = There is nothing to decide: each step plays one trick. To choose the cards, give --deal A/B with the top cards first, as 0123 for 40 cards or -JQKA for 52.

beggar-preset-italian = 40 cards; the 1, 2 and 3 are the penalty cards
beggar-preset-french = 52 cards; J, Q, K and A cost 1, 2, 3 and 4
beggar-title-italian = Italian
beggar-title-french = French
beggar-flag-deck = The deck: 40 Italian cards or 52 French ones
beggar-flag-deal = Both hands, top card first, in 0123 or -JQKA
beggar-flag-search = Play many random deals, to find long and endless ones
beggar-flag-games = The deals in the whole search (a million by default)
beggar-flag-seed = Which series of deals to search (0 by default)
beggar-flag-shard = Play only part I of N, counting from 1
beggar-flag-skip = Deals to leave out, to go on with a stopped search
beggar-option-italian = Italian
beggar-option-french = French

## Play

beggar-opening-italian = 40 cards. An ace costs one card, a 2 costs two and a 3 costs three.
beggar-opening-french = 52 cards. A jack costs one card, a queen two, a king three and an ace four.
beggar-dealt = A and B have { $count } cards each. A leads.
beggar-hand = Player { $side }
beggar-pile = The trick
beggar-tricks = Tricks
beggar-cards = Cards laid
beggar-next = Next trick
beggar-trick = Trick { $number }. { $cards }.
beggar-takes = { $side } takes { $count } cards. A has { $a }, B has { $b }.
beggar-length = { $cards } cards and { $tricks ->
        [one] one trick
       *[other] { $tricks } tricks
    }
beggar-won = { $winner } wins: { $loser } is out of cards after { $length }.
beggar-endless = This game never ends: after { $start }, the same { $period } repeat for ever.
beggar-endless-at-once = This game never ends: from the very start, the same { $period } repeat for ever.
beggar-the-deal = To see it again: --deal { $deal }

## Search

beggar-searched = Played { $games ->
        [one] one deal
       *[other] { $games } deals
    } of { $size } cards, from seed { $seed }.
beggar-averages = A game lasts { $mean } cards on average. A won { $wins } ({ $share }).
beggar-histogram = Games by cards laid
beggar-or-more = { $cards } or more
beggar-longest = The longest game took { $length }:
beggar-endless-found = { $count ->
        [0] No deal was endless.
        [one] One deal never ends:
       *[other] { $count } deals never end:
    }
beggar-stopped = The search was stopped before its end. To play the deals that are left:

## Errors

beggar-error-not-a-deal = A deal is two hands with a slash between them, top card first: 0123 for 40 cards, -JQKA for 52.
beggar-error-unknown-card = “{ $card }” is not a card. Write 0 or - for a plain card, and 1 2 3 or J Q K A for the penalty cards.
beggar-error-hand-sizes = The hands have { $a } and { $b } cards. They need 20 each, or 26 each.
beggar-error-not-in-deck = The deck of { $size } cards has no “{ $card }”. Use 0, 1, 2 and 3.
beggar-error-not-four-of-a-rank = The deal has { $found } of “{ $card }”. A deck has 4 of each penalty card.
beggar-error-not-now = That move cannot be made now.
beggar-error-deal-and-search = --deal plays one deal, and --{ $flag } belongs to a search. Leave one of them out.
beggar-error-shard = “{ $given }” is not a shard. Write I/N with I from 1 to N, as in --shard 2/8.
beggar-error-skip = --skip can be at most { $games }, the deals in this search or shard.
