/* 100,000 non-blocking strided transfers leave memory and the number of MPI objects flat. */
#include "mixed.h"

#include <malloc.h>

enum { TRANSFERS = 100000, WARM_UP = 4000, PROBES = 512, RUN = 1024 };

typedef struct {
    int64_t heap, resident, datatypes, requests;
} usage;

/* MPIs number their objects from the lowest free slot, so the highest Fortran index among some new
   ones shows how many others are alive. MPICH keeps the index in the low 26 bits. */
static int64_t highest_index(mpishim_kind kind, const void *natives) {
    int32_t fortran[PROBES];
    int64_t highest = 0;
    CHECK_OK(mpishim_c2f_array(kind, natives, PROBES, fortran, sizeof *fortran));
    for (int i = 0; i < PROBES; i++) {
        int64_t index = fortran[i] & 0x3ffffff;
        highest = index > highest ? index : highest;
    }
    return highest;
}

static usage measure(void) {
    MPI_Datatype types[PROBES];
    MPI_Request requests[PROBES];
    for (int i = 0; i < PROBES; i++) {
        types[i] = spaced_ints(2, 2);
        CHECK_MPI(MPI_Recv_init(NULL, 0, MPI_INT, 0, 0, MPI_COMM_SELF, &requests[i]));
    }
    usage now = {.datatypes = highest_index(MPISHIM_KIND_DATATYPE, types),
                 .requests = highest_index(MPISHIM_KIND_REQUEST, requests)};
    for (int i = PROBES - 1; i >= 0; i--) {
        CHECK_MPI(MPI_Type_free(&types[i]));
        CHECK_MPI(MPI_Request_free(&requests[i]));
    }
    struct mallinfo2 heap = mallinfo2();
    now.heap = (int64_t)(heap.uordblks + heap.hblkhd);
    FILE *file = fopen("/proc/self/statm", "r");
    long pages, shared;
    CHECK(file && fscanf(file, "%*d %ld %ld", &pages, &shared) == 2);
    fclose(file);
    now.resident = (pages - shared) * 4096;
    return now;
}

/* No two turns have the same strides, so a cache of datatypes must evict. Some have runs long
   enough for a derived datatype on every MPI. */
static void exchange(int first, int transfers) {
    enum { BATCH = 20 };
    static int32_t from[BATCH][2 * RUN + TRANSFERS + WARM_UP], to[BATCH][LENGTH(from[0])];
    if (first == 0) {
        memset(from, 1, sizeof from);
        memset(to, 1, sizeof to);
    }
    for (int start = first; start < first + transfers; start += 2 * BATCH) {
        mpishim_transfer pending[2 * BATCH];
        int64_t steps[BATCH];
        for (int i = 0; i < BATCH; i++) {
            int turn = start + 2 * i;
            int64_t run = turn % 8 ? 1 + turn % 7 : RUN;
            steps[i] = run + 1 + turn;
            from[i][steps[i]] = turn;
            mpishim_buffer buffer;
            CHECK_OK(mpishim_buffer_strided(to[i], MPISHIM_ELEMENT_INT32, 2, LIST(2, run),
                                            LIST(4 * steps[i], 4), 0, &buffer));
            CHECK_OK(mpishim_recv(comm, &buffer, previous, 0, 0, NULL, &pending[i]));
            buffer.address = from[i];
            CHECK_OK(mpishim_send(comm, &buffer, next, 0, 0, &pending[BATCH + i]));
        }
        CHECK_OK(mpishim_wait_all(LENGTH(pending), pending, NULL));
        for (int i = 0; i < BATCH; i++) {
            CHECK_EQ(to[i][steps[i]], start + 2 * i);
        }
    }
}

static void check_growth(const char *what, int64_t before, int64_t after, int64_t limit) {
    if (after - before > limit) {
        FAIL("%s grew from %lld to %lld", what, (long long)before, (long long)after);
    }
}

static void steady(void) {
    /* A leak of 8 bytes a transfer, or of one object in ten transfers, exceeds these limits. */
    enum { BYTES = 512 * 1024, OBJECTS = 8192 };
    exchange(0, WARM_UP);
    measure();
    usage before = measure();
    exchange(WARM_UP, TRANSFERS);
    usage after = measure();
    check_growth("the heap", before.heap, after.heap, BYTES);
    check_growth("resident memory", before.resident, after.resident, 2 * BYTES);
    check_growth("the datatype index", before.datatypes, after.datatypes, OBJECTS);
    check_growth("the request index", before.requests, after.requests, OBJECTS);

    /* The measurement does see a leak. */
    static MPI_Datatype leaked[TRANSFERS / 10];
    for (size_t i = 0; i < LENGTH(leaked); i++) {
        CHECK_MPI(MPI_Type_vector(2, 1, 2, MPI_INT, &leaked[i]));
    }
    usage leaking = measure();
    /* Open MPI gives an index only on demand, so there a leak shows in memory alone. */
    CHECK(leaking.datatypes - after.datatypes > OBJECTS || running_on("Open MPI", ""));
    CHECK(leaking.heap - after.heap > BYTES || leaking.resident - after.resident > 2 * BYTES);
    for (size_t i = 0; i < LENGTH(leaked); i++) {
        CHECK_MPI(MPI_Type_free(&leaked[i]));
    }
}

int main(int argc, char **argv) {
    (void)argc;
    return run_job(&(group){"steady", steady}, 1, argv);
}
