/* Test programs made of named groups, so that one launch checks a lot and one group can run alone.
 */
#ifndef MPISHIM_TESTS_SUITE_H
#define MPISHIM_TESTS_SUITE_H

#include <mpishim.h>

#include "../check.h"

typedef struct {
    const char *name;
    void (*run)(void);
} group;

/* Runs the groups named on the command line, or all of them. `speak` prints each that passed. */
static inline void run_groups(const group *groups, size_t count, char **argv, int speak) {
    for (size_t i = 0; i < count; i++) {
        int chosen = argv[1] == NULL;
        for (char **name = argv + 1; *name; name++) {
            chosen |= strcmp(*name, groups[i].name) == 0;
        }
        if (chosen) {
            groups[i].run();
            if (speak) {
                printf("%s\n", groups[i].name);
                fflush(stdout);
            }
        }
    }
}

static inline mpishim_handle predefined(mpishim_constant id) {
    mpishim_handle handle;
    CHECK_OK(mpishim_predefined(id, &handle));
    return handle;
}

static inline mpishim_buffer wrapped(void *address, size_t nbytes, mpishim_element element) {
    mpishim_buffer buffer;
    CHECK_OK(mpishim_buffer_wrap(address, (int64_t)nbytes, element, 0, &buffer));
    return buffer;
}

/* A pointer to a buffer over a whole variable: WRAP(values, INT32). */
#define WRAP(variable, element)                                                                    \
    ((mpishim_buffer[]){wrapped(&(variable), sizeof(variable), MPISHIM_ELEMENT_##element)})

/* A list of extents, strides, counts or displacements. */
#define LIST(...) ((const int64_t[]){__VA_ARGS__})

/* A call fails with this code, and its message has these words. */
#define REFUSED(call, code, words) (CHECK_ERR(call, MPISHIM_ERR_##code), CHECK_MESSAGE(words))

#endif
