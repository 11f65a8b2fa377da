reflex-letters-title = Letter reflexes
reflex-letters-about = Type each letter the moment it appears
reflex-letters-rules =
    Letters appear at random gaps, until you stop, and each must be typed at once. A late key, a wrong key, no key or a key before the letter is that signal's one error.

    The number and percentage of errors stay in sight throughout.
reflex-letters-moves = Type the letter that appears, in upper or lower case, without Enter. Escape stops.
reflex-letters-preset-classic = 0.5 s for each letter
reflex-letters-preset-relaxed = 1.5 s for each letter
reflex-letters-title-classic = classic
reflex-letters-title-relaxed = relaxed
reflex-letters-flag-count = Stop after this many letters
reflex-letters-flag-window-ms = The time allowed for a letter, in milliseconds
reflex-letters-flag-min-gap-ms = The shortest wait for a letter, in milliseconds
reflex-letters-flag-max-gap-ms = The longest wait for a letter, in milliseconds
reflex-letters-flag-flash = Show a flash with each letter

reflex-letters-task = Type each letter within { $window } of seeing it.
