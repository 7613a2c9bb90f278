/* What a mapping's options promise, read-only memory, half floats and MPI's own memory. */
#define _DEFAULT_SOURCE
#include "native.h"

#include <sys/mman.h>

#include "groups.h"

enum {
    READ = MPISHIM_MAP_READ,
    WRITE = MPISHIM_MAP_WRITE,
    HOST = MPISHIM_MAP_HOST,
    CONTIGUOUS = MPISHIM_MAP_CONTIGUOUS,
    COPY = MPISHIM_MAP_COPY,
};

static mpishim_mapping mapping;

static void dense_options(scenario s, uint32_t options) {
    array *a = new_array(s, 1), *dense = new_array(on_host_dense(s), 1);
    CHECK_OK(mpishim_map(&a->buffer, options, &mapping));
    CHECK_EQ(mapping.count, s.count);
    CHECK(native_type(mapping.datatype) == MPI_DOUBLE);
    CHECK_EQ(mapping.address == a->buffer.address,
             s.layout == DENSE && !s.on_device && !(options & COPY));
    CHECK(!(options & READ) || memcmp(mapping.address, dense->buffer.address, 8 * s.count) == 0);
    /* Only one element is written, and the rest keep their values. A private copy that is mapped
       for reading is the callee's to scribble on. */
    if (options & (WRITE | COPY)) {
        element_pattern(s.type, 2, 0, (double *)mapping.address + 4);
    }
    if (options & COPY) {
        CHECK_ARRAYS();
    }
    CHECK_OK(mpishim_unmap(&mapping));
    expect_run(a, 4, options & WRITE ? 1 : 0, 2, 0);
    CHECK_ARRAYS();
}

static void misuse(void) {
    double values[4] = {1, 2, 3, 4};
    mpishim_buffer buffer = *WRAP(values, FLOAT64);
    REFUSED(mpishim_map(&buffer, 0, &mapping), ARGUMENT, "READ");
    CHECK_ERR(mpishim_map(&buffer, READ | 1u << 20, &mapping), MPISHIM_ERR_ARGUMENT);
    CHECK_ERR(mpishim_map(NULL, READ, &mapping), MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_map(&buffer, READ, NULL), MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_unmap(NULL), MPISHIM_ERR_NULL_POINTER);

    /* A stale copy of a mapping writes nothing back, even when another has taken its place. */
    CHECK_OK(mpishim_map(&buffer, WRITE | COPY, &mapping));
    mpishim_mapping stale = mapping;
    CHECK_OK(mpishim_unmap(&mapping));
    CHECK_OK(mpishim_map(&buffer, WRITE | COPY, &mapping));
    *(double *)mapping.address = 9;
    CHECK_ERR(mpishim_unmap(&stale), MPISHIM_ERR_FREED);
    CHECK(values[0] == 1);
    CHECK_OK(mpishim_unmap(&mapping));
    CHECK(values[0] == 9);

    /* The struct is the caller's to edit, so it is checked again at every use. */
    mpishim_buffer edited;
    CHECK_ERR(mpishim_map(&(mpishim_buffer){0}, READ, &mapping), MPISHIM_ERR_TYPE);
#define EDITED(edit) mpishim_map((edited = buffer, edited.edit, &edited), READ, &mapping)
    CHECK_ERR(EDITED(ndim = 99), MPISHIM_ERR_BUFFER);
    CHECK_ERR(EDITED(shape[0] = -1), MPISHIM_ERR_COUNT);
    CHECK_ERR(EDITED(shape[0] = INT64_MAX), MPISHIM_ERR_RANGE);
    CHECK_ERR(EDITED(address = NULL), MPISHIM_ERR_BUFFER);
    CHECK_ERR(EDITED(element = 999), MPISHIM_ERR_TYPE);
}

