matches-title = Matches
matches-about = Take a few matches a turn, and leave your opponent the last
matches-rules = Two players take turns to remove matches from a pile: at least one, and no more than the limit. Usually whoever takes the last match loses.
    In the “even” preset the winner is whoever ends with an even number of matches. There, the player who opens loses against perfect play.
matches-moves = Type how many matches you take, such as 2.
matches-preset-fifteen = 15 matches, take 1 to 3, the last one loses
matches-preset-eleven = 11 matches or as many as you like, the last one loses
matches-preset-even = 25 matches, take 1 to 4, an even number wins
matches-title-fifteen = fifteen
matches-title-eleven = eleven
matches-title-even = even
matches-flag-pile = How many matches there are
matches-flag-take = The most that one turn takes
matches-flag-goal = Who wins
matches-option-last-loses = who leaves the last
matches-option-last-wins = who takes the last
matches-option-even-wins = an even total
matches-unit-wins = wins
matches-in-force = The pile holds { $pile }. Each turn takes { $take ->
        [one] one match
       *[other] 1 to { $take } matches
    }. { $goal }
matches-goal-last-loses = Whoever takes the last one loses.
matches-goal-last-wins = Whoever takes the last one wins.
matches-goal-even-wins = Whoever ends with an even number wins.
matches-left = Left
matches-ask-pile = How many matches shall we play with? Enter takes { $pile }.
matches-ask = { $you ->
        [yes] How many do you take?
       *[no] { $name }, how many do you take?
    } { $most ->
        [one] (1)
       *[other] (1 to { $most })
    }
matches-took = { $you ->
        [yes] You take
       *[no] { $name } takes
    } { $count }: { $left ->
        [0] none is left
        [one] 1 is left
       *[other] { $left } are left
    }.
matches-ends-even = { $you ->
        [yes] You end
       *[no] { $name } ends
    } with { $count }, an even number.
matches-wins = a sure win
matches-loses = a loss against best play
matches-cost = a sure win
matches-leaves = leaves { $left }, { $wins ->
        [yes] which is lost for the opponent
       *[no] which the opponent can win
    }
matches-hopeless = Every move loses against perfect play. Take few, and wait for a slip.
matches-opener-wins = The player who opens wins, by taking { $takes }.
matches-opener-loses = The player who opens loses against perfect play.
matches-method-last-loses = To win, always leave one more than a multiple of { $period }: 1, { $next }, { $third } and so on. Whatever the opponent then takes, take enough to make { $period } between you.
matches-method-last-wins = To win, always leave a multiple of { $period }. Whatever the opponent then takes, take enough to make { $period } between you.
matches-method-even = To win, look at what the opponent holds. If it is an even number, leave a pile whose remainder on dividing by { $period } is { $even }. If it is odd, leave a remainder of { $odd }.
matches-error-pile = The pile must be a whole number from 1 to { $limit }.
matches-error-take-limit = The most that a turn takes must be from 1 to { $limit }.
matches-error-even-pile = For an even number to decide the winner, the pile must be odd. Add or remove one match.
matches-error-take = { $most ->
        [one] You can only take 1.
       *[other] Take from 1 to { $most } matches.
    }
matches-took-last = { $you ->
        [yes] You
       *[no] { $name }
    } took the last match.
matches-tap-take = Take { $count }
