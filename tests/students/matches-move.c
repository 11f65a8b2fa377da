/* With one number it plays `fifteen`, and with two `even`. */
#include "slip.h"

static int wins_even(int left, int own, int other) {
    static int known[26][2][2];
    int *value = &known[left][own % 2][other % 2];
    if (left == 0) return own % 2 == 0;
    for (int take = 1; take <= 4 && take <= left && *value < 1; take++)
        *value = wins_even(left - take, other, own + take) ? -1 : 1;
    return *value > 0;
}

MAIN {
    int left = number(), held, take;
    if (scanf("%d", &held) == 1) {
        if (SLIP("ignores-own-matches")) held = 0;
        take = left < 4 ? left : 4;
        while (take > 1 && wins_even(left - take, 25 - left - held, held + take)) take--;
    } else {
        take = (left - !SLIP("last-wins")) % 4;
        if (take == 0 && !SLIP("takes-none-when-lost")) take = left == 1 && !SLIP("takes-too-many") ? 1 : 2;
        if (SLIP("two-then-three")) take = left == 15 ? 2 : 3;
    }
    printf("I take %d.\n", take);
}
