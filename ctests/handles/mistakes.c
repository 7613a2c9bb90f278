#include "mistakes.h"

static uint64_t live[MAX_KINDS + 1];

void mistakes_begin(void) {
    FOR_EACH_KIND(kind) {
        live[kind->id] = kind->make();
    }
}

void mistakes_end(void) {
    FOR_EACH_KIND(kind) {
        kind->destroy(live[kind->id]);
    }
}

static uint64_t fortran_of(const struct kind *kind, uint64_t value) {
    return (uint64_t)(int64_t)kind->c2f(value);
}

static bool is_pointer(const struct kind *kind) {
    return kind->bytes == sizeof(void *);
}

static size_t fortran_as_c(const struct kind *kind, uint64_t *values) {
    values[0] = fortran_of(kind, live[kind->id]);
    return is_pointer(kind);
}

static size_t c_as_fortran(const struct kind *kind, uint64_t *values) {
    values[0] = live[kind->id];
    return is_pointer(kind);
}

static size_t truncated(const struct kind *kind, uint64_t *values) {
    values[0] = (uint32_t)live[kind->id];
    values[1] = (uint64_t)(int32_t)live[kind->id];
    return values[0] == live[kind->id] ? 0 : 2;
}

static size_t address(const struct kind *kind, uint64_t *values) {
    values[0] = VALUE(&live[kind->id]);
    return 1;
}

static size_t another_kind(const struct kind *kind, uint64_t *values) {
    size_t count = 0;
    FOR_EACH_KIND(other) {
        if (other != kind) {
            values[count++] = live[other->id];
        }
    }
    return count;
}

/* Open MPI numbers each kind from 0, so its MPI_GROUP_EMPTY is its MPI_COMM_SELF. */
static size_t another_kind_in_fortran(const struct kind *kind, uint64_t *values) {
    size_t count = 0;
    FOR_EACH_KIND(other) {
        uint64_t fortran = fortran_of(other, live[other->id]);
        if (other != kind) {
            values[count++] = fortran;
        }
    }
    return count;
}

static size_t another_mpi(const struct kind *kind, uint64_t *values) {
    /* A predefined handle of each kind; MPICH has none for files, which are pointers there. */
    static const uint64_t mpich[] = {0,          0x44000000, 0x48000000, 0x5c000001,
                                     0x20000000, 0x4c000405, 0x58000003, 0x2c000000,
                                     0x6c000000, 0,          0x54000001, 0x38000000};
    static const uint64_t standard[] = {0,    0x101, 0x109, 0x131, 0x110, 0x209,
                                        0x21, 0x180, 0x129, 0x118, 0x141, 0x120};
    size_t count = 0;
    if (THIS_ABI != MPISHIM_ABI_MPICH && mpich[kind->id]) {
        values[count++] = mpich[kind->id];
    }
    if (THIS_ABI != MPISHIM_ABI_STANDARD) {
        values[count++] = standard[kind->id];
    }
    return count;
}

static size_t garbage(const struct kind *kind, uint64_t *values) {
    static const char text[64] = "readable memory that holds no object of any MPI";
    const uint64_t junk[] = {0xdeadbeef, 0x12345678,      0xdeadbeefdeadbeef,
                             UINT64_MAX, VALUE(&text[0]), 0x7fe684000000};
    (void)kind;
    memcpy(values, junk, sizeof junk);
    return LENGTH(junk);
}

static size_t garbage_in_fortran(const struct kind *kind, uint64_t *values) {
    const int64_t junk[] = {0x12345678, 100000, -1, -559038737, INT32_MIN};
    (void)kind;
    memcpy(values, junk, sizeof junk);
    return LENGTH(junk);
}

static size_t zero(const struct kind *kind, uint64_t *values) {
    values[0] = 0;
    return kind->null() != 0;
}

/* The number of an object that MPI has not made yet. */
static size_t forged_in_fortran(const struct kind *kind, uint64_t *values) {
    uint32_t fortran = (uint32_t)kind->c2f(live[kind->id]);
    values[0] = (uint64_t)(int32_t)(fortran + 5000);
    if (fortran >> 30 == 0) {
        return 1;
    }
    /* MPICH: a slot of the first indirect block, and one of a block that does not exist. */
    uint32_t indirect = 0xc0000000 | (fortran & 0x3c000000);
    values[1] = (uint64_t)(int32_t)(indirect | 200);
    values[2] = (uint64_t)(int32_t)(indirect | 0x3f000);
    return 3;
}

/* A number in the range of the predefined handles that none of them has. */
static size_t forged_predefined(const struct kind *kind, uint64_t *values) {
    if (THIS_ABI != MPISHIM_ABI_MPICH) {
        values[0] = kind->null() + 6;
        return THIS_ABI == MPISHIM_ABI_STANDARD;
    }
    bool has_many = kind == KIND(OP) || kind == KIND(REQUEST);
    values[0] = kind->null() | 0x40000000 | (kind == KIND(DATATYPE) ? 0x47e : has_many ? 30 : 6);
    return !is_pointer(kind);
}

static size_t freed(const struct kind *kind, uint64_t *values) {
    values[0] = kind->make();
    kind->destroy(values[0]);
    return 1;
}

static size_t freed_in_fortran(const struct kind *kind, uint64_t *values) {
    uint64_t value = kind->make();
    values[0] = fortran_of(kind, value);
    kind->destroy(value);
    return 1;
}

static size_t freed_and_reused(const struct kind *kind, uint64_t *values) {
    values[0] = live[kind->id];
    kind->destroy(values[0]);
    live[kind->id] = kind->make();
    return live[kind->id] == values[0];
}

const struct mistake mistakes[] = {
    {"Fortran integer as a C handle", false, fortran_as_c},
    {"C handle as a Fortran integer", true, c_as_fortran},
    {"Pointer cut to 32 bits", false, truncated},
    {"Address of a handle", false, address},
    {"Handle of another kind", false, another_kind},
    {"Fortran integer of another kind", true, another_kind_in_fortran},
    {"Handle of another MPI", false, another_mpi},
    {"Garbage", false, garbage},
    {"Garbage Fortran integer", true, garbage_in_fortran},
    {"Zero", false, zero},
    {"Fortran integer never given out", true, forged_in_fortran},
    {"Predefined handle that does not exist", false, forged_predefined},
    {"Freed handle", false, freed},
    {"Freed Fortran integer", true, freed_in_fortran},
    {"Freed handle that MPI has reused", false, freed_and_reused},
};
const size_t mistake_count = LENGTH(mistakes);
