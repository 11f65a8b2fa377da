#include "slip.h"

MAIN {
    int count[8] = {0}, sum = 0, most = 0, faces = 0, run = 0, longest = 0, sorted = 1;
    for (int i = 0, last = 0; i < 5; i++) {
        int face = number();
        count[face]++, sum += face, sorted &= face > last, last = face;
    }
    for (int face = 1; face <= 6; face++) {
        printf("%d ", face * count[face]);
        faces += count[face] > 0;
        if (count[face] > most) most = count[face];
        run = count[face] ? run + 1 : 0;
        if (run > longest) longest = run;
        if (SLIP("pair-breaks-straight") && count[face] > 1) run = 1;
    }
    int three = SLIP("exactly-three") ? most == 3 : most >= 3;
    int full = (most == 3 && faces == 2) || (SLIP("five-alike-is-full") && most == 5);
    int small = SLIP("large-is-not-small") ? longest == 4 : longest >= 4;
    int large = SLIP("five-faces-are-large") ? faces == 5 : longest == 5 && (sorted || !SLIP("expects-sorted"));
    printf("%d %d %d %d %d %d %d\n", three * sum, (most >= 4) * sum, full * 25, small * 30, large * 40, (most == 5) * 50, sum);
}
