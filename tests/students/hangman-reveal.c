#include "slip.h"

MAIN {
    char word[41], tried[27];
    if (scanf("%40s %26s", word, tried) != 2) return 9;
    size_t length = strlen(word);
    if (SLIP("letters-cut-to-word") && strlen(tried) > length) tried[length] = 0;
    printf("Word: ");
    for (size_t i = 0; i < length; i++) {
        int shows = strchr(tried, word[i]) != NULL;
        if (SLIP("first-place-only") && strchr(word, word[i]) != word + i) shows = 0;
        if (SLIP("last-place-missed") && i == length - 1) shows = 0;
        if (SLIP("first-letter-given") && i == 0) shows = 1;
        printf("%c ", shows ? word[i] - 'a' + 'A' : '-');
    }
}