static void overlap(void) {
    static const struct {
        int64_t shape[2], strides[2];
        int overlaps;
    } cases[] = {
        {{1, 3}, {0, 0}, 1},   {{2, 3}, {0, 8}, 1},   {{2, 3}, {16, 8}, 1}, {{1, 3}, {64, 4}, 1},
        {{2, 2}, {-8, 8}, 1},  {{3, 4}, {24, 16}, 1}, {{1, 3}, {0, 8}, 0},  {{0, 3}, {0, 0}, 0},
        {{2, 3}, {24, 16}, 0}, {{3, 2}, {8, -24}, 0},
    };
    double values[32] = {0};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        CONTEXT("overlap case %zu", i);
        mpishim_buffer buffer;
        CHECK_OK(mpishim_buffer_strided(values + 8, MPISHIM_ELEMENT_FLOAT64, 2, cases[i].shape,
                                        cases[i].strides, 0, &buffer));
        if (cases[i].overlaps) {
            REFUSED(mpishim_map(&buffer, WRITE, &mapping), READ_ONLY, "overlap");
            REFUSED(mpishim_map(&buffer, READ | WRITE | COPY, &mapping), READ_ONLY, "overlap");
        }
        CHECK_OK(mpishim_map(&buffer, cases[i].overlaps ? READ : WRITE, &mapping));
        CHECK_OK(mpishim_unmap(&mapping));
    }
    CONTEXT("%s", "");
}

void test_options(void) {
    static const uint32_t shapes[] = {CONTIGUOUS, CONTIGUOUS | HOST, CONTIGUOUS | COPY};
    EACH_PLACEMENT(s) {
        for (uint32_t access = READ; access <= (READ | WRITE); access++) {
            for (size_t i = 0; i < LENGTH(shapes); i++) {
                dense_options(s, access | shapes[i]);
            }
        }
    }
    misuse();
    overlap();
}

