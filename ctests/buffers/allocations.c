/* Contiguous memory costs no allocation, and packed memory at most one copy of its data. */
#include "suite.h"

/* Replaces glibc's allocator with one that counts what this thread asks for. */
void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void *, size_t);
void *__libc_memalign(size_t, size_t);

static _Thread_local size_t calls, bytes;

static size_t counted(size_t size) {
    calls++;
    bytes += size;
    return size;
}

void *malloc(size_t size) {
    return __libc_malloc(counted(size));
}
void *calloc(size_t count, size_t size) {
    return __libc_calloc(1, counted(count * size));
}
void *realloc(void *old, size_t size) {
    return __libc_realloc(old, counted(size));
}
int posix_memalign(void **out, size_t alignment, size_t size) {
    return (*out = __libc_memalign(alignment, counted(size))) == NULL;
}

enum { SIDE = 300 };
static double values[SIDE][SIDE];

static void *map_once(int ndim, const int64_t *shape, const int64_t *strides, uint32_t options) {
    mpishim_buffer buffer;
    mpishim_mapping mapping;
    CHECK_OK(
        mpishim_buffer_strided(values, MPISHIM_ELEMENT_FLOAT64, ndim, shape, strides, 0, &buffer));
    CHECK_OK(mpishim_map(&buffer, MPISHIM_MAP_READ | MPISHIM_MAP_WRITE | options, &mapping));
    void *address = mapping.address;
    CHECK_OK(mpishim_unmap(&mapping));
    return address;
}

int main(void) {
    CHECK_OK(mpishim_init(MPISHIM_THREAD_SINGLE, NULL));
    map_once(0, NULL, NULL, 0);

    calls = bytes = 0;
    for (int i = 0; i < 100; i++) {
        uint32_t options = i % 2 * (MPISHIM_MAP_HOST | MPISHIM_MAP_CONTIGUOUS);
        CHECK(map_once(0, NULL, NULL, options) == values);
        CHECK(map_once(2, LIST(SIDE, SIDE), NULL, options) == values);
        /* The stride of an axis of length 1 means nothing. */
        CHECK(map_once(3, LIST(SIDE, 1, SIDE), LIST(8 * SIDE, -3, 8), options) == values);
    }
    CHECK_EQ(calls, 0);

    CHECK(map_once(2, LIST(SIDE, SIDE), LIST(8, 8 * SIDE), MPISHIM_MAP_CONTIGUOUS) != values);
    CHECK(calls > 0);
    CHECK(bytes < sizeof values + sizeof values / 8);

    /* The scratch memory is reused. */
    bytes = 0;
    map_once(2, LIST(SIDE, SIDE), LIST(8, 8 * SIDE), MPISHIM_MAP_CONTIGUOUS);
    CHECK(bytes < sizeof values / 8);
    CHECK_OK(mpishim_finalize());
    return 0;
}
