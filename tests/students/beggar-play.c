#include "slip.h"

MAIN {
    int hand[2][64], top[2] = {0, 0}, end[2] = {20, 20}, pile[40], size = 0, debt = 0, laid = 0, player = 0;
    for (int i = 0; i < 40; i++) hand[i / 20][i % 20] = number();
    while (top[player] < end[player] && laid < (SLIP("gives-up-early") ? 500 : 20000)) {
        int card = pile[size++] = hand[player][top[player]++ % 64];
        laid++;
        if (top[player] == end[player] && SLIP("last-card-loses")) break;
        if (card || !debt) {
            debt = card, player = !player;
        } else if (--debt == 0) {
            for (int i = 0; i < size; i++) hand[!player][end[!player]++ % 64] = pile[SLIP("pile-reversed") ? size - 1 - i : i];
            size = 0;
            if (top[player] == end[player]) break;
            player = !player;
        }
    }
    printf("Player %d wins after %d cards\n", 2 - player, laid);
}
