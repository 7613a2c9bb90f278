/* A library that never returns from MPI_Finalize or, with -DAT_LOAD, from being loaded. */
#include <unistd.h>

#ifdef AT_LOAD
__attribute__((constructor)) static void start(void) {
#else
int MPI_Finalize(void) {
#endif
    for (;;) {
        pause();
    }
}
