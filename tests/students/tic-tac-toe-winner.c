#include "slip.h"

MAIN {
    int lines[9][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}, {2, 3, 4}};
    int cell[9], marks = 0, winner = 0;
    for (int i = 0; i < 9; i++) marks += (cell[i] = number()) > 0;
    for (int l = 0; l < 8 - SLIP("one-diagonal") + SLIP("rows-wrap") && !winner; l++) {
        int first = cell[lines[l][0]];
        if (first != cell[lines[l][1]] || first != cell[lines[l][2]]) continue;
        winner = first;
        if (SLIP("empty-line-ends-search")) break;
    }
    printf("%d\n", SLIP("full-board-is-a-draw") && marks == 9 ? 0 : winner);
}
