/* Eight threads race to bind, then convert, make and free handles at the same time. */
#define _POSIX_C_SOURCE 200809L
#include "suites.h"

#include <pthread.h>
#include <stdatomic.h>

enum { THREADS = 8, ROUNDS = 60, BATCH = 12 };

static pthread_barrier_t barrier;
static uint64_t shared[MAX_KINDS + 1];
static mpishim_handle contested;
static atomic_int frees;

/* Each thread reads its own message, whatever the others have been refused since. */
static void own_error(int thread) {
    mpishim_handle out;
    char text[16];
    uint32_t garbage = 0x12345600 + 8 * (uint32_t)thread;
    snprintf(text, sizeof text, "%#x", garbage);
    CHECK_ERR(mpishim_from_value(MPISHIM_KIND_COMM, garbage, &out), MPISHIM_ERR_HANDLE);
    pthread_barrier_wait(&barrier);
    CHECK_MESSAGE(text);
}

/* Makes MPI's tables grow and reuse their slots under the other threads' checks. */
static void own_objects(const struct kind *kind) {
    uint64_t values[BATCH];
    for (size_t i = 0; i < BATCH; i++) {
        values[i] = kind->make();
    }
    for (size_t i = 0; i < BATCH; i++) {
        round_trip(kind, values[i]);
        kind->destroy(values[i]);
    }
}

static void own_duplicate(mpishim_handle original) {
    mpishim_handle owned;
    CHECK_OK(mpishim_dup(original, &owned));
    mpishim_handle stale = owned;
    CHECK_OK(mpishim_c2f(owned, &(int32_t){0}));
    CHECK_OK(mpishim_free(&owned));
    CHECK_ERR(mpishim_c2f(stale, &(int32_t){0}), MPISHIM_ERR_FREED);
}

static void race_to_free(int thread) {
    if (thread == 0) {
        CHECK_OK(mpishim_info_create(&contested));
    }
    pthread_barrier_wait(&barrier);
    mpishim_handle copy = contested;
    mpishim_result result = mpishim_free(&copy);
    CHECK(result == MPISHIM_OK || result == MPISHIM_ERR_FREED);
    frees += result == MPISHIM_OK;
    pthread_barrier_wait(&barrier);
}

static MPI_Comm comms[THREADS];

static void *work(void *argument) {
    int thread = (int)(intptr_t)argument;
    const struct kind *local[] = {KIND(INFO), KIND(DATATYPE), KIND(OP), KIND(REQUEST)};
    pthread_barrier_wait(&barrier);
    for (int round = 0; round < ROUNDS; round++) {
        FOR_EACH_KIND(kind) {
            CONTEXT("thread %d, round %d, %s", thread, round, kind->name);
            round_trip(kind, shared[kind->id]);
        }
        own_objects(local[(thread + round) % LENGTH(local)]);
        own_duplicate(ROUND_TRIP(DATATYPE, MPI_INT));
        own_duplicate(ROUND_TRIP(COMM, comms[thread]));
        if (round % 4 == 0) {
            own_error(thread);
            race_to_free(thread);
        }
    }
    return NULL;
}

void test_threads(void) {
    pthread_t threads[THREADS];
    /* Before a file is opened: ROMIO's attribute does not survive being copied by two threads. */
    for (size_t i = 0; i < THREADS; i++) {
        comms[i] = AS(MPI_Comm, KIND(COMM)->make());
    }
    FOR_EACH_KIND(kind) {
        shared[kind->id] = kind->make();
    }
    CHECK_EQ(pthread_barrier_init(&barrier, NULL, THREADS), 0);
    for (intptr_t i = 0; i < THREADS; i++) {
        CHECK_EQ(pthread_create(&threads[i], NULL, work, (void *)i), 0);
    }
    for (size_t i = 0; i < THREADS; i++) {
        CHECK_EQ(pthread_join(threads[i], NULL), 0);
        CHECK_MPI(MPI_Comm_free(&comms[i]));
    }
    CHECK_EQ(frees, ROUNDS / 4);
    CHECK_EQ(runtime().checks, MPISHIM_CHECKS_FULL);
    FOR_EACH_KIND(kind) {
        kind->destroy(shared[kind->id]);
    }
}
