#include "slip.h"

MAIN {
    int people = number(), step = number(), start = number(), circle[10];
    int place = SLIP("ignores-start") ? 0 : start - !SLIP("start-is-zero");
    for (int i = 0; i < people; i++) circle[i] = i + 1;
    if (SLIP("step-reduced-once")) step = (step - 1) % people + 1;
    for (int size = people; size > SLIP("no-winner"); size--) {
        place = (place + step - 1) % size;
        printf("%d, ", circle[place]);
        memmove(circle + place, circle + place + 1, (size - place - 1) * sizeof *circle);
    }
}
