/* Mappings handed to MPI's own calls, compared with a naive loop over the elements. */
#include "native.h"

#include "groups.h"

enum { RANDOM_LAYOUTS = 1000, MAX_AXES = 5, MAX_COUNT = 8000, ARENA_BYTES = 1 << 20 };

/* Each rank sends to the next. Every rank uses the same data, so knows what it will receive. */
static void pass_on(void *from, int from_count, MPI_Datatype from_type, void *to, int to_count,
                    MPI_Datatype to_type) {
    int rank, size;
    CHECK_MPI(MPI_Comm_rank(MPI_COMM_WORLD, &rank));
    CHECK_MPI(MPI_Comm_size(MPI_COMM_WORLD, &size));
    CHECK_MPI(MPI_Sendrecv(from, from_count, from_type, (rank + 1) % size, 0, to, to_count, to_type,
                           (rank + size - 1) % size, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE));
}

static void move(const mpishim_buffer *from, const mpishim_buffer *to, uint32_t options) {
    mpishim_mapping source, target;
    CHECK_OK(mpishim_map(from, MPISHIM_MAP_READ | options, &source));
    CHECK_OK(mpishim_map(to, MPISHIM_MAP_WRITE | options, &target));
    pass_on(MAPPED(source), MAPPED(target));
    CHECK_OK(mpishim_unmap(&source));
    CHECK_OK(mpishim_unmap(&target));
}

void test_elements(void) {
    EACH_SCENARIO(s) {
        array *from = new_array(s, 1), *dense = new_array(on_host_dense(s), 2);
        array *longer = new_array(with_count(s, s.count + 3), 3);
        move(&from->buffer, &dense->buffer, 0);
        move(&dense->buffer, &longer->buffer, 0);
        expect_all(dense, 1);
        expect_run(longer, 0, s.count, 1, 0);
        CHECK_ARRAYS();

        mpishim_mapping mapping;
        CHECK_OK(mpishim_map(&dense->buffer, MPISHIM_MAP_READ, &mapping));
        if (s.count > 0 && s.type->datatype) {
            CHECK(mapping.address == dense->buffer.address && mapping.count == s.count);
            /* int32_t may be MPI_INT or MPI_INT32_T, but is never bytes. */
            mpishim_datatype_info info;
            CHECK_OK(mpishim_datatype_describe(mapping.datatype, &info));
            CHECK(info.predefined && info.size == s.type->size);
            CHECK(s.type->encoding == INTEGER ||
                  mpishim_equal(mapping.datatype, predefined(s.type->datatype)));
        }
        CHECK_OK(mpishim_unmap(&mapping));
    }
}

static void two_by_three(void) {
    static const struct {
        const char *name;
        int first;
        int64_t shape[2], strides[2];
        uint32_t flags;
        int order[6];
    } views[] = {
        {"C order", 0, {2, 3}, {12, 4}, 0, {0, 1, 2, 3, 4, 5}},
        {"stored in F order", 0, {2, 3}, {4, 8}, 0, {0, 2, 4, 1, 3, 5}},
        {"sent in F order", 0, {2, 3}, {12, 4}, MPISHIM_BUFFER_FORTRAN_ORDER, {0, 3, 1, 4, 2, 5}},
        {"[:, ::2]", 0, {2, 2}, {12, 8}, 0, {0, 2, 3, 5}},
        {"[::-1]", 3, {2, 3}, {-12, 4}, 0, {3, 4, 5, 0, 1, 2}},
    };
    for (size_t v = 0; v < LENGTH(views); v++) {
        CONTEXT("%s", views[v].name);
        int values[6] = {0, 1, 2, 3, 4, 5}, expected[6] = {0, 1, 2, 3, 4, 5}, plain[6];
        int count = (int)(views[v].shape[0] * views[v].shape[1]);
        mpishim_buffer view, dense = wrapped(plain, count * sizeof(int), MPISHIM_ELEMENT_INT32);
        CHECK_OK(mpishim_buffer_strided(values + views[v].first, MPISHIM_ELEMENT_INT32, 2,
                                        views[v].shape, views[v].strides, views[v].flags, &view));
        move(&view, &dense, 0);
        for (int i = 0; i < count; i++) {
            CHECK_EQ(plain[i], views[v].order[i]);
            expected[views[v].order[i]] = plain[i] = 10 + i;
        }
        move(&dense, &view, 0);
        CHECK(memcmp(values, expected, sizeof values) == 0);
    }
}

