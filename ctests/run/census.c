/* Usage: census MISTAKE   Makes one of the census's mistakes with every kind of handle, in plain
   MPI. It prints a conversion's message before each call, and skips what a conversion misses. */
#include "../handles/mistakes.h"

#ifdef WITH_FORTRAN
void use_in_fortran(int kind, int handle);
#endif

static void use_in_c(const struct kind *kind, uint64_t value) {
    if (kind->query) {
        kind->query(value);
    } else {
        MPI_Mrecv(NULL, 0, MPI_INT, &(MPI_Message){AS(MPI_Message, value)}, MPI_STATUS_IGNORE);
    }
}

int main(int argc, char **argv) {
    if (argc == 1) {
        printf("%zu\n", mistake_count);
        return 0;
    }
    const struct mistake *mistake = &mistakes[atoi(argv[1])];
    CHECK_MPI(MPI_Init(NULL, NULL));
    mistakes_begin();
    FOR_EACH_KIND(kind) {
        uint64_t values[MAX_WRONG_VALUES];
        mpishim_handle handle;
        if (mistake->make(kind, values) == 0) {
            continue;
        }
        /* MPI gets only as many bytes as its handles have. */
        uint64_t value = values[0];
        if (!mistake->is_fortran) {
            value &= UINT64_MAX >> (64 - 8 * kind->bytes);
            if (mpishim_from_value(kind->id, value, &handle)) {
                printf("C: %s\n", mpishim_last_error());
                use_in_c(kind, value);
            }
        } else if (mpishim_f2c(kind->id, (int)value, &handle)) {
#ifdef WITH_FORTRAN
            if (kind->id != MPISHIM_KIND_SESSION) {
                printf("Fortran: %s\n", mpishim_last_error());
                use_in_fortran(kind->id, (int)value);
                CHECK(mpishim_f2c(kind->id, (int)value, &handle));
            }
#endif
            printf("C: %s\n", mpishim_last_error());
            use_in_c(kind, kind->f2c((int)value));
        }
    }
    puts("done");
    fflush(stdout);
    _Exit(0);
}
