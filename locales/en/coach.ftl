coach-best = best
coach-good = good
coach-inaccuracy = inaccuracy
coach-mistake = mistake
coach-blunder = blunder
coach-count-best = { $count } best
coach-count-good = { $count } good
coach-count-inaccuracy = { $count } { $count ->
        [one] inaccuracy
       *[other] inaccuracies
    }
coach-count-mistake = { $count } { $count ->
        [one] mistake
       *[other] mistakes
    }
coach-count-blunder = { $count } { $count ->
        [one] blunder
       *[other] blunders
    }
coach-hint-optimal = Best moves (exact):
coach-hint-one-step = Best moves (exact, looking one move ahead):
coach-hint-estimate = Best moves (an estimate):
coach-no-advice = There is no advice to give just now.
coach-with-remark = “{ $said }” { $remark }
coach-with-worth = “{ $said }” ({ $worth })
coach-why-best = { $played }.
coach-why-worse = { $played }. Better: { $best }.
coach-about = about { $cost }
coach-verdict = { $grade }, costs { $cost }
coach-accuracy = { $name }: accuracy { $accuracy } ({ $counts }).
coach-ledger = Score { $score } = expectation { $expectation } { $luck } luck { $skill } skill.
coach-nothing-to-review = This game has no decision to grade.
coach-some-estimates = Some of these values are estimates.
coach-review-stopped = The review was stopped before every decision was graded.
coach-not-counted = { $name }: { $count ->
        [one] one move is left out, as no other
       *[other] { $count } moves are left out, as no others
    } would have changed anything.
coach-why-close = “{ $played }” is all but as good as “{ $best }”.
