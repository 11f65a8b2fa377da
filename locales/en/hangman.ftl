hangman-title = Hangman
hangman-daily-score = { $won ->
        [no] Word not found.
       *[yes] Word found with { $score ->
            [0] no miss
            [one] one miss
           *[other] { $score } misses
        }.
    }
hangman-total-cost = { $hits } expected hits
hangman-about = Find the word, a letter at a time
hangman-rules =
    A word is hidden, with a dash for each letter. Guess a letter: if it is in the word, it shows in all its places. If not, the figure grows, and the seventh miss loses. The presets change the count: easy allows ten misses, and in twelve every letter costs one of twelve attempts, right or wrong.

    Case and accents do not matter: e reveals è and É. Spaces, hyphens and apostrophes show from the start. A repeated letter costs nothing. You may guess the whole word, which costs one attempt if it is wrong. Completing the word on the last attempt wins.

    With two seats, the second types the word unseen.
hangman-moves =
    Type a letter (e) or the whole word (garden).

    At a real table (assist), first give the word's length (6) or its blanks (___ ____). After each letter give its places (2,5), the word as it now stands (-a--a-), or no. Both fit on one line: a 2,5.
hangman-preset-classic = Seven misses lose
hangman-preset-two-players = One player types the word unseen, the other guesses
hangman-preset-easy = For children: short words, a clue and a snowman
hangman-preset-twelve = Twelve attempts; every letter costs one
hangman-title-classic = classic
hangman-title-two-players = two players
hangman-title-easy = easy
hangman-title-twelve = twelve
hangman-flag-attempts = How many attempts there are
hangman-flag-cost = Which letters cost an attempt
hangman-flag-max-letters = The most letters that the word may have
hangman-flag-category = Give the word's category as a clue
hangman-flag-figure = What is drawn as the attempts go
hangman-flag-words = Word list: a file, builtin:en or builtin:it
hangman-flag-secret = The word to find, instead of a drawn one
hangman-flag-pattern = The word as it stands, with - for each hidden letter
hangman-flag-misses = The letters that are not in the word
hangman-option-misses = only wrong ones
hangman-option-letters = all of them
hangman-option-gallows = gallows
hangman-option-snowman = snowman
hangman-unit-win-chance = to win
hangman-unit-hit-chance = to be in the word
hangman-worth-if-listed = { $chance } win, if the word is on the list
hangman-cost-win-chance = { $loss } of the chance to win
hangman-cost-hit-chance = { $loss } of the chance of a hit

## News

hangman-opening = { $misses ->
        [yes] Only misses count, and miss number { $attempts } loses.
       *[no] Every new letter costs an attempt, right or wrong, and you have { $attempts }.
    }
hangman-length = The word has { $count ->
        [one] 1 letter
       *[other] { $count } letters
    }.
hangman-clue = Clue: { $category }.
hangman-you-try-letter = You try { $letter }.
hangman-you-try-word = You try "{ $word }".
hangman-letter-tried = { $you ->
        [yes] { "" }
       *[no] { $name } tries { $guess }.{ " " }
    }{ $hits ->
        [0] There is no { $guess }.
        [one] Yes, { $guess } is there once.
        [2] Yes, { $guess } is there twice.
       *[other] Yes, { $guess } is there { $hits } times.
    }
hangman-letter-placed = Yes, { $letter } is in { $count ->
        [one] place
       *[other] places
    } { $places }.
hangman-word-tried = { $you ->
        [yes] { "" }
       *[no] { $name } tries "{ $guess }".{ " " }
    }{ $hits ->
        [0] No, it is not "{ $guess }".
       *[other] That is the word.
    }
hangman-attempts-left = { $count ->
        [one] 1 attempt
       *[other] { $count } attempts
    } left before the gallows
hangman-misses-left = { $count ->
        [one] One more miss loses.
       *[other] { $count } more misses lose.
    }
hangman-snowman-attempts-left = The snowman lasts { $count ->
        [one] one more attempt
       *[other] { $count } more attempts
    }.
hangman-snowman-misses-left = { $count ->
        [one] One more miss
       *[other] { $count } more misses
    } and the snowman melts.
hangman-won = { $you ->
        [yes] You win!
       *[no] { $name } wins!
    } The word is "{ $word }".
hangman-lost = Hanged! { $you ->
        [yes] You lose.
       *[no] { $name } loses.
    }
hangman-melted = Oh no, the snowman has melted!
hangman-word-was = The word was "{ $word }".

## The scene

hangman-stat-category = Clue
hangman-stat-left = { $misses ->
        [yes] Lives
       *[no] Attempts left
    }
hangman-stat-wrong = Missed
hangman-stat-word = Word
hangman-ask-secret = Type the secret word, of up to { $most } letters, while the guesser looks away.
hangman-ask-blanks = How long is the word? Type its length (6), or its blanks (___ ____).
hangman-ask-guess = { $table ->
        [yes] Which letter or word did you try?
       *[no] Guess a letter, or the whole word.
    }
