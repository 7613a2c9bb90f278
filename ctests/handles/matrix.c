/* Makes every mistake with every kind, and prints what mpishim says, for test_checks.py. */
#include "mistakes.h"
#include "suites.h"

void print_mistakes(void) {
    mistakes_begin();
    for (const struct mistake *it = mistakes; it < mistakes + mistake_count; it++) {
        if (runtime().checks != MPISHIM_CHECKS_FULL && strstr(it->name, "never given out")) {
            continue; /* Only the full checks keep these from crashing MPI_Request_fromint. */
        }
        FOR_EACH_KIND(kind) {
            uint64_t values[MAX_WRONG_VALUES];
            for (size_t i = 0, count = it->make(kind, values); i < count; i++) {
                mpishim_handle handle;
                mpishim_result result = it->is_fortran
                                            ? mpishim_f2c(kind->id, (int64_t)values[i], &handle)
                                            : mpishim_from_value(kind->id, values[i], &handle);
                printf("%s\t%s\t%#llx\t%s\t%s\n", it->name, kind->name,
                       (unsigned long long)values[i], mpishim_result_name(result),
                       result == MPISHIM_OK ? "" : mpishim_last_error());
            }
        }
    }
    mistakes_end();
}
