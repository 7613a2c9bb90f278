/* Every element type, and values of each that do not depend on mpishim or MPI. */
#ifndef MPISHIM_TESTS_ELEMENTS_H
#define MPISHIM_TESTS_ELEMENTS_H

#include "suite.h"

enum { ELEMENT_COUNT = 25, ELEMENT_MAX_BYTES = 32 };

typedef enum { RAW, TRUTH, SIGNED, UNSIGNED, REAL, COMPLEX } family;
typedef enum { INTEGER, HALF, BRAIN, SINGLE, DOUBLE, EXTENDED, QUAD } encoding;

typedef struct {
    const char *name;
    mpishim_element id;
    int64_t size;
    family family;
    encoding encoding;
    /* The C datatype that a plain MPI peer uses, or 0 where the MPIs have none in common. */
    mpishim_constant datatype;
} element;

/* Small enough, in these tests, to be exact in every type. */
typedef struct {
    long long re, im;
} number;

extern const element elements[ELEMENT_COUNT];

const element *element_of(mpishim_element id);

void element_encode(const element *type, number value, void *out);

/* The index-th value of a seeded sequence that uses all the bits that the type lets vary. */
void element_pattern(const element *type, int seed, int64_t index, void *out);

/* Zeroes the padding inside a long double, which MPI need not carry. */
void element_clear_padding(const element *type, void *value);

#endif
