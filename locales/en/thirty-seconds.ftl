thirty-seconds-title = Thirty seconds
thirty-seconds-about = Feel the time pass, without a clock
thirty-seconds-rules =
    A sound starts a hidden clock. Press a key when you think that the time is up.

    You then see the real time, the presumed time and the difference. Coming within 5% wins.
thirty-seconds-moves = Press the space bar or any letter, once. If you cannot hear the sound, add --flash.
thirty-seconds-preset-classic = Estimate 30 seconds
thirty-seconds-flag-seconds = The time to estimate, in seconds
thirty-seconds-flag-flash = Show a flash with the sound

thirty-seconds-task = A sound starts a hidden clock. Press a key when { $seconds ->
    [one] one second seems
   *[other] { $seconds } seconds seem
} to have passed.
thirty-seconds-false-start = That key came before the sound. Start again, and count from the sound.
thirty-seconds-real = Real time
thirty-seconds-presumed = Presumed time
thirty-seconds-times = Real time: { $real }. Presumed time: { $presumed }.
thirty-seconds-over = Difference: { $difference } over (you pressed late).
thirty-seconds-under = Difference: { $difference } under (you pressed early).
thirty-seconds-exact = No difference, to the millisecond!
thirty-seconds-verdict = { $close ->
    [yes] That is within { $percent }%: you win!
   *[no] To win, come within { $percent }%.
}
