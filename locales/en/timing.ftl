timing-seconds = { $value } s
timing-seconds-spoken = { $value } seconds
timing-start = Start
timing-pace = { $count ->
    [one] There is one signal, after { $min } to { $max }.
   *[other] There are { $count } signals, at gaps of { $min } to { $max }.
}
timing-pace-endless = The signals come at gaps of { $min } to { $max }, until you stop them with Escape.

timing-signal = Signal { $number }
timing-signal-letter = Signal { $number } ({ $letter })
timing-late = error, too late ({ $time })
timing-false-start = error, false start
timing-wrong-key = error, wrong key
timing-missed = error, no key
timing-nothing = You stopped before the first signal.
timing-summary = Errors: { $errors } of { $count } ({ $share }).
timing-times = Reaction times: { $mean } on average, { $best } at best, { $slowest } at worst.

timing-stat-signals = Signals
timing-stat-errors = Errors
timing-done-of = { $done } of { $count }
timing-errors = { $count } ({ $share })
timing-chart = Reaction times

timing-error-gaps-reversed = --min-gap-ms is above --max-gap-ms. Lower the first or raise the second.
timing-error-not-a-move = This game takes single keys, timed from the signal: there is nothing to type.
timing-error-not-now = That move cannot be made now.
timing-if-silent = If this terminal makes no sound, play with --flash.
