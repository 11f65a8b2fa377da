#include "slip.h"

MAIN {
    int worth[2];
    for (int player = 0; player < 2; player++) {
        int count[15] = {0}, best = 0, sets = 0, top = 0;
        for (int i = 0; i < 5; i++) {
            int rank = number();
            count[rank == 1 && SLIP("ace-is-high") ? 14 : rank]++;
        }
        for (int rank = 1; rank <= 14; rank++) {
            if (count[rank]) top = rank;
            if (count[rank] < 2) continue;
            sets++;
            if (SLIP("lower-pair-counts") && count[rank] == best / 100) continue;
            if (count[rank] * 100 + rank > best) best = count[rank] * 100 + rank;
        }
        if (sets == 2 && SLIP(best < 300 ? "two-pairs-beat-one" : "full-beats-three")) best += 50;
        worth[player] = !best && SLIP("high-card-wins") ? top : best;
    }
    printf("%d\n", worth[0] == worth[1] ? 0 : worth[0] > worth[1] ? 1 : 2);
}
