/* A wrong answer to `ludoteca mark matches --task move`: it opens well, and then takes all that it can. */
#include <stdio.h>

int main(void) {
    int left;
    if (scanf("%d", &left) != 1) return 1;
    printf("%d\n", left == 15 ? 2 : left > 3 ? 3 : left > 1 ? left - 1 : 1);
    return 0;
}
