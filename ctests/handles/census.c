/* One mistake a process, for census.py: as a program for mpishim and raw MPI, and as a library
   that hands mpi4py the same wrong value. */
#include "mistakes.h"

/* Gives the mistake's first wrong value. Returns 0 if it has none, 1 for a C handle and 2 for a
   Fortran integer. */
int census_value(size_t mistake, size_t kind, uint64_t *value) {
    uint64_t values[MAX_WRONG_VALUES];
    mistakes_begin();
    if (mistakes[mistake].make(&kinds[kind], values) == 0) {
        return 0;
    }
    *value = values[0];
    return 1 + mistakes[mistake].is_fortran;
}

static int use(const struct kind *kind, uint64_t value) {
    return kind->query ? kind->query(value)
                       : MPI_Mrecv(NULL, 0, MPI_INT, &(MPI_Message){AS(MPI_Message, value)},
                                   MPI_STATUS_IGNORE);
}

static const char *outcome(bool through_mpishim, size_t mistake, const struct kind *kind) {
    uint64_t value;
    int form = census_value(mistake, (size_t)(kind - kinds), &value);
    if (form == 0) {
        return "none";
    }
    puts("ready");
    fflush(stdout);
    if (through_mpishim) {
        mpishim_handle handle;
        if (form == 2 ? mpishim_f2c(kind->id, (int64_t)value, &handle)
                      : mpishim_from_value(kind->id, value, &handle)) {
            return "caught";
        }
        value = mpishim_handleof(handle);
    } else if (form == 2) {
        value = kind->f2c((int)value);
    }
    return use(kind, value) == MPI_SUCCESS ? "silent" : "caught";
}

/* Usage: census [mpishim|mpi MISTAKE KIND]   With no arguments, lists the mistakes and kinds. */
int main(int argc, char **argv) {
    if (argc != 4) {
        for (size_t i = 0; i < mistake_count; i++) {
            printf("%s%s", mistakes[i].name, i + 1 < mistake_count ? "," : "\n");
        }
        FOR_EACH_KIND(kind) {
            printf("%s ", kind->name);
        }
        return 0;
    }
    CHECK_MPI(MPI_Init(NULL, NULL));
    puts(outcome(strcmp(argv[1], "mpishim") == 0, (size_t)atoi(argv[2]), &kinds[atoi(argv[3])]));
    fflush(stdout);
    /* The mistake may have left MPI unable to finalize. */
    _Exit(0);
}
