/* Three digits get signs, and four get counts. */
#include "slip.h"

MAIN {
    int digits[8], read = 0;
    printf("Secret, then guess (digits 0-9) = ");
    while (read < 8 && scanf("%d", &digits[read]) == 1) read++;
    int pegs = read / 2, *secret = digits, *guess = digits + pegs;
    int black = 0, white = 0, used[4] = {0};
    for (int i = 0; i < pegs; i++)
        if (secret[i] == guess[i]) black++, used[i] = !SLIP("right-place-counted-again");
    for (int i = 0; i < pegs; i++) {
        char sign = secret[i] == guess[i] ? '+' : '-';
        for (int j = SLIP("looks-only-right") ? i : 0; j < pegs && sign != '+'; j++) {
            if (secret[j] != guess[i] || used[j] * (pegs == 4 || SLIP("digits-used-up"))) continue;
            if (SLIP("zero-is-nothing") && guess[i] == 0) continue;
            sign = '=', white++, used[j] = !SLIP("secret-digit-counted-twice");
            if (!SLIP("guessed-digit-counted-twice")) break;
        }
        if (pegs == 3) printf("%c ", sign);
    }
    if (pegs == 4) printf("%d black, %d white\n", black, white);
}
