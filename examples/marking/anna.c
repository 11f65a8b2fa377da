/* A right answer to `ludoteca mark matches --task move`: it leaves 1, 5, 9 or 13. */
#include <stdio.h>

int main(void) {
    int left;
    printf("How many are left? ");
    if (scanf("%d", &left) != 1) return 1;
    int take = (left - 1) % 4;
    printf("I take %d\n", take > 0 ? take : 1);
    return 0;
}
