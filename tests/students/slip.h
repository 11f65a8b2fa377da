/* Each program here is right, unless its argument names a slip that students make. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SLIP(name) (strcmp(argv[1], name) == 0)
#define MAIN int main(int argc, char **argv)

static inline int number(void) {
    int value;
    if (scanf("%d", &value) != 1) exit(9);
    return value;
}
