/* The classic game: it plays the first code that fits. */
#include "slip.h"

MAIN {
    int rows = number(), row[10][6];
    for (int r = 0; r < rows; r++)
        for (int i = 0; i < 6; i++) row[r][i] = number();
    for (int n = 0; n < 1296; n++) {
        int code[4] = {n / 216 + 1, n / 36 % 6 + 1, n / 6 % 6 + 1, n % 6 + 1}, fits = 1;
        for (int r = SLIP("last-row-only") && rows ? rows - 1 : 0; r < rows && fits; r++) {
            int black = 0, shared = 0, held[7] = {0};
            for (int i = 0; i < 4; i++) black += code[i] == row[r][i], held[code[i]]++;
            for (int i = 0; i < 4; i++)
                if (held[row[r][i]]) shared++, held[row[r][i]] -= !SLIP("repeated-digits");
            fits = black == row[r][4] && shared - black == row[r][5];
        }
        if (fits) return printf("%d%d%d%d\n", code[0], code[1], code[2], code[3] - SLIP("counts-from-zero")) < 0;
    }
    puts("1 1 1 1");
}
