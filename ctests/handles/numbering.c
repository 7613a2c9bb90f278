/* Open MPI numbers a request at its first c2f, with no lock. Two threads must get one number. */
#define _POSIX_C_SOURCE 200809L
#include "suites.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <time.h>

enum { REQUESTS = 60000, SPINS = 2000, MOST_SECONDS = 2 };

static MPI_Request requests[REQUESTS];
static int32_t numbers[2][REQUESTS];
static atomic_int arrivals;

/* The race is a few instructions wide, so the threads spin to keep in step. On a busy machine that
   is slow, and they stop trying. */
static void *convert(void *own) {
    const time_t deadline = time(NULL) + MOST_SECONDS;
    for (int i = 0; i < REQUESTS; i++) {
        arrivals++;
        for (int spins = 1; arrivals < 2 * (i + 1); spins++) {
            if (spins % SPINS == 0 && (time(NULL) > deadline || sched_yield() != 0)) {
                break;
            }
        }
        CHECK_OK(mpishim_request_c2f(requests[i], (int32_t *)own + i));
    }
    return NULL;
}

void test_numbering(void) {
    pthread_t other;
    for (int i = 0; i < REQUESTS; i++) {
        CHECK_MPI(MPI_Recv_init(NULL, 0, MPI_INT, 0, 0, MPI_COMM_SELF, &requests[i]));
    }
    CHECK_EQ(pthread_create(&other, NULL, convert, numbers[1]), 0);
    convert(numbers[0]);
    CHECK_EQ(pthread_join(other, NULL), 0);
    for (int i = 0; i < REQUESTS; i++) {
        CHECK_EQ(numbers[0][i], numbers[1][i]);
        CHECK_MPI(MPI_Request_free(&requests[i]));
    }
}
