/* The life of a transfer: pending, tested, cancelled, restarted and finished. */
#include "job.h"

static void test_until_done(mpishim_transfer *transfer, mpishim_status *status) {
    for (int32_t done = 0; !done;) {
        CHECK_OK(mpishim_test(transfer, &done, status));
    }
}

static void check_pending(mpishim_transfer transfer) {
    int32_t done = 1;
    CHECK_OK(mpishim_test(&transfer, &done, NULL));
    CHECK(!done && transfer != 0);
    CHECK_ERR(mpishim_transfer_free(&transfer), MPISHIM_ERR_PENDING);
}

static void testing(scenario s) {
    array *from = new_array(s, seed_of(rank, 0)), *to = new_array(s, BLANK);
    mpishim_transfer sending, receiving;
    mpishim_status status;
    mpishim_buffer description = from->buffer;
    CHECK_OK(mpishim_send(comm, &description, next, 3, MPISHIM_MODE_SYNCHRONOUS, &sending));
    check_pending(sending);
    CHECK_OK(mpishim_barrier(comm));
    description = to->buffer;
    CHECK_OK(mpishim_recv(comm, &description, previous, 3, 0, NULL, &receiving));
    /* Only the memory has to outlive the call. */
    memset(&description, 0xff, sizeof description);
    mpishim_transfer stale = receiving;
    test_until_done(&receiving, &status);
    test_until_done(&sending, NULL);
    CHECK(sending == 0 && receiving == 0);
    CHECK_STATUS(status, previous, 3, s.count);
    expect_all(to, seed_of(previous, 0));
    CHECK_ARRAYS();

    /* A copy of a finished transfer is not taken for a newer one. */
    CHECK_OK(mpishim_recv(comm, &to->buffer, previous, 4, 0, NULL, &receiving));
    CHECK_ERR(mpishim_wait(&stale, NULL), MPISHIM_ERR_FREED);
    check_pending(receiving);
    fill(to, 99);
    CHECK_OK(mpishim_cancel(receiving));
    CHECK_OK(mpishim_wait(&receiving, &status));
    CHECK(status.cancelled && receiving == 0);
    CHECK_ARRAYS();
}

/* A short message leaves the rest of the buffer as it is now, not as an earlier start saw it. */
static void restarting(scenario s) {
    array *to = new_array(s, BLANK);
    mpishim_transfer receiving;
    mpishim_status status;
    CHECK_OK(
        mpishim_recv(comm, &to->buffer, previous, 5, MPISHIM_MODE_PERSISTENT, NULL, &receiving));
    for (int round = 0; round < 3; round++) {
        fill(to, 50 + round);
        CHECK_OK(mpishim_wait(&receiving, &status));
        CHECK_STATUS(status, MPISHIM_ANY_SOURCE, MPISHIM_ANY_TAG, 0);
        CHECK_ARRAYS();

        int64_t count = s.count >> round;
        CHECK_OK(mpishim_start(receiving));
        check_pending(receiving);
        CHECK_ERR(mpishim_start(receiving), MPISHIM_ERR_PENDING);
        CHECK_OK(mpishim_barrier(comm));
        CHECK_OK(mpishim_send(comm, &new_array(with_count(s, count), round + 1)->buffer, next, 5, 0,
                              NULL));
        test_until_done(&receiving, &status);
        CHECK_STATUS(status, previous, 5, count);
        expect_run(to, 0, count, round + 1, 0);
        CHECK_ARRAYS();
    }
    mpishim_transfer stale = receiving;
    CHECK_OK(mpishim_transfer_free(&receiving));
    CHECK_ERR(mpishim_start(stale), MPISHIM_ERR_FREED);
}

