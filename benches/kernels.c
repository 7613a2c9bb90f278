/* The timed loops. Each takes a number of turns, and returns the seconds that count, or 0 if all
   of the call does. The peers are what a careful person writes: whatever can be is made once. */
#define _GNU_SOURCE
#include <mpi.h>
#include <mpishim.h>

#include <pthread.h>
#include <sched.h>
#include <time.h>

#include "../ctests/check.h"

#define TURNS for (int64_t turn = 0; turn < turns; turn++)

/* Only the test that any caller makes, with the report out of the way. */
#define OK(call)                                                                                   \
    (__builtin_expect((call) != 0, 0) ? FAIL("%s: %s", #call, mpishim_last_error()) : (void)0)

static MPI_Comm comm;
static mpishim_handle handle;
static int32_t fortran;
static int rank;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

void use_comm(MPI_Comm given) {
    comm = given;
    fortran = MPI_Comm_c2f(comm);
    MPI_Comm_rank(comm, &rank);
    OK(mpishim_comm_wrap(comm, &handle));
}

/* Handles */

double comm_f2c(int64_t turns) {
    MPI_Comm found = MPI_COMM_NULL;
    TURNS OK(mpishim_comm_f2c(fortran, &found));
    CHECK(found == comm);
    return 0;
}

double comm_c2f(int64_t turns) {
    int32_t found = -1;
    TURNS OK(mpishim_comm_c2f(comm, &found));
    CHECK_EQ(found, fortran);
    return 0;
}

/* Converts each of `count` datatypes in turn, while no others are alive. */
double live_datatypes(int64_t turns, int64_t count, int64_t to_fortran) {
    static MPI_Datatype types[10000], type;
    static int32_t integers[LENGTH(types)], integer;
    CHECK(count <= (int64_t)LENGTH(types));
    for (int64_t i = 0; i < count; i++) {
        MPI_Type_contiguous(2, MPI_INT, &types[i]);
        OK(mpishim_datatype_c2f(types[i], &integers[i]));
        OK(mpishim_datatype_f2c(MPI_Type_c2f(types[i]), &type));
    }
    int64_t i = 0;
    double start = now();
    TURNS {
        if (to_fortran) {
            OK(mpishim_datatype_c2f(types[i], &integer));
            CHECK(integer == integers[i]);
        } else {
            OK(mpishim_datatype_f2c(integers[i], &type));
            CHECK(type == types[i]);
        }
        i = i + 1 == count ? 0 : i + 1;
    }
    double seconds = now() - start;
    while (count > 0) {
        MPI_Type_free(&types[--count]);
    }
    return seconds;
}

typedef struct {
    pthread_t thread;
    pthread_barrier_t *start;
    double (*loop)(int64_t);
    int64_t turns;
    double seconds;
} worker;

static void *work(void *argument) {
    worker *self = argument;
    self->loop(1);
    pthread_barrier_wait(self->start);
    double start = now();
    self->loop(self->turns);
    self->seconds = now() - start;
    return NULL;
}

/* The slowest of `count` threads, each on a core of its own, that convert one communicator. */
double from_threads(int64_t turns, int64_t count, int64_t to_fortran) {
    worker workers[count];
    pthread_barrier_t start;
    cpu_set_t allowed, own;
    pthread_barrier_init(&start, NULL, (unsigned)count);
    CHECK_EQ(sched_getaffinity(0, sizeof allowed, &allowed), 0);
    for (int i = 0, core = -1; i < count; i++) {
        do {
            core = (core + 1) % CPU_SETSIZE;
        } while (!CPU_ISSET(core, &allowed));
        CPU_ZERO(&own);
        CPU_SET(core, &own);
        workers[i] =
            (worker){.start = &start, .loop = to_fortran ? comm_c2f : comm_f2c, .turns = turns};
        CHECK_EQ(pthread_create(&workers[i].thread, NULL, work, &workers[i]), 0);
        pthread_setaffinity_np(workers[i].thread, sizeof own, &own);
    }
    double slowest = 0;
    for (int i = 0; i < count; i++) {
        pthread_join(workers[i].thread, NULL);
        slowest = workers[i].seconds > slowest ? workers[i].seconds : slowest;
    }
    pthread_barrier_destroy(&start);
    return slowest;
}

/* Ping-pong of `rows` runs of `run` doubles, which start `step` doubles apart */

#define SECTION double *data, int64_t rows, int64_t run, int64_t step

#define PING_PONG(send, recv)                                                                      \
    const int other = 1 - rank;                                                                    \
    double start = now();                                                                          \
    TURNS {                                                                                        \
        if (rank == 0) {                                                                           \
            send, recv;                                                                            \
        } else {                                                                                   \
            recv, send;                                                                            \
        }                                                                                          \
    }                                                                                              \
    double seconds = now() - start

static void *scratch(size_t nbytes) {
    static void *memory;
    static size_t capacity;
    if (nbytes > capacity) {
        free(memory);
        CHECK((memory = malloc(capacity = nbytes)) != NULL);
    }
    return memory;
}

double pingpong_mpishim(int64_t turns, SECTION) {
    const int64_t shape[] = {rows, run}, strides[] = {8 * step, 8};
    mpishim_buffer buffer;
    OK(mpishim_buffer_strided(data, MPISHIM_ELEMENT_FLOAT64, run == 1 ? 1 : 2, shape, strides, 0,
                              &buffer));
    PING_PONG(OK(mpishim_send(handle, &buffer, other, 0, 0, NULL)),
              OK(mpishim_recv(handle, &buffer, other, 0, 0, NULL, NULL)));
    return seconds;
}

static double pingpong_typed(int64_t turns, double *data, int count, MPI_Datatype type) {
    PING_PONG(OK(MPI_Send(data, count, type, other, 0, comm)),
              OK(MPI_Recv(data, count, type, other, 0, comm, MPI_STATUS_IGNORE)));
    return seconds;
}

double pingpong_raw(int64_t turns, SECTION) {
    CHECK_EQ(step, run);
    return pingpong_typed(turns, data, (int)(rows * run), MPI_DOUBLE);
}

double pingpong_datatype(int64_t turns, SECTION) {
    MPI_Datatype type;
    MPI_Type_vector((int)rows, (int)run, (int)step, MPI_DOUBLE, &type);
    MPI_Type_commit(&type);
    double seconds = pingpong_typed(turns, data, 1, type);
    MPI_Type_free(&type);
    return seconds;
}

static inline void copy_runs(double *restrict to, int64_t to_step, const double *restrict from,
                             int64_t from_step, int64_t rows, int64_t run) {
    if (run == 1) {
        for (int64_t i = 0; i < rows; i++) {
            to[i * to_step] = from[i * from_step];
        }
    } else {
        for (int64_t i = 0; i < rows; i++) {
            memcpy(to + i * to_step, from + i * from_step, run * sizeof *to);
        }
    }
}

double pingpong_packed(int64_t turns, SECTION) {
    int count = (int)(rows * run);
    double *packed = scratch(count * sizeof *packed);
    PING_PONG((copy_runs(packed, run, data, step, rows, run),
               OK(MPI_Send(packed, count, MPI_DOUBLE, other, 0, comm))),
              (OK(MPI_Recv(packed, count, MPI_DOUBLE, other, 0, comm, MPI_STATUS_IGNORE)),
               copy_runs(data, step, packed, run, rows, run)));
    return seconds;
}

/* Put and flush, from rank 0 to rank 1 */

static struct {
    mpishim_handle handle;
    mpishim_buffer memory;
    MPI_Win native;
    int count;
} window;

double open_window(int64_t count) {
    window.count = (int)count;
    OK(mpishim_win_allocate(8 * count, MPISHIM_ELEMENT_FLOAT64, 8, NULL, handle, &window.memory,
                            &window.handle));
    OK(mpishim_win_unwrap(window.handle, &window.native));
    OK(mpishim_win_lock(window.handle, MPISHIM_ALL_RANKS, MPISHIM_LOCK_SHARED, 0));
    return 0;
}

double close_window(void) {
    OK(mpishim_win_unlock(window.handle, MPISHIM_ALL_RANKS));
    OK(mpishim_free(&window.handle));
    return 0;
}

double put(int64_t turns, int64_t checked) {
    static int stamp;
    double *origin = scratch(8 * (size_t)window.count), *target = window.memory.address;
    mpishim_buffer buffer;
    OK(mpishim_buffer_wrap(origin, 8LL * window.count, MPISHIM_ELEMENT_FLOAT64, 0, &buffer));
    stamp++;
    for (int i = 0; rank == 0 && i < window.count; i++) {
        origin[i] = stamp + i;
    }
    MPI_Barrier(comm);
    double start = now();
    if (rank == 0 && checked) {
        TURNS OK(mpishim_put(window.handle, &buffer, 1, 0, NULL)),
            OK(mpishim_win_flush(window.handle, 1));
    } else if (rank == 0) {
        TURNS OK(MPI_Put(origin, window.count, MPI_DOUBLE, 1, 0, window.count, MPI_DOUBLE,
                         window.native)),
            OK(MPI_Win_flush(1, window.native));
    }
    double seconds = now() - start;
    MPI_Barrier(comm);
    MPI_Win_sync(window.native);
    for (int i = 0; rank == 1 && i < window.count; i++) {
        CHECK(target[i] == stamp + i);
    }
    return seconds;
}

/* Collectives of one double for each rank. Two ranks take turns as the root. */

#define COLLECTIVE(name, ours, raw, expected)                                                      \
    double name(int64_t turns, int64_t checked) {                                                  \
        double out[2] = {1 + rank, 1 + rank}, in[2] = {0};                                         \
        const int counts[] = {1, 1}, starts[] = {0, 1};                                            \
        const int64_t wide_counts[] = {1, 1}, wide_starts[] = {0, 1};                              \
        const mpishim_blocks blocks = {2, wide_counts, wide_starts, NULL};                         \
        mpishim_buffer one, both, result, results;                                                 \
        mpishim_transfer transfer;                                                                 \
        MPI_Request request;                                                                       \
        (void)counts, (void)starts, (void)blocks, (void)transfer, (void)request;                   \
        OK(mpishim_buffer_wrap(out, 8, MPISHIM_ELEMENT_FLOAT64, 0, &one));                         \
        OK(mpishim_buffer_wrap(out, 16, MPISHIM_ELEMENT_FLOAT64, 0, &both));                       \
        OK(mpishim_buffer_wrap(in, 8, MPISHIM_ELEMENT_FLOAT64, 0, &result));                       \
        OK(mpishim_buffer_wrap(in, 16, MPISHIM_ELEMENT_FLOAT64, 0, &results));                     \
        double start = now();                                                                      \
        TURNS for (int root = 0; root < 2; root++) OK(checked ? (ours) : (raw));                   \
        double seconds = (now() - start) / 2;                                                      \
        CHECK(in[0] + in[1] == (expected));                                                        \
        return seconds;                                                                            \
    }
#define ONE(data) data, 1, MPI_DOUBLE
#define EACH(data) data, counts, starts, MPI_DOUBLE
#define SUM out, in, 1, MPI_DOUBLE, MPI_SUM

COLLECTIVE(gather, mpishim_gather(handle, &one, &results, root),
           MPI_Gather(ONE(out), ONE(in), root, comm), 3)
COLLECTIVE(gatherv, mpishim_gatherv(handle, &one, &results, &blocks, root),
           MPI_Gatherv(ONE(out), EACH(in), root, comm), 3)
COLLECTIVE(scatter, mpishim_scatter(handle, &both, &result, root),
           MPI_Scatter(ONE(out), ONE(in), root, comm), 2)
COLLECTIVE(scatterv, mpishim_scatterv(handle, &both, &result, &blocks, root),
           MPI_Scatterv(EACH(out), ONE(in), root, comm), 2)
COLLECTIVE(allgather, mpishim_allgather(handle, &one, &results),
           MPI_Allgather(ONE(out), ONE(in), comm), 3)
COLLECTIVE(allgatherv, mpishim_allgatherv(handle, &one, &results, &blocks),
           MPI_Allgatherv(ONE(out), EACH(in), comm), 3)
COLLECTIVE(allreduce, mpishim_allreduce(handle, &one, &result, MPISHIM_SUM),
           MPI_Allreduce(SUM, comm), 3)
COLLECTIVE(iallreduce,
           mpishim_iallreduce(handle, &one, &result, MPISHIM_SUM, &transfer) ||
               mpishim_wait(&transfer, NULL),
           MPI_Iallreduce(SUM, comm, &request) || MPI_Wait(&request, MPI_STATUS_IGNORE), 3)
COLLECTIVE(reduce, mpishim_reduce(handle, &one, &result, MPISHIM_SUM, root),
           MPI_Reduce(SUM, root, comm), 3)
COLLECTIVE(reduce_scatter_block, mpishim_reduce_scatter_block(handle, &both, &result, MPISHIM_SUM),
           MPI_Reduce_scatter_block(SUM, comm), 3)
COLLECTIVE(scan, mpishim_scan(handle, &one, &result, MPISHIM_SUM) || MPI_Barrier(comm),
           MPI_Scan(SUM, comm) || MPI_Barrier(comm), 1 + 2 * rank)

/* Packing a matrix of `size`-byte elements, whose steps count elements */

#define MATRIX                                                                                     \
    void *data, int64_t size, int64_t rows, int64_t columns, int64_t row_step, int64_t column_step

static void swap_bytes(char *a, char *b, int64_t nbytes) {
    for (int64_t i = 0; b && i < nbytes; i++) {
        char held = a[i];
        a[i] = b[i];
        b[i] = held;
    }
}

/* Times the packing, or with `unpack` the unpacking that follows it. */
#define PACK_AND_UNPACK(pack, packed, finish)                                                      \
    double seconds = 0;                                                                            \
    TURNS {                                                                                        \
        double start = now();                                                                      \
        pack;                                                                                      \
        if (unpack) {                                                                              \
            swap_bytes(packed, swapped, rows * columns * size);                                    \
            start = now();                                                                         \
        }                                                                                          \
        finish;                                                                                    \
        seconds += now() - start;                                                                  \
    }                                                                                              \
    return seconds

double copy_mpishim(int64_t turns, MATRIX, int64_t unpack, char *swapped) {
    const int64_t shape[] = {rows, columns}, strides[] = {size * row_step, size * column_step};
    mpishim_element element = size == 4   ? MPISHIM_ELEMENT_FLOAT32
                              : size == 8 ? MPISHIM_ELEMENT_FLOAT64
                                          : MPISHIM_ELEMENT_COMPLEX128;
    uint32_t options = MPISHIM_MAP_CONTIGUOUS | MPISHIM_MAP_READ | (unpack ? MPISHIM_MAP_WRITE : 0);
    mpishim_buffer buffer;
    mpishim_mapping mapping;
    OK(mpishim_buffer_strided(data, element, 2, shape, strides, 0, &buffer));
    PACK_AND_UNPACK(OK(mpishim_map(&buffer, options, &mapping)), mapping.address,
                    OK(mpishim_unmap(&mapping)));
}

#define EACH_ELEMENT(statement)                                                                    \
    for (int64_t i = 0; i < rows; i++)                                                             \
        for (int64_t j = 0; j < columns; j++)                                                      \
    statement

#define PLAIN_LOOPS(type)                                                                          \
    type *restrict strided = data, *restrict packed = scratch(rows * columns * size);              \
    PACK_AND_UNPACK(                                                                               \
        EACH_ELEMENT(packed[i * columns + j] = strided[i * row_step + j * column_step]),           \
        (char *)packed,                                                                            \
        if (unpack)                                                                                \
            EACH_ELEMENT(strided[i * row_step + j * column_step] = packed[i * columns + j]))

double copy_loop(int64_t turns, MATRIX, int64_t unpack, char *swapped) {
    typedef struct {
        double re, im;
    } pair;
    if (size == 4) {
        PLAIN_LOOPS(float);
    } else if (size == 8) {
        PLAIN_LOOPS(double);
    } else {
        PLAIN_LOOPS(pair);
    }
}
