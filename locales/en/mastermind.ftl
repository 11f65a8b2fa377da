mastermind-title = Mastermind
mastermind-daily-score = { $won ->
        [yes] Cracked at guess { $score }.
       *[no] Not cracked.
    }
mastermind-about = Break a secret code from the marks that guesses earn
mastermind-rules =
    A secret code is a row of colours or digits. Try a code, read its marks, and find the secret before the attempts run out. The score is the number of guesses used.

    In classic and super, a black peg (●) means a right colour in the right place, and a white peg (○) a right colour in a wrong place. The marks do not say which pegs earned them, and each peg is matched once.

    In bulls-cows the four digits all differ, in guesses too. An E means a right digit in the right place, and an A a right digit in a wrong place: against 1234, 1347 earns E A A.

    In three-digits and one-shot each digit gets its own mark: + if it is right, = if the secret has it in another place, and - if the secret does not have it. A digit is never used up: against 397, 999 earns = + =.

    With the computer in the first seat and you in the second, you think of a code and give the marks, and the computer breaks it. Between two people, the second types the code unseen.
mastermind-moves =
    A guess is its symbols in a row: 1123, 1 1 2 3 or 1,1,2,3. Colours are typed as their numbers, or by name: red red blue green.
    Marks are the right places, then the wrong ones: 1,2 or EAA, and 0 for none. Per-digit marks are typed as they look: =-+.
    At a real table, a guess and its marks can share a line: 1123 1,2.

mastermind-preset-classic = 4 pegs of 6 colours, in 10 attempts
mastermind-preset-super = 5 pegs of 8 colours, in 12 attempts
mastermind-preset-three-digits = 3 digits in 5 attempts, with a mark for each digit
mastermind-preset-one-shot = 3 digits and a single attempt
mastermind-preset-bulls-cows = 4 different digits, with no limit on attempts
mastermind-title-classic = classic
mastermind-title-super = super
mastermind-title-three-digits = three digits
mastermind-title-one-shot = one shot
mastermind-title-bulls-cows = bulls and cows

mastermind-flag-pegs = The length of the code
mastermind-flag-symbols = How many colours or digits there are
mastermind-flag-colours = The colours of your own pegs, by name
mastermind-flag-attempts = How many guesses are allowed; 0 for no limit
mastermind-flag-distinct = No symbol twice, in the secret or in a guess
mastermind-flag-marks = Count right and wrong places, or mark each position
mastermind-flag-secret = Use this secret instead of drawing one
mastermind-flag-clue = A row so far, such as 1122:1,0 or 927:=-+; repeatable
mastermind-flag-strategy = The proven optimum (default), or a one-step strategy
mastermind-flag-within = Find every secret within this many more guesses
mastermind-flag-tree = Write the whole strategy to this file, as JSON
mastermind-flag-memory = The memory for the search, in MiB (default 2048)
mastermind-option-counts = counted
mastermind-option-positions = one for each position

mastermind-unit-guesses = guesses
mastermind-unit-win-chance = chance to win

## The game

mastermind-code-colours = The code is { $pegs ->
        [one] 1 peg
       *[other] { $pegs } pegs
    }, in colours numbered { $first } to { $last }{ $distinct ->
        [yes] , all different.
       *[no] ; a colour may repeat.
    }
mastermind-code-digits = The code is { $pegs ->
        [one] 1 digit
       *[other] { $pegs } digits
    } from { $first } to { $last }{ $distinct ->
        [yes] , all different.
       *[no] ; a digit may repeat.
    }
mastermind-attempts = { $count ->
        [one] There is a single attempt.
       *[other] There are { $count } attempts.
    }
mastermind-no-limit = There is no limit on attempts.
mastermind-colours = Type colours by number or by name: { $colours }.
mastermind-legend = { $style ->
        [letters] E: a right digit in the right place. A: a right digit in a wrong place.
        [signs] Each digit gets a plus (+) if right, an equals sign (=) if it belongs elsewhere, or a minus (-) if absent.
       *[pegs] Black ●: right, and in the right place. White ○: right, but in a wrong place.
    }
