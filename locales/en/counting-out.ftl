counting-out-title = Counting out
counting-out-about = A circle is counted down to one: who is left?
counting-out-rules =
    People stand in a circle. A starting place and a number M are drawn, and the count goes round, with the start as “one”. Whoever is counted M leaves, and the count begins again from the next. The last one left wins.

    If you take a seat, you pick a place once the start and M are known, and win if it is the last.
counting-out-moves = Each key counts one person out. To pick a place, type its number or its name.
counting-out-preset-classic = Ten people, with M from 2 to 99
counting-out-flag-people = How many stand in the circle
counting-out-flag-names = Their names in order, with commas between them
counting-out-flag-start = The place that is counted first
counting-out-flag-step = M: every M-th person leaves (else drawn)
counting-out-flag-min-step = The least M that is drawn
counting-out-flag-max-step = The greatest M that is drawn
counting-out-flag-order = List those who leave, in order
counting-out-unit-wins = wins

counting-out-number = number { $place }
counting-out-circle = { $people ->
    [one] One person stands
   *[other] { $people } people stand
} in the circle.
counting-out-counted = The count starts from { $start }, and goes to M = { $step }.
counting-out-picks = { $you ->
    [yes] You pick
   *[no] { $name } picks
} { $person }.
counting-out-leaves = Out goes { $person }; { $left ->
    [one] one is
   *[other] { $left } are
} left.
counting-out-pick-out = That was the place that was picked.
counting-out-order = Out, in order: { $list }.
counting-out-winner = The winner is { $person }.
counting-out-stopped = Unfinished: the count was stopped before its end.
counting-out-result = { $you ->
    [yes] You
   *[no] { $name }
} picked { $won ->
    [yes] the right place!
   *[no] the wrong place.
}

counting-out-count = Count
counting-out-stat-start = Start
counting-out-stat-step = M
counting-out-stat-standing = Standing
counting-out-prompt = Who will be left? Type { $named ->
    [yes] a name, or a place
   *[no] a place
} from 1 to { $people }.

counting-out-wins = wins
counting-out-loses = loses
counting-out-cost = the game
counting-out-remark = { $others ->
    [0] is the last one left
    [one] leaves just before the end
   *[other] leaves with { $others } still standing
}

counting-out-error-too-many-to-play = A game, or a list of names, takes up to { $max } people. For a larger circle, use solve with --people.
counting-out-error-too-many-to-list = --order lists up to 10^7 people. Leave it out to get the survivor alone.
counting-out-error-too-much-work = With more than 10^7 people, --step can be at most 10^6.
counting-out-error-steps-reversed = --min-step is above --max-step. Lower the first or raise the second.
counting-out-error-name-count = --people is { $people }, but --names lists { $names }. Leave --people out.
counting-out-error-bad-name = “{ $name }” cannot be a name. Use 1 to { $max } printable characters, and not a number.
counting-out-error-same-name = “{ $name }” is named twice. Give each person a different name.
counting-out-error-no-such-place = That is nobody in the circle. The places go from 1 to { $people }.
counting-out-error-not-now = That move cannot be made now.
