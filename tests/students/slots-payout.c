#include "slip.h"

MAIN {
    char a, b, c;
    if (scanf(" %c %c %c", &a, &b, &c) != 3) return 9;
    int gain = SLIP("loss-is-positive") ? 2 : -2;
    char pair = a == b || b == c ? b : a == c && !SLIP("pair-must-touch") ? a : 0;
    if (pair == '$' || pair == '!' || (pair && SLIP("any-pair-pays"))) gain = 5;
    if (a == b && b == c) gain = a == '$' ? 10 : a == '!' ? 8 : 6;
    printf("Gain: %d\n", gain);
}
