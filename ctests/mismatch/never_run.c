/* A program that is only to be examined. */
#include <stdlib.h>

__attribute__((constructor)) static void must_not_run(void) {
    abort();
}

int main(void) {
    return 0;
}
