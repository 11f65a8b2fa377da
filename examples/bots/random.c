/* A bot for any game that lists its legal moves: it plays one of them at random.
 *
 *     cc -o random-bot examples/bots/random.c
 *     ludoteca simulate tic-tac-toe --seats bot,casual --bot ./random-bot
 *
 * It needs no JSON library, since "legal" is the last key of a turn and moves hold no quotes.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 1 << 20, MOST_MOVES = 10000 };

static char line[LONGEST_LINE];
static const char *moves[MOST_MOVES];

/* Cuts the quoted strings of `list` into `moves`, and returns how many there are. */
static int read_moves(char *list) {
    int count = 0;
    char *open;
    while (count < MOST_MOVES && (open = strchr(list, '"')) != NULL) {
        char *close = strchr(open + 1, '"');
        if (close == NULL) {
            break;
        }
        *close = '\0';
        moves[count++] = open + 1;
        list = close + 1;
    }
    return count;
}

int main(void) {
    const char *key = "\"legal\":[";
    while (fgets(line, sizeof line, stdin) != NULL) {
        if (strstr(line, "\"type\":\"turn\"") == NULL) {
            continue;
        }
        char *legal = strstr(line, key);
        int count = legal == NULL ? 0 : read_moves(legal + strlen(key));
        if (count == 0) {
            fputs("this game does not list its moves\n", stderr);
            return EXIT_FAILURE;
        }
        puts(moves[rand() % count]);
        /* Without the flush the move would wait in a buffer, and the bot would be late. */
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