hangman-guess-word = Guess the whole word
hangman-ask-places = Where is { $letter }? Type its places (2,5), the word as it now stands, or no.
hangman-ask-word = Is it "{ $word }"?
hangman-yes = yes
hangman-no = no
hangman-not-there = It is not there

## Hints and solve

hangman-remark-letter = { $total ->
        [one] { $count ->
            [0] is not in the one word that fits
           *[other] is in the one word that fits
        }
       *[other] { $count ->
            [0] is in none of the { $total } words that fit
           *[other] { $all ->
                [yes] is in every word that fits
               *[no] is in { $count } of the { $total } words that fit
            }
        }
    }
hangman-remark-word = { $count ->
        [0] is not among the words that fit
       *[other] { $all ->
            [yes] is the only word that fits
           *[no] is one of the { $total } words that fit
        }
    }
hangman-words-fit = { $count ->
        [0] No word of the list fits, so this goes by how words are usually spelled. A dictionary given with --words does better.
        [one] One word of the list fits.
       *[other] { $count } words of the list fit.
    }
hangman-words-named = If it is on the list, it is { $words }.
hangman-if-on-list = The word may not be on the list.
hangman-too-many-to-search = There was no time to search so many, so this goes by how many hold each letter.
hangman-advice-needs-list = Advice needs the game's word list. Give it with --words.
hangman-solve-left = Attempts left: { $count }.
hangman-solve-complete = The word is complete.
hangman-solve-no-attempts = All { $attempts } attempts are used. Allow more with --attempts.
hangman-solve-letters = Fitting words that hold each letter
hangman-solve-list = { $exact ->
        [yes] The best strategy wins exactly
       *[no] The best strategy found, which is not proven best, wins
    } { $won } of the { $total } words of the list: { $chance }.
hangman-solve-stopped = The search was stopped, and the words that it had not reached count as lost.
hangman-solve-how = For the best guess in a position, add it: --pattern c--c------- --misses iu.

## Word lists

hangman-no-parola = There is no { $file } in this folder, so the word comes from the built-in list.
hangman-unusable-lines = { $count ->
        [one] 1 line is not a word, and is left out (line { $lines }):
       *[other] { $count } lines are not words, and are left out (lines { $lines }). The first is
    } "{ $first }".
hangman-unusable-items = { $count ->
        [one] 1 item is not a word, and is left out (item { $lines }):
       *[other] { $count } items are not words, and are left out (items { $lines }). The first is
    } "{ $first }".
hangman-what-a-word-is = A word has only letters, spaces, hyphens and apostrophes, up to 40 in all.
hangman-list-notice = { $file }: { $notice }
hangman-list-phrases = "{ $phrase }" is read as one phrase, like any such line. If these are separate words, or a word and a note, put commas or tabs between them.
hangman-list-first-part = Only the start of each line is read: "{ $line }" gives "{ $word }". To keep whole phrases, write only their words, with single spaces.
hangman-list-heading = "{ $heading }" is taken for a heading, and left out.
hangman-list-no-heading = "{ $word }" is read as a word of the list. If it is a heading, put # before it.
hangman-list-column = The words are those of column { $column }, from "{ $word }" on.
hangman-list-headed-column = The words are those of column { $column }, "{ $heading }", from "{ $word }" on.
hangman-list-choose-column = To choose a column, head it "word". To use every cell, write one word on each line.
hangman-list-keys-are-words = The words are the keys of the object, from "{ $key }" on. To use others, put them in an array called "words".
hangman-list-keys-are-categories = The arrays hold the words, and their keys, such as "{ $key }", are the categories. To use one array alone, call it "words".
hangman-list-bad-json = This is not valid JSON, near column { $column }. Look there for a missing or extra comma, quote or bracket.
hangman-list-open-quote = A quote is opened here and never closed. Close it, or take it out.
hangman-too-long-words = { $file }: { $count ->
        [one] 1 word has more than { $most } letters, and is left out.
       *[other] { $count } words have more than { $most } letters, and are left out.
    }
hangman-list-missing = This game's word list, { $file }, is missing or unusable, so there is no advice. Give it with --words.
hangman-list-changed = The word list { $file } differs from the one that this game was played with, so advice may differ too. Give the original with --words.
hangman-error-empty-list = { $list } is empty. Write one word on each line.
hangman-error-no-usable-word = { $list } has no usable word. Write one on each line, of up to { $most } letters, with nothing else but spaces, hyphens and apostrophes.

## Refusals

hangman-error-not-a-letter = "{ $given }" is not a letter. Use a to z, with or without accents.
hangman-error-no-letters = A word needs at least one letter.
hangman-error-too-long = That is too long: a word has at most { $most } letters.
hangman-error-already-tried = "{ $given }" has been tried already. Try another: this costs nothing.
hangman-error-miss-shows = The letter { $letter } is among the misses, yet shows in the word. Correct --pattern or --misses.
hangman-error-not-places = Type the letter's places from 1 to { $len } (2,5), all { $len } characters of the word as it now stands, or no.
hangman-error-not-yes-or-no = Answer yes or no.
hangman-error-not-now = That move cannot be made now.
