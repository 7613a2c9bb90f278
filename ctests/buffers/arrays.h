/* Arrays of any element type, layout and placement that know what they should contain.

   Each has guard elements before, between and after its own, and a shadow copy. A test says what
   it expects to change, and CHECK_ARRAYS then compares every byte of every live array. */
#ifndef MPISHIM_TESTS_ARRAYS_H
#define MPISHIM_TESTS_ARRAYS_H

#include "elements.h"

typedef enum { DENSE, PADDED_ROWS, TRANSPOSED_BACKWARDS } layout;

typedef struct {
    const element *type;
    int64_t count;
    layout layout;
    int on_device;
    /* `turn` counts up by one, for tests that take turns among further choices. */
    int turn, position;
} scenario;

/* The largest count in any scenario. */
enum { LARGE_COUNT = 12 * 1024 };

/* Loops over every element type with counts 0 to 9, and doubles with two large counts, in every
   layout, on the host and on the device. Arrays are freed after each turn. SCENARIO_STEP=n in the
   environment runs every n-th small scenario; 5 still meets each type with each count, and
   larger steps skip large scenarios too. */
#define EACH_SCENARIO(s) for (scenario s = {0}; next_scenario(&s, 1);)

/* The same for doubles alone, with one small count. */
#define EACH_PLACEMENT(s) for (scenario s = {0}; next_scenario(&s, 0);)

static inline int is_large(scenario s) {
    return s.count > 9;
}

int next_scenario(scenario *s, int every_type);
const char *scenario_name(scenario s);
scenario with_count(scenario s, int64_t count);
scenario on_host_dense(scenario s);

typedef struct {
    mpishim_buffer buffer;
    scenario of;
    unsigned char *actual, *expected;
    void *device;
    int borrowed;
    int64_t nbytes, origin, shape[2], strides[2];
} array;

/* An array that holds the sequence `seed` of element_pattern. */
array *new_array(scenario s, int seed);
/* A dense one that starts one guard element into the caller's memory. */
array *new_array_in(void *memory, scenario s, int seed);
void free_arrays(void);

void fill(array *a, int seed);
void set_number(array *a, int64_t index, number value);

/* Elements from `first` on should become `count` values of the sequence `seed`, from `from` on. */
void expect_run(array *a, int64_t first, int64_t count, int seed, int64_t from);
void expect_all(array *a, int seed);
void expect_number(array *a, int64_t index, number value);

/* What differs in this array, or in any if it is NULL; NULL when nothing does. */
const char *array_fault(array *a);
#define CHECK_ARRAY(a) (array_fault(a) ? FAIL("%s", array_fault(a)) : (void)0)
#define CHECK_ARRAYS() CHECK_ARRAY(NULL)

#endif
