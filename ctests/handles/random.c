/* Seeded random and bit-flipped values, through every entry point. HANDLES_SEED picks another run.
 */
#include "suites.h"

#include <signal.h>

enum { ROUNDS = 600, LIVE = 12 };

static uint64_t state;
static long accepted, refused;

/* SplitMix64. */
static uint64_t next(void) {
    uint64_t z = state += 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
}

/* Any answer will do, but a refusal must have a reason and must not be a caught panic. */
static bool survives(mpishim_result result) {
    if (result == MPISHIM_OK) {
        accepted++;
        return true;
    }
    refused++;
    if (result == MPISHIM_ERR_INTERNAL || *mpishim_last_error() == '\0') {
        FAIL("%s: %s", mpishim_result_name(result), mpishim_last_error());
    }
    return false;
}

/* Everything that mpishim can do with a handle without changing it. */
static void ask_about(mpishim_handle handle) {
    int32_t number;
    char text[MPISHIM_MAX_INFO_VALUE + 1];
    survives(mpishim_c2f(handle, &number));
    survives(mpishim_to_value(handle, handle.kind, &(uint64_t){0}));
    survives(mpishim_is_null(handle, &number));
    survives(mpishim_comm_rank(handle, &number));
    survives(mpishim_comm_size(handle, &number));
    survives(mpishim_info_get(handle, "key", text, sizeof text, &number));
    if (THIS_ABI == MPISHIM_ABI_MPICH && (uint32_t)handle.native >> 26 == 0x13) {
        return; /* An invented built-in datatype passes by its bits, and MPI may crash on it. */
    }
    survives(mpishim_datatype_describe(handle, &(mpishim_datatype_info){0}));
    survives(mpishim_status_from_native(MPISHIM_STATUS_C, &(MPI_Status){0}, sizeof(MPI_Status),
                                        handle, &(mpishim_status){0}));
}

static void use_accepted(const struct kind *kind, mpishim_handle handle) {
    round_trip(kind, mpishim_handleof(handle));
    ask_about(handle);
}

#define TYPED_CASE(NAME, name, Type, Prefix)                                                       \
    case MPISHIM_KIND_##NAME:                                                                      \
        survives(mpishim_##name##_c2f(AS(MPI_##Type, value), &(int32_t){0}));                      \
        survives(mpishim_##name##_f2c((int64_t)value, &(MPI_##Type){0}));                          \
        break;

static void try_value(const struct kind *kind, uint64_t value) {
    CONTEXT("%s %#llx", kind->name, (unsigned long long)value);
    mpishim_handle handle;
    uint64_t out;
    if (survives(mpishim_from_value(kind->id, value, &handle))) {
        use_accepted(kind, handle);
    }
    if (survives(mpishim_f2c(kind->id, (int64_t)value, &handle))) {
        use_accepted(kind, handle);
    }
    if (survives(mpishim_from_address(kind->id, AS(void *, value), &handle))) {
        use_accepted(kind, handle);
    }
    survives(mpishim_c2f_array(kind->id, &value, 1, &out, 8));
    survives(mpishim_f2c_array(kind->id, &value, 4, 1, &out));
    switch (kind->id) { EACH_KIND(TYPED_CASE) }
    /* The struct is public, so its fields can be wrong too. */
    ask_about((mpishim_handle){.native = value, .kind = (uint8_t)kind->id, .abi = THIS_ABI});
}

/* MPICH's layout: storage class, kind, then a block or pool number and an index. */
static uint64_t forged(uint32_t model) {
    uint32_t block = next() % 2 ? 0 : (uint32_t)(next() % 4) << (next() % 2 ? 12 : 20);
    uint32_t index = (uint32_t)(next() % (next() % 4 ? 1 << (next() % 13) : 1 << 26));
    return (uint32_t)(next() % 4) << 30 | (model & 0x3c000000) | block | index;
}

static void flip_each_bit(const struct kind *kind, uint64_t value) {
    for (int bit = 0; bit < 64; bit++) {
        try_value(kind, value ^ UINT64_C(1) << bit);
    }
}

static void flip_each_bit_of_the_struct(mpishim_handle handle) {
    for (size_t bit = 0; bit < 8 * sizeof handle; bit++) {
        CONTEXT("bit %zu of a handle of kind %d", bit, handle.kind);
        mpishim_handle flipped = handle;
        ((unsigned char *)&flipped)[bit / 8] ^= 1 << bit % 8;
        ask_about(flipped);
    }
}

static void try_kind(const struct kind *kind, uint64_t (*objects)[LIVE]) {
    uint64_t live = objects[kind->id][0];
    uint32_t fortran = (uint32_t)kind->c2f(live);
    flip_each_bit(kind, live);
    flip_each_bit(kind, fortran);
    flip_each_bit(kind, kind->null());
    flip_each_bit_of_the_struct(round_trip(kind, live));
    for (int round = 0; round < ROUNDS; round += 6) {
        uint64_t other = objects[kinds[next() % kind_count].id][next() % LIVE];
        try_value(kind, next() >> next() % 64);
        try_value(kind, next() % 1024);
        try_value(kind, forged(fortran));
        try_value(kind, forged(fortran));
        try_value(kind, other);
        try_value(kind, objects[kind->id][next() % LIVE] + (next() % 512 - 256) * 8);
    }
}

static void name_the_value(int number) {
    FAIL("signal %d", number);
}

void test_random(void) {
    signal(SIGSEGV, name_the_value);
    const char *seed = getenv("HANDLES_SEED");
    state = seed ? strtoull(seed, NULL, 0) : 1;
    /* Even entries stay live, and odd ones become stale values. */
    uint64_t objects[MAX_KINDS + 1][LIVE];
    FOR_EACH_KIND(kind) {
        for (size_t i = 0; i < LIVE; i++) {
            objects[kind->id][i] = kind->make();
        }
    }
    FOR_EACH_KIND(kind) {
        for (size_t i = 1; i < LIVE; i += 2) {
            kind->destroy(objects[kind->id][i]);
        }
    }
    FOR_EACH_KIND(kind) {
        try_kind(kind, objects);
    }
    mpishim_handle owned;
    CHECK_OK(mpishim_info_create(&owned));
    flip_each_bit_of_the_struct(owned);
    CHECK_OK(mpishim_free(&owned));

    /* None of that may have harmed a live object. */
    FOR_EACH_KIND(kind) {
        for (size_t i = 0; i < LIVE; i += 2) {
            CONTEXT("live %s %zu", kind->name, i);
            round_trip(kind, objects[kind->id][i]);
            CHECK(!kind->query || kind->query(objects[kind->id][i]) == MPI_SUCCESS);
            kind->destroy(objects[kind->id][i]);
        }
    }
    CHECK(accepted > 0 && refused > accepted);
    printf("random: %ld calls succeeded and %ld were refused\n", accepted, refused);
}
