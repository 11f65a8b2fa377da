guess-number-title = Guess the number
guess-number-about = Find a secret number, or have the computer find yours
guess-number-rules =
    One side has a whole number between two limits, and the other finds it in as few questions as possible.

    In high-low each guess is too high, too low or correct. In yes-no the questions are answered yes or no, and naming the only number left is not counted.

    Answers that no number fits are caught at once, and can be corrected.
guess-number-moves = Type a guess as a number: 500. In yes-no, >50 asks whether the number is greater than 50, and 50 whether it is 50. Answer with high, low or correct (h, l, c), or with yes or no (y, n).
guess-number-preset-high-low = Guess a number from 1 to 1000 in 15 attempts
guess-number-preset-yes-no = The computer finds your number from 1 to 100
guess-number-title-high-low = high-low
guess-number-title-yes-no = yes-no
guess-number-flag-answers = What the answers are: too high and too low, or yes and no
guess-number-flag-min = The least that the number can be
guess-number-flag-max = The greatest that the number can be
guess-number-flag-attempts = How many guesses or questions are allowed
guess-number-flag-secret = The number to find, instead of a random one
guess-number-option-high-low = high or low
guess-number-option-yes-no = yes or no
guess-number-unit-questions = questions

guess-number-range = The secret is a whole number from { $min } to { $max }.
guess-number-think = { $you ->
    [yes] Think of a whole number from { $min } to { $max }, and keep it to yourself.
   *[no] { $name } thinks of a whole number from { $min } to { $max }.
}
guess-number-opening-high-low = Each guess is too high, too low or correct.
guess-number-opening-yes-no = The answers are yes or no: { $worst ->
    [one] one question is
   *[other] { $worst } questions are
} always enough.
guess-number-limit = { $attempts ->
    [one] There is one attempt.
   *[other] There are { $attempts } attempts.
}
guess-number-drawn = The computer has chosen its number.
guess-number-is = Is it { $number }?
guess-number-above = Is it greater than { $number }?
guess-number-reply = { $reply ->
    [high] TOO HIGH
    [low] TOO LOW
    [correct] CORRECT
    [yes] Yes.
   *[no] No.
}
guess-number-button = { $reply ->
    [high] Too high
    [low] Too low
    [correct] Correct
    [yes] Yes
   *[no] No
}
guess-number-say = { $reply }
guess-number-say-above = greater than { $number }
guess-number-none-fits = No number fits all the answers.
guess-number-found-attempts = { $you ->
    [yes] You found
   *[no] { $name } found
} { $number } in { $count ->
    [one] one attempt
   *[other] { $count } attempts
}!
guess-number-found-questions = { $you ->
    [yes] You found
   *[no] { $name } found
} { $number } with { $count ->
    [one] one question
   *[other] { $count } questions
}!
guess-number-lost = { $you ->
    [yes] You have
   *[no] { $name } has
} run out of attempts.
guess-number-lost-secret = { guess-number-lost } The number was { $number }.

guess-number-stat-attempts = Attempts used
guess-number-stat-questions = Questions
guess-number-used-of = { $used } of { $limit }
guess-number-the-secret = The secret number
guess-number-left = { $count ->
    [one] Only { $least } is left.
   *[other] { $count } numbers are left, from { $least } to { $greatest }.
}
guess-number-prompt-guess = Your guess?
guess-number-prompt-question = Your question? Type >{ $example } for “is it greater than { $example }?”, or a number to name it.
guess-number-prompt-name = Name the number: that is not counted.
guess-number-prompt-high-low = The guess is { $number }: is it high, low or correct?
guess-number-prompt-yes-no = { $question } (yes or no)

guess-number-remark-last = names the only number left
guess-number-remark-useless = tells nothing new
guess-number-remark-leaves = leaves at most { $count ->
    [one] one number
   *[other] { $count } numbers
}
guess-number-hint = { $count } numbers still fit. Halving them each time takes at most { $worst ->
    [one] one more question
   *[other] { $worst } more questions
}.

guess-number-solve-method = From { $min } to { $max }: always ask about the middle of the numbers that still fit, starting with { $first }.
guess-number-solve-cost = Questions: { $worst } at worst, { $mean } on average, { $total } over all the numbers. No method needs fewer.
guess-number-solve-within = With the limit of { $attempts }, it finds { $found } of { $secrets }.
guess-number-solve-histogram = Numbers by the questions that they take

guess-number-error-empty-range = --min ({ $min }) is above --max ({ $max }). Lower the first or raise the second.
guess-number-error-too-large = Numbers go up to 10^18. Lower --max.
guess-number-error-no-attempts = --attempts must be at least 1.
guess-number-error-secret = --secret must be a whole number from { $min } to { $max }.
guess-number-error-not-in-range = Type a whole number from { $min } to { $max }.
guess-number-error-not-a-question = Type >N or just N, where N is a whole number from { $min } to { $max }.
guess-number-error-repeated = That was asked before. Try another number.
guess-number-error-not-high-or-low = Answer high if the guess is too high, low if it is too low, or correct.
guess-number-error-not-yes-or-no = Answer yes or no.
guess-number-error-not-now = That move cannot be made now.
