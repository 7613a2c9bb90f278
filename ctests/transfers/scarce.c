/* Many pending operations cost little memory, and running out of it is an error. MPI itself keeps
   nothing for these: the puts go through shared memory, and the receives are from nobody. */
#include <malloc.h>
#include <sys/resource.h>

#include "epochs.h"

enum { PENDING = 100000, HEADROOM = 6 << 20 };

static int64_t spaced[3] = {1, 2, 3};
static mpishim_buffer pair;

static int64_t heap_bytes(void) {
    struct mallinfo2 heap = mallinfo2();
    return (int64_t)(heap.uordblks + heap.hblkhd);
}

static int64_t address_space(void) {
    FILE *file = fopen("/proc/self/statm", "r");
    long pages;
    CHECK(file && fscanf(file, "%ld", &pages) == 1);
    fclose(file);
    return pages * 4096;
}

static window open_for_pairs(void) {
    CHECK_OK(mpishim_buffer_strided(spaced, MPISHIM_ELEMENT_INT64, 1, LIST(2), LIST(16), 0, &pair));
    window w = open_window(SHARED, 16 * 2 * PENDING, 16);
    CHECK_OK(mpishim_win_lock(w.handle, MPISHIM_ALL_RANKS, MPISHIM_LOCK_SHARED, 0));
    return w;
}

static void close_for_pairs(window *w) {
    CHECK_OK(mpishim_win_unlock(w->handle, MPISHIM_ALL_RANKS));
    CHECK_OK(mpishim_barrier(comm));
    close_window(w);
}

/* However long an epoch is, it stages no more than 32 MiB. */
static void check_bounded(mpishim_handle win) {
    const int64_t heap = heap_bytes();
    for (int i = 0; i < 8 * PENDING; i++) {
        CHECK_OK(mpishim_put(win, &pair, next, i % PENDING, NULL));
    }
    CHECK(heap_bytes() - heap < 40 << 20);
}

/* A staged put costs its 16 bytes and at most 256 more, until its own target is flushed. */
static void small(void) {
    window w = open_for_pairs();
    const int64_t heap = heap_bytes(), space = address_space(), most = PENDING * (16 + 256);
    for (int i = 0; i < PENDING; i++) {
        CHECK_OK(mpishim_put(w.handle, &pair, next, i, NULL));
    }
    const int64_t held = heap_bytes() - heap;
    CHECK(held <= most && address_space() - space <= most + (1 << 20));
    CHECK_OK(mpishim_win_flush(w.handle, rank));
    CHECK(heap_bytes() - heap >= held);
    CHECK_OK(mpishim_win_flush(w.handle, next));
    CHECK(heap_bytes() - heap < 1 << 16);
    check_bounded(w.handle);
    close_for_pairs(&w);
}

static void limit_address_space(rlim_t nbytes) {
    struct rlimit limit;
    CHECK_EQ(getrlimit(RLIMIT_AS, &limit), 0);
    limit.rlim_cur = nbytes < limit.rlim_max ? nbytes : limit.rlim_max;
    CHECK_EQ(setrlimit(RLIMIT_AS, &limit), 0);
}

/* Each limit makes another allocation the one that fails. */
static void exhausted(void) {
    static mpishim_transfer transfers[1 << 20];
    window w = open_for_pairs();
    for (int turn = 0; turn < 12; turn++) {
        size_t count = 0;
        mpishim_result result = MPISHIM_OK;
        malloc_trim(0);
        limit_address_space(address_space() + HEADROOM / (1 + turn / 2));
        for (; result == MPISHIM_OK; count += result == MPISHIM_OK) {
            CHECK(count < LENGTH(transfers));
            result = turn % 2 ? mpishim_recv(comm, &pair, MPISHIM_PROC_NULL, 0, 0, NULL,
                                             &transfers[count])
                              : mpishim_put(w.handle, &pair, next, count % PENDING, NULL);
        }
        CHECK_ERR(result, MPISHIM_ERR_NO_MEMORY);
        CHECK(count > 1000);
        /* Finishing needs no memory, and makes room again. */
        CHECK_OK(turn % 2 ? mpishim_wait_all(count, transfers, NULL)
                          : mpishim_win_flush(w.handle, next));
        CHECK_OK(mpishim_put(w.handle, &pair, next, 0, NULL));
        limit_address_space(RLIM_INFINITY);
    }
    close_for_pairs(&w);
}

int main(int argc, char **argv) {
    static const group groups[] = {{"exhausted", exhausted}, {"small", small}};
    (void)argc;
    return run_job(groups, LENGTH(groups), argv);
}