/* The area holds exactly what was asked for, and a send returns before its receive is posted. */
static void buffering(scenario s) {
    enum { MESSAGES = 3 };
    array *from = new_array(s, BLANK), *to = new_array(s, BLANK);
    CHECK_OK(mpishim_bsend_attach(MESSAGES * s.count * s.type->size, MESSAGES));
    for (int i = 0; i < MESSAGES; i++) {
        fill(from, seed_of(rank, i));
        CHECK_OK(mpishim_send(comm, &from->buffer, next, 6, MPISHIM_MODE_BUFFERED, NULL));
    }
    CHECK_OK(mpishim_barrier(comm));
    for (int i = 0; i < MESSAGES; i++) {
        CHECK_OK(mpishim_recv(comm, &to->buffer, previous, 6, 0, NULL, NULL));
        expect_all(to, seed_of(previous, i));
        CHECK_ARRAYS();
    }
    REFUSED(mpishim_bsend_attach(8, 1), PENDING, "attached");
    CHECK_OK(mpishim_bsend_detach());
}

static void memory_in_use(void) {
    mpishim_buffer memory, part;
    mpishim_transfer receiving;
    int32_t value = 42;
    CHECK_OK(mpishim_alloc_mem(16, MPISHIM_ELEMENT_INT32, NULL, &memory));
    CHECK_OK(mpishim_buffer_section(&memory, 1, 2, NULL, &part));
    CHECK_OK(mpishim_recv(comm, &part, rank, 8, 0, NULL, &receiving));
    CHECK_ERR(mpishim_free_mem(&memory), MPISHIM_ERR_PENDING);
    CHECK_OK(mpishim_send(comm, WRAP(value, INT32), rank, 8, 0, NULL));
    CHECK_OK(mpishim_wait(&receiving, NULL));
    CHECK_EQ(((int32_t *)memory.address)[2], 42);

    CHECK_OK(mpishim_recv(comm, &part, rank, 8, MPISHIM_MODE_PERSISTENT, NULL, &receiving));
    CHECK_ERR(mpishim_free_mem(&memory), MPISHIM_ERR_PENDING);
    CHECK_OK(mpishim_transfer_free(&receiving));
    CHECK_OK(mpishim_free_mem(&memory));
    CHECK_ERR(mpishim_send(comm, &part, rank, 8, 0, NULL), MPISHIM_ERR_FREED);
}

static void many_at_once(void) {
    enum { COUNT = 300 };
    static int32_t from[COUNT], to[COUNT];
    mpishim_transfer transfers[2 * COUNT + 1] = {0};
    for (int i = 0; i < COUNT; i++) {
        from[i] = rank * COUNT + i;
        CHECK_OK(mpishim_recv(comm, WRAP(to[i], INT32), previous, 9, 0, NULL, &transfers[i]));
    }
    /* A list that is refused completes nothing. */
    mpishim_transfer twice[] = {transfers[0], transfers[0]}, forged[] = {transfers[0], 0x1234567};
    CHECK_ERR(mpishim_wait_all(2, twice, NULL), MPISHIM_ERR_ARGUMENT);
    CHECK_ERR(mpishim_wait_all(2, forged, NULL), MPISHIM_ERR_FREED);
    CHECK(twice[0] == transfers[0] && forged[0] == transfers[0]);
    CHECK_ERR(mpishim_start(transfers[0]), MPISHIM_ERR_ARGUMENT);
    for (int i = 0; i < COUNT; i++) {
        CHECK_OK(mpishim_send(comm, WRAP(from[i], INT32), next, 9, 0, &transfers[2 * COUNT - i]));
    }
    CHECK_OK(mpishim_wait_all(LENGTH(transfers), transfers, NULL));
    for (int i = 0; i < COUNT; i++) {
        CHECK_EQ(to[i], previous * COUNT + i);
    }
}

void test_requests(void) {
    EACH_PLACEMENT(s) {
        testing(s);
        restarting(s);
        buffering(s);
    }
    memory_in_use();
    many_at_once();

    mpishim_transfer none = 0;
    mpishim_status status;
    CHECK_OK(mpishim_wait(&none, &status));
    CHECK_STATUS(status, MPISHIM_ANY_SOURCE, MPISHIM_ANY_TAG, 0);
    test_until_done(&none, NULL);
    CHECK_OK(mpishim_wait_all(0, NULL, NULL));
}