static int below(int limit) {
    static uint64_t state = 20250101;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (int)((state >> 33) % (uint64_t)limit);
}

typedef struct {
    const element *type;
    int ndim, repeats;
    int64_t shape[MAX_AXES], strides[MAX_AXES], origin, count, nbytes;
} view;

/* Nests the axes in any order, with gaps of whole elements or odd bytes, and reverses some. */
static view random_view(void) {
    view v = {.type = &elements[below(ELEMENT_COUNT)], .ndim = below(MAX_AXES + 1), .count = 1};
    int order[MAX_AXES] = {0}, shuffle = below(2), unaligned = below(4) == 0;
    for (int i = 0; i < v.ndim; i++) {
        int j = shuffle ? below(i + 1) : i;
        order[i] = order[j];
        order[j] = v.ndim - 1 - i;
    }
    int64_t span = v.type->size;
    v.origin = ELEMENT_MAX_BYTES + (unaligned ? below(8) : 0);
    for (int i = 0; i < v.ndim; i++) {
        int64_t extent = below(40) == 0 ? 0 : 1 + below(below(4) ? 5 : i ? 70 : 1500);
        int64_t stride = span + (below(2) ? 0 : unaligned ? below(7) : below(4) * v.type->size);
        if (stride * extent > ARENA_BYTES / 2 || v.count * extent > MAX_COUNT) {
            extent = 1;
        }
        span = extent ? stride * extent : span;
        if (below(4) == 0 && extent > 0) {
            v.origin += stride * (extent - 1);
            stride = -stride;
        } else if (below(25) == 0) {
            stride = 0;
            v.repeats |= extent > 1;
        }
        v.shape[order[i]] = extent;
        v.strides[order[i]] = stride;
        v.count *= extent;
    }
    v.nbytes = span + 3 * ELEMENT_MAX_BYTES;
    return v;
}

static int64_t offset_of(const view *v, int64_t index) {
    int64_t offset = v->origin;
    for (int axis = v->ndim - 1; axis >= 0; axis--) {
        offset += index % v->shape[axis] * v->strides[axis];
        index /= v->shape[axis];
    }
    return offset;
}

static void random_layout(int turn) {
    static _Alignas(64) char actual[ARENA_BYTES], expected[ARENA_BYTES];
    view v = random_view();
    uint32_t options = below(2) ? 0 : (uint32_t)below(8) * MPISHIM_MAP_HOST;
    CONTEXT("layout %d: %lld %s in %d axes, options %u", turn, (long long)v.count, v.type->name,
            v.ndim, options);
    mpishim_buffer buffer;
    CHECK_OK(mpishim_buffer_strided(actual + v.origin, v.type->id, v.ndim, v.shape, v.strides, 0,
                                    &buffer));
    memset(actual, 0xa5, v.nbytes);
    for (int64_t i = 0; i < v.count; i++) {
        element_pattern(v.type, 1, offset_of(&v, i), actual + offset_of(&v, i));
    }
    memcpy(expected, actual, v.nbytes);

    scenario dense = {.type = v.type, .count = v.count};
    array *received = new_array(dense, 2);
    move(&buffer, &received->buffer, options);
    for (int64_t i = 0; i < v.count; i++) {
        expect_run(received, i, 1, 1, offset_of(&v, i));
    }
    CHECK_ARRAYS();

    if (!v.repeats) {
        int64_t written = below(2) ? v.count : below((int)v.count + 1);
        move(&new_array(with_count(dense, written), 3)->buffer, &buffer, options);
        for (int64_t i = 0; i < v.count; i++) {
            if (i < written) {
                element_pattern(v.type, 3, i, expected + offset_of(&v, i));
            }
            element_clear_padding(v.type, expected + offset_of(&v, i));
            element_clear_padding(v.type, actual + offset_of(&v, i));
        }
    }
    CHECK(memcmp(actual, expected, v.nbytes) == 0);
    free_arrays();
}

void test_layouts(void) {
    two_by_three();
    for (int turn = 0; turn < RANDOM_LAYOUTS; turn++) {
        random_layout(turn);
    }
}