mastermind-hidden = The secret code is set.
mastermind-think = { $you ->
        [yes] Think of a code, and keep it to yourself: you will mark each guess.
       *[no] { $name } thinks of a code, and will mark each guess.
    }
mastermind-tries = { $you ->
        [yes] You try { $guess }.
       *[no] { $name } tries { $guess }.
    }
mastermind-row = Attempt { $number }: { $guess }   { $marks }
mastermind-counts = { $pegs }  ({ $black } black, { $white } white)
mastermind-letters = { $letters }  ({ $meaning })
mastermind-counts-spoken = { $right } in the right place, { $misplaced } in a wrong place
mastermind-not-found = Code not found!
mastermind-try-again = Try another guess.
mastermind-you-win = Congratulations, you win!
mastermind-you-lose = Sorry, you did not win.
mastermind-found = { $you ->
        [yes] You
       *[no] { $name }
    } found the code { $count ->
        [one] at the first attempt.
       *[other] in { $count } attempts.
    }
mastermind-failed = { $name } ran out of attempts.
mastermind-reveal = The secret code was { $secret }. The last guess was { $guess }.
mastermind-unrevealed = The last guess was { $guess }, and { $count ->
        [one] 1 code still fits.
       *[other] { $count } codes still fit.
    }

mastermind-stat-attempt = Attempt
mastermind-stat-out-of = { $number } of { $count }
mastermind-stat-fitting = Codes that fit

mastermind-ask-secret = Choose the secret code, such as { $example }. It will not be shown.
mastermind-ask-first-guess = Your first guess, such as { $example }?
mastermind-ask-guess = Your guess?
mastermind-ask-guess-of = { $left ->
        [one] Your last guess?
       *[other] Your guess ({ $left } attempts left)?
    }
mastermind-ask-row = The guess on the table and its marks, such as { $example } { $marks }?
mastermind-ask-marks = { $style ->
        [letters] The marks for { $guess }, such as { $example }, or 0 for none?
        [signs] The marks for { $guess }, one for each digit, such as { $example }?
       *[pegs] The marks for { $guess }: blacks, then whites, such as { $example }?
    }
mastermind-form-marks = Give the marks
mastermind-form-right = { $style ->
        [letters] E: right place
       *[pegs] Black: right place
    }
mastermind-form-misplaced = { $style ->
        [letters] A: wrong place
       *[pegs] White: wrong place
    }
mastermind-form-digit = Digit { $digit }
mastermind-sign-here = + right
mastermind-sign-elsewhere = = elsewhere
mastermind-sign-absent = - absent
mastermind-choice-found = That is the code

## Hints and reviews

mastermind-worth-guesses = { $guesses } guesses
mastermind-worth-chance = { $chance } to win
mastermind-sure-win = a sure win
mastermind-cost-guesses = { $guesses } guesses
mastermind-cost-chance = { $chance } chance to win
mastermind-remark-certain = is the only code that fits
mastermind-remark-possible = could be the secret
mastermind-remark-impossible = cannot be the secret
mastermind-remark-useless = tells nothing new
mastermind-remark-leaves = { $count ->
        [one] leaves 1 code at most
       *[other] leaves up to { $count } codes, { $mean } on average
    }
mastermind-remark-outsider = cannot be the secret; { $leaves }
mastermind-fitting = { $count } codes are possible.
mastermind-fitting-named = { $count ->
        [one] Only { $codes } is possible.
       *[other] { $count } codes are possible: { $codes }.
    }
mastermind-best-known = The first guess listed follows the best strategy known, which is not proven to be the best there is.
mastermind-no-sure-win = No way of playing is sure to win in the attempts left, so this is the best chance.
mastermind-worth-playing = { $guess } cannot be the secret, but it is worth playing: { $leaves ->
        [one] its marks will tell exactly which code it is.
       *[other] its marks split the possible codes into { $groups } groups of at most { $leaves }.
    }{ $proven ->
        [yes] {" "}No code that fits does as well.
       *[no] {""}
    }

