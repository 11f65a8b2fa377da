reflex-sound-title = Sound reflexes
reflex-sound-about = Press a key the moment you hear the sound
reflex-sound-rules =
    Sounds come at random gaps, and a key must follow each one at once. A late key, no key or a key before the sound is that signal's one error.

    The end shows the percentage of errors and your reaction times.
reflex-sound-moves = Press the space bar or any letter at each sound. Escape stops early. If you cannot hear the sound, add --flash.
reflex-sound-preset-classic = Ten sounds, with 0.3 s for each
reflex-sound-preset-relaxed = Ten sounds, with 0.6 s for each
reflex-sound-title-classic = classic
reflex-sound-title-relaxed = relaxed
reflex-sound-flag-count = How many sounds there are
reflex-sound-flag-window-ms = The time allowed for a key, in milliseconds
reflex-sound-flag-min-gap-ms = The shortest wait for a sound, in milliseconds
reflex-sound-flag-max-gap-ms = The longest wait for a sound, in milliseconds
reflex-sound-flag-flash = Show a flash with each sound

reflex-sound-task = Press a key within { $window } of each sound, and never before it.
