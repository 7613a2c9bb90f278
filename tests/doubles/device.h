/* The pretend GPUs behind the CUDA and HIP doubles. Where a real one leaves an outcome to chance,
   they give the worst: device memory faults when the host touches it, and queued work runs only
   when its stream is waited for. docs/contributing/gpus.md lists the rules that they take from the
   vendors.
 */
#ifndef MPISHIM_TESTS_DEVICE_H
#define MPISHIM_TESTS_DEVICE_H

#include <stdbool.h>
#include <stddef.h>

#define EXPORT __attribute__((visibility("default")))

/* CUDA and HIP number these alike. */
enum {
    SUCCESS = 0,
    INVALID_VALUE = 1,
    OUT_OF_MEMORY = 2,
    NOT_INITIALIZED = 3,
    INVALID_DEVICE = 101,
    INVALID_CONTEXT = 201,
    INVALID_HANDLE = 400,
    ILLEGAL_ADDRESS = 700,
    ALREADY_REGISTERED = 712,
    NOT_REGISTERED = 713,
    CAPTURE_UNSUPPORTED = 900,
    CAPTURE_INVALIDATED = 901,
    CAPTURE_IMPLICIT = 906,
};

/* Page-locked memory is locked for every device, and mapped for kernels, only on request. */
enum { PORTABLE = 1, MAPPED = 2 };

#define TRY(call)                                                                                  \
    do {                                                                                           \
        const int code_ = (call);                                                                  \
        if (code_ != SUCCESS)                                                                      \
            return code_;                                                                          \
    } while (0)

/* Each device has one context, so an ordinal names both. */
enum { DEVICES = 2, NO_CONTEXT = -1 };

/* REGISTERED memory is the caller's own; POOLED is device memory that belongs to no context.
   With GPU_DOUBLE_OPEN set the host can touch device memory, so that any MPI is GPU-aware. */
typedef enum { REGISTERED, PINNED, MANAGED, DEVICE, POOLED } memory_kind;

typedef struct {
    char *base;
    size_t size;
    memory_kind kind;
    int ordinal;
    unsigned long long id;
    unsigned flags;
    /* The driver reports it as adjacent ranges of this size, unless that is 0. */
    size_t piece;
} allocation;

typedef struct {
    char *address;
    size_t pitch, plane_rows;
} side;

typedef struct {
    side host, device;
    bool to_host;
    size_t width, rows, planes;
} copy;

typedef void (*callback)(void *stream, int status, void *argument);

/* The thread's device. Each driver defines this. */
int device_current(void);

/* Counts a call of a driver function, and returns the sticky or injected error, if any. */
int device_call(const char *function);
/* Makes every later call fail, as a kernel's fault does. */
EXPORT void gpu_double_crash(int code);
void device_count(const char *counter, long change);
const char *device_error_name(int code);

bool device_find(const void *address, allocation *out);
/* The range that a driver reports for an address in the allocation. */
allocation device_piece(allocation whole, const void *address);
EXPORT void gpu_double_split(void *address, size_t piece);
int device_allocate(void **out, size_t size, memory_kind kind, int ordinal);
/* Where the data of a device address is, or NULL if the current device cannot reach it. */
char *device_data(const void *address, int ordinal);
int device_register(void *address, size_t size, unsigned flags, int ordinal);
/* It first waits for all the streams of the memory's device. */
int device_free(void *address, bool registered);
/* Frees the device's memory and forgets its registrations. */
void device_reset(int ordinal);

/* `ordinal` is the current device. Streams NULL and 1 are its default stream, and 2 is the thread's
   own on it. A created stream takes copies, calls and waits whichever device is current. */
int stream_create(void **out, unsigned flags, int ordinal);
int stream_destroy(void *stream);
int stream_copy(void *stream, int ordinal, copy what);
int stream_copy_row(void *stream, int ordinal, bool to_host, void *to, const void *from, size_t n);
int stream_fill(void *stream, int ordinal, void *address, int byte, size_t size);
int stream_call(void *stream, int ordinal, callback function, void *argument);
/* The stream's device, or NO_CONTEXT if it is no stream. */
int stream_ordinal(void *stream, int ordinal);
int stream_wait(void *stream, int ordinal);

/* Capture into a graph, in the global mode. Until it ends, the stream's work is only recorded. An
   allocation, a release or a wait fails and spoils it, unless that thread is in the relaxed mode.
 */
int capture_begin(void *stream, int ordinal, int mode);
int capture_end(void *stream, int ordinal, void **graph);
int capture_status(void *stream, int ordinal, int *status);
int capture_exchange_mode(int *mode);
/* What a call that is unsafe during a capture does first. */
int capture_forbids(void);

#endif