## Solving

mastermind-solve-proven = Proven: no strategy needs fewer guesses in all, and none with this total has a better worst case.
mastermind-solve-proven-within = Proven: no strategy that always wins within { $count } needs fewer guesses in all.
mastermind-solve-impossible = Proven: no strategy finds every secret within { $count ->
        [one] 1 guess.
       *[other] { $count } guesses.
    }
mastermind-solve-unproven = Unproven: the search was stopped, and this is the best strategy so far.
mastermind-solve-bound = No strategy can need fewer than { $total } guesses in all.
mastermind-solve-nothing-yet = Unproven: the search was stopped before it found such a strategy or ruled one out.
mastermind-solve-out-of-reach = A proof from here would take very long, so these values are estimates. Add --strategy optimal to try, and --time-limit to bound it.
mastermind-solve-one-step = This is the { $strategy } strategy, which looks one guess ahead.
mastermind-solve-unfinished = Unproven: the { $strategy } strategy was stopped, and the rest of it guesses the lowest code that fits.
mastermind-solve-figures = { $start ->
        [yes] Open with
       *[no] Go on with
    } { $guess }. Secrets: { $secrets }. Guesses in all: { $total }, which is { $mean } on average and { $worst } at worst.
mastermind-solve-histogram = Secrets found at each guess
mastermind-solve-written = The strategy is in { $file }.
mastermind-solve-conflict = { $count ->
        [one] No code fits clue { $numbers }. Check its marks.
       *[other] No code fits clues { $numbers } together. Check their marks: at least one is wrong.
    }

## Refusals

mastermind-bad-secret = --secret: { $cause }
mastermind-bad-colours = --colours: { $cause }
mastermind-bad-clue = Clue { $number } ({ $given }): { $cause }
mastermind-within-needs-optimal = --within applies to the optimal strategy only. Leave it out, or leave out --strategy { $strategy }.
mastermind-error-pegs = A code has 1 to { $most } pegs.
mastermind-error-symbols = There can be 2 to 10 symbols.
mastermind-error-attempts = A limit on attempts is 1 to { $most }.
mastermind-error-too-few-symbols = { $pegs } different pegs need at least { $pegs } symbols. Raise --symbols or lower --pegs.
mastermind-error-too-many-codes = These rules give { $codes } codes, and the limit is { $most }. Lower --pegs or --symbols.
mastermind-error-length = A code has { $pegs ->
        [one] 1 symbol
       *[other] { $pegs } symbols
    }, and this has { $found }.
mastermind-error-symbol = “{ $found }” is not a symbol here. Use the digits { $first } to { $last }.
mastermind-error-no-such-colour = “{ $given }” is not a colour here. Use { $colours }, with spaces or commas between them.
mastermind-error-ambiguous-colour = “{ $given }” could be { $colours }. Type more of the name.
mastermind-error-colours = --colours needs { $symbols } different colours, one for each of --symbols.
mastermind-error-colourless = These rules are played with digits. Leave --colours out, or choose counted marks and at most 9 symbols.
mastermind-error-repeated = { $digit } appears twice. The symbols must all differ.
mastermind-error-counts = Marks are two numbers: the right places, then the wrong ones, such as 1,2. EAA works too.
mastermind-error-too-many-marks = That is too many marks: there are at most { $pegs } in all.
mastermind-error-impossible-marks = No guess can earn those marks, whatever the secret is. Check them and enter them again.
mastermind-error-signs = Give one mark for each digit, { $pegs } in all: + (right), = (in another place) or - (absent).
mastermind-error-clue = A clue is a guess, a colon and its marks, such as 1122:1,0 or 927:=-+.
mastermind-error-untrue-marks = Those are not the marks that the guess earns.
mastermind-error-not-due = That move is not due now.
mastermind-secret-was = The secret code was { $secret }.
mastermind-no-attempts-left = No attempts are left.
mastermind-means-right = in the right place
mastermind-means-misplaced = in another place
mastermind-means-absent = not in the code