/* PnetCDF swaps the bytes of its const input in place once that is above 4 KiB. */
void test_read_only(void) {
    enum { COUNT = 513, BYTES = COUNT * sizeof(double) };
    double *values = mmap(NULL, BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(values != MAP_FAILED);
    for (int i = 0; i < COUNT; i++) {
        values[i] = i;
    }
    CHECK_EQ(mprotect(values, BYTES, PROT_READ), 0);
    for (int step = 1; step <= 2; step++) {
        mpishim_buffer buffer;
        CHECK_OK(mpishim_buffer_strided(values, MPISHIM_ELEMENT_FLOAT64, 1, LIST(COUNT / step),
                                        LIST(8 * step), MPISHIM_BUFFER_READ_ONLY, &buffer));
        REFUSED(mpishim_map(&buffer, WRITE, &mapping), READ_ONLY, "read-only");
        REFUSED(mpishim_map(&buffer, READ | WRITE | COPY, &mapping), READ_ONLY, "read-only");
        for (uint32_t copy = 0; copy <= COPY; copy += COPY) {
            double received[COUNT];
            CHECK_OK(mpishim_map(&buffer, READ | copy, &mapping));
            CHECK_MPI(MPI_Sendrecv(MAPPED(mapping), 0, 0, received, COUNT, MPI_DOUBLE, 0, 0,
                                   MPI_COMM_SELF, MPI_STATUS_IGNORE));
            if (copy) {
                memset(mapping.address, 0xff, COUNT / step * sizeof(double));
            }
            CHECK_OK(mpishim_unmap(&mapping));
            for (int i = 0; i < COUNT / step; i++) {
                CHECK(received[i] == i * step);
            }
        }
    }
    CHECK_EQ(munmap(values, BYTES), 0);
}

/* Every bit pattern, signalling NaNs too, survives packing and MPI. */
void test_half_floats(void) {
    enum { PATTERNS = 1 << 16 };
    static const mpishim_element halves[] = {MPISHIM_ELEMENT_FLOAT16, MPISHIM_ELEMENT_BFLOAT16};
    static uint16_t from[PATTERNS][2], to[PATTERNS];
    for (size_t half = 0; half < LENGTH(halves); half++) {
        for (int i = 0; i < PATTERNS; i++) {
            from[i][0] = (uint16_t)i;
            to[i] = (uint16_t)~i;
        }
        mpishim_buffer source, target = wrapped(to, sizeof to, halves[half]);
        mpishim_mapping written;
        CHECK_OK(
            mpishim_buffer_strided(from, halves[half], 1, LIST(PATTERNS), LIST(4), 0, &source));
        CHECK(source.element == halves[half] && source.element != halves[!half]);
        CHECK_OK(mpishim_map(&source, READ, &mapping));
        CHECK_OK(mpishim_map(&target, WRITE, &written));
        CHECK_MPI(MPI_Sendrecv(MAPPED(mapping), 0, 0, MAPPED(written), 0, 0, MPI_COMM_SELF,
                               MPI_STATUS_IGNORE));
        CHECK_OK(mpishim_unmap(&mapping));
        CHECK_OK(mpishim_unmap(&written));
        for (int i = 0; i < PATTERNS; i++) {
            CHECK_EQ(to[i], i);
        }
    }
}

void test_alloc_mem(void) {
    mpishim_handle info;
    mpishim_buffer memory, copy, part, other;
    int64_t count;
    CHECK_OK(mpishim_info_create(&info));
    for (int64_t nbytes = 0; nbytes <= 1 << 20; nbytes = nbytes * 256 + 8) {
        CONTEXT("%lld bytes", (long long)nbytes);
        CHECK_OK(
            mpishim_alloc_mem(nbytes, MPISHIM_ELEMENT_INT32, nbytes == 8 ? &info : NULL, &memory));
        CHECK_OK(mpishim_buffer_size(&memory, &count, NULL));
        CHECK_EQ(count, nbytes / 4);
        if (nbytes > 0) {
            memset(memory.address, 1, nbytes);
            CHECK_OK(mpishim_map(&memory, WRITE | COPY, &mapping));
            CHECK_ERR(mpishim_free_mem(&memory), MPISHIM_ERR_PENDING);
            CHECK_OK(mpishim_unmap(&mapping));
        }
        copy = memory;
        CHECK_OK(mpishim_buffer_section(&memory, count / 2, count / 2, NULL, &part));
        CHECK_OK(mpishim_free_mem(&memory));
        /* The next allocation often has the same address. */
        CHECK_OK(mpishim_alloc_mem(nbytes, MPISHIM_ELEMENT_INT32, NULL, &other));
        CHECK_ERR(mpishim_map(&memory, READ, &mapping), MPISHIM_ERR_FREED);
        CHECK_ERR(mpishim_map(&copy, READ, &mapping), MPISHIM_ERR_FREED);
        CHECK_ERR(mpishim_map(&part, READ, &mapping), MPISHIM_ERR_FREED);
        CHECK_ERR(mpishim_free_mem(&memory), MPISHIM_ERR_FREED);
        CHECK_ERR(mpishim_free_mem(&copy), MPISHIM_ERR_FREED);
        CHECK_OK(mpishim_free_mem(&other));
    }
    CONTEXT("%s", "");
    CHECK_OK(mpishim_free(&info));
    CHECK_ERR(mpishim_free_mem(WRAP(count, INT64)), MPISHIM_ERR_NOT_OWNED);
    REFUSED(mpishim_alloc_mem(-4, MPISHIM_ELEMENT_INT32, NULL, &memory), COUNT, "negative");
    REFUSED(mpishim_alloc_mem(6, MPISHIM_ELEMENT_INT32, NULL, &memory), COUNT, "multiple");
    CHECK_ERR(mpishim_alloc_mem(4, 999, NULL, &memory), MPISHIM_ERR_TYPE);
    CHECK_ERR(mpishim_alloc_mem(1LL << 60, MPISHIM_ELEMENT_BYTE, NULL, &memory),
              MPISHIM_ERR_NO_MEMORY);
}
