#include "slip.h"

static int call[200][4], calls, owner[12], held[5], least = 2, most = 3, listed;
static char **argv;

/* Whether the calls about the weapon `card` fit, now that it has an owner. */
static int fits(int card) {
    for (int c = 0; c < calls; c++) {
        if (call[c][3] + 5 != card) continue;
        int asker = call[c][0], responder = call[c][1], a = owner[call[c][2] - 1], b = owner[card];
        if (responder && (a == responder) + (b == responder) == 0) return 0;
        if (responder && a == b && SLIP("exactly-one-card")) return 0;
        if (!responder && ((a && a != asker) || (b && b != asker))) return 0;
        if (!responder && a != b && SLIP("silence-keeps-cards-together")) return 0;
    }
    return 1;
}

static void deal(int card) {
    if (card % 6 == 0 && held[0] != card / 6) return;
    if (card == 12) {
        for (int player = 1; player <= 4; player++)
            if (held[player] < least) return;
        if (listed++ && SLIP("first-deal-only")) return;
        for (int i = 0; i < 12; i++) printf("%d%c", owner[i], i < 11 ? ' ' : '\n');
        return;
    }
    for (int who = 0; who <= 4; who++) {
        owner[card] = who;
        if (++held[who] <= (who ? most : card / 6 + 1) && (card < 6 || fits(card))) deal(card + 1);
        held[who]--;
    }
}

int main(int argc, char **arguments) {
    argv = arguments;
    FILE *file = fopen("risposte.pl", "r");
    for (int *c = call[0]; fscanf(file, " risposta(%d,%d,%d,%d).", c, c + 1, c + 2, c + 3) == 4;) c = call[++calls];
    if (SLIP("no-hand-sizes") || SLIP("no-least-size")) least = 0;
    if (SLIP("no-hand-sizes") || SLIP("no-greatest-size")) most = 10;
    printf("Read %d calls\n", calls);
    deal(0);
    if (!listed && SLIP("always-some-deal")) puts("0 1 1 1 2 2 0 2 3 3 4 4");
}
