#include "slip.h"

static int cell[9];

static int has_line(int player) {
    int lines[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    for (int l = 0; l < 8; l++)
        if (cell[lines[l][0]] == player && cell[lines[l][1]] == player && cell[lines[l][2]] == player) return 1;
    return 0;
}

/* What marking `place` is worth to `player`, looking `depth` moves ahead. */
static int value(int place, int player, int depth) {
    int reply = -2;
    cell[place] = player;
    int has_won = has_line(player);
    for (int next = 0; next < 9 && !has_won && depth > 1 && reply < 1; next++)
        if (!cell[next]) {
            int worth = value(next, 3 - player, depth - 1);
            if (worth > reply) reply = worth;
        }
    cell[place] = 0;
    return has_won ? 1 : reply == -2 ? 0 : -reply;
}

MAIN {
    int preferred[9] = {4, 0, 2, 6, 8, 1, 3, 5, 7}, marks = 0, best = -2, choice = 0;
    for (int i = 0; i < 9; i++) marks += (cell[i] = number()) > 0;
    int depth = SLIP("win-block-centre-corner") ? 2 : SLIP("four-moves-ahead") ? 4 : 9;
    for (int i = 0; i < 9; i++) {
        if (cell[preferred[i]]) continue;
        int worth = value(preferred[i], SLIP("always-x") ? 1 : marks % 2 + 1, depth);
        if (worth > best) best = worth, choice = preferred[i];
    }
    printf("%d\n", choice + !SLIP("counts-from-zero"));
}
