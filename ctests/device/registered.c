/* A kind of device that the user describes. Its callbacks claim one allocation of the test GPU. */
#include "suite.h"

typedef struct {
    const array *claimed;
    int waits, error;
} state;

static int32_t locate(void *context, const void *address, void **base, size_t *nbytes) {
    const array *a = ((state *)context)->claimed;
    if (!a || (uintptr_t)address - (uintptr_t)a->allocation >= 4 * (size_t)a->total) {
        return 0;
    }
    *base = a->allocation;
    *nbytes = 4 * a->total;
    return 1;
}

static int32_t to_host(void *context, void *host, const void *from, size_t nbytes, void *stream) {
    CHECK(stream == ((state *)context)->claimed->buffer.stream);
    gpu_read(host, from, nbytes);
    return ((state *)context)->error;
}

static int32_t to_device(void *context, void *to, const void *host, size_t nbytes, void *stream) {
    CHECK(stream == ((state *)context)->claimed->buffer.stream);
    gpu_write(to, host, nbytes);
    return ((state *)context)->error;
}

static int32_t synchronize(void *context, void *stream) {
    ((state *)context)->waits++;
    gpu_stream_wait(stream);
    return 0;
}

static void refusals(const mpishim_device_callbacks good) {
    mpishim_device kind;
    mpishim_device_callbacks bad = good;
    bad.struct_size = 8;
    CHECK_ERR(mpishim_device_register(&bad, &kind), MPISHIM_ERR_ARGUMENT);
    bad = good, bad.to_host = NULL;
    CHECK_ERR(mpishim_device_register(&bad, &kind), MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_device_register(NULL, &kind), MPISHIM_ERR_NULL_POINTER);
    CHECK_ERR(mpishim_device_register(&good, NULL), MPISHIM_ERR_NULL_POINTER);
}

void test_registered(void) {
    static state s;
    const mpishim_device_callbacks callbacks = {sizeof callbacks, &s,        locate,
                                                to_host,          to_device, synchronize};
    mpishim_device kind;
    mpishim_mapping mapping;
    refusals(callbacks);
    CHECK_OK(mpishim_device_register(&callbacks, &kind));
    CHECK_EQ(kind, 16);

    void *stream = gpu_stream();
    EACH_LAYOUT(l) {
        array a = array_new(l, GPU_DEVICE, rank), other = array_new(l, GPU_DEVICE, rank);
        mpishim_buffer *b = &a.buffer;
        s = (state){.claimed = &a};
        CHECK_ERR(mpishim_buffer_wrap(a.allocation, 4 * a.total + 4, b->element, 0, b),
                  MPISHIM_ERR_BUFFER);
        CHECK_OK(
            mpishim_buffer_strided(b->address, b->element, b->ndim, b->shape, b->strides, 0, b));
        CHECK(b->device == kind && b->memory == MPISHIM_MEMORY_DEVICE);
        b->stream = stream;
        exchange(&a, &other);
        array_check(&other);

        array_fill(&other, rank);
        gpu_slow_fill(a.allocation, 1, 4 * a.total, stream);
        memset(a.expected, 1, 4 * a.total);
        exchange(&other, &a);
        CHECK(s.waits > 0);

        s.error = 42;
        CHECK_ERR(mpishim_map(b, READ, &mapping), MPISHIM_ERR_DEVICE);
        CHECK_MESSAGE("to_host callback of a registered device failed with 42");
        s.claimed = NULL;
        array_free(&a);
        array_free(&other);
    }
    gpu_stream_free(stream);
}
