/* A window's bounds, its shared memory and its lifetime. */
#include "epochs.h"

static const mpishim_element BYTE = MPISHIM_ELEMENT_BYTE;

typedef enum { EQUAL, UNEQUAL_SIZES, UNEQUAL_UNITS, FIRST_EMPTY, ALL_EMPTY, SPREADS } spread;

/* No multiples of 16, which MPICH 4.0 pads wrongly. */
static int64_t bytes_of(spread how, int peer) {
    return how == UNEQUAL_SIZES                                    ? 24 + 16 * peer
           : how == ALL_EMPTY || (how == FIRST_EMPTY && peer == 0) ? 0
                                                                   : 40;
}

static int32_t unit_of(spread how, int peer) {
    return how == UNEQUAL_UNITS && peer % 2 ? 8 : 4;
}

static void refuse_past_the_end(mpishim_handle win, int peer, int64_t disp) {
    int64_t value = 0, other = 0;
    const mpishim_buffer *a = WRAP(value, INT64), *b = WRAP(other, INT64);
    mpishim_transfer transfer = 0;
    REFUSED(mpishim_put(win, a, peer, disp, NULL), COUNT, "past the end");
    REFUSED(mpishim_get(win, a, peer, disp, &transfer), COUNT, "past the end");
    REFUSED(mpishim_accumulate(win, a, peer, disp, MPISHIM_SUM, NULL), COUNT, "past the end");
    REFUSED(mpishim_get_accumulate(win, NULL, b, peer, disp, MPISHIM_NO_OP, NULL), COUNT,
            "past the end");
    REFUSED(mpishim_fetch_and_op(win, a, b, peer, disp, MPISHIM_SUM), COUNT, "past the end");
    REFUSED(mpishim_compare_and_swap(win, a, a, b, peer, disp), COUNT, "past the end");
    CHECK_EQ(transfer, 0);
}

/* The last 8 bytes of every rank can be read, in that rank's unit, and nothing beyond them. */
static void bounds(const window *w, spread how) {
    int64_t last[MAX_RANKS];
    for (int64_t i = 0; i < bytes_of(how, rank) / 8; i++) {
        ((int64_t *)w->memory.address)[i] = 100 * rank + i;
    }
    epoch e = begin_epoch(w->handle, FLUSH_ALL);
    for (int peer = 0; peer < size; peer++) {
        int64_t nbytes = bytes_of(how, peer), disp = (nbytes - 8) / unit_of(how, peer);
        refuse_past_the_end(w->handle, peer, nbytes ? disp + 1 : 0);
        refuse_past_the_end(w->handle, peer, 1LL << 40);
        const mpishim_buffer *buffer = WRAP(last[peer], INT64);
        REFUSED(mpishim_get(w->handle, buffer, peer, -1, NULL), COUNT, "negative");
        CHECK_ERR(mpishim_get(w->handle, buffer, peer, 1LL << 62, NULL), MPISHIM_ERR_COUNT);
        CHECK_ERR(mpishim_get(w->handle, buffer, peer, INT64_MAX, NULL), MPISHIM_ERR_COUNT);
        mpishim_buffer nothing = wrapped(NULL, 0, BYTE);
        CHECK_OK(mpishim_put(w->handle, &nothing, peer, nbytes / unit_of(how, peer), NULL));
        if (nbytes > 0) {
            CHECK_OK(mpishim_get(w->handle, buffer, peer, disp, NULL));
            CHECK_OK(mpishim_win_flush(w->handle, peer));
            CHECK_EQ(last[peer], 100 * peer + nbytes / 8 - 1);
        }
    }
    end_epoch(&e);
}

static void check_query(const window *w, spread how, int32_t asked, int owner) {
    mpishim_buffer found;
    int64_t count, nbytes;
    CHECK_OK(mpishim_win_shared_query(w->handle, asked, MPISHIM_ELEMENT_INT64, &found));
    CHECK_OK(mpishim_buffer_size(&found, &count, &nbytes));
    CHECK_EQ(nbytes,
             owner < size && (w->flavour == SHARED || asked == rank) ? bytes_of(how, owner) : 0);
    CHECK(count == 0 || asked != rank || found.address == w->memory.address);
    for (int64_t i = 0; i < count; i++) {
        CHECK_EQ(((int64_t *)found.address)[i], 100 * owner + i);
    }
}

static void shared_query(const window *w, spread how) {
    for (int peer = 0; peer < size; peer++) {
        check_query(w, how, peer, peer);
    }
    /* PROC_NULL asks for the lowest rank that gave any memory. */
    check_query(w, how, MPISHIM_PROC_NULL, how == FIRST_EMPTY);
    mpishim_buffer found;
    CHECK_ERR(mpishim_win_shared_query(w->handle, size, BYTE, &found), MPISHIM_ERR_RANK);
    CHECK_ERR(mpishim_win_shared_query(w->handle, MPISHIM_ANY_SOURCE, BYTE, &found),
              MPISHIM_ERR_RANK);
}

static void lifetime(flavour kind) {
    window w = open_window(kind, 64, 1);
    mpishim_handle copy = w.handle;
    mpishim_buffer queried;
    mpishim_mapping mapping;
    int given = kind == CREATED || kind == DYNAMIC;
    CHECK_ERR(mpishim_free_mem(&w.memory), given ? MPISHIM_ERR_PENDING : MPISHIM_ERR_NOT_OWNED);
    CHECK_OK(mpishim_win_shared_query(w.handle, kind == SHARED ? next : rank, BYTE, &queried));
    CHECK_EQ(queried.shape[0], kind == DYNAMIC ? 0 : 64);
    if (kind == DYNAMIC) {
        CHECK_OK(mpishim_win_detach(w.handle, &w.memory));
        REFUSED(mpishim_win_detach(w.handle, &w.memory), BUFFER, "attached");
        CHECK_OK(mpishim_free_mem(&w.memory));
        CHECK_OK(mpishim_alloc_mem(64, BYTE, NULL, &w.memory));
        CHECK_OK(mpishim_win_attach(w.handle, &w.memory));
    } else {
        REFUSED(mpishim_win_attach(w.handle, WRAP(mapping, BYTE)), ARGUMENT, "dynamic");
    }
    close_window(&w);
    CHECK_ERR(mpishim_win_fence(copy, 0), MPISHIM_ERR_FREED);
    CHECK_ERR(mpishim_map(&w.memory, MPISHIM_MAP_READ, &mapping), MPISHIM_ERR_FREED);
    if (kind != DYNAMIC) {
        CHECK_ERR(mpishim_map(&queried, MPISHIM_MAP_READ, &mapping), MPISHIM_ERR_FREED);
    }
}

/* MPI needs a window's memory for as long as the window lives, so it cannot be staged. */
static void unsuitable_memory(void) {
    mpishim_handle dynamic, win, info;
    CHECK_OK(mpishim_info_create(&info));
    CHECK_OK(mpishim_info_set(info, "no_locks", "true"));
    CHECK_OK(mpishim_win_create_dynamic(&info, comm, &dynamic));
    EACH_PLACEMENT(s) {
        mpishim_buffer buffer = new_array(s, 1)->buffer;
        mpishim_result code = s.layout != DENSE ? MPISHIM_ERR_BUFFER : MPISHIM_ERR_DEVICE;
        if (s.layout == DENSE && !s.on_device) {
            /* Past the guard and one element, the address is a multiple of 16. */
            CHECK_OK(mpishim_buffer_section(&buffer, MPISHIM_COUNT_REST, 1, NULL, &buffer));
            CHECK_OK(mpishim_win_create(&buffer, 8, &info, comm, &win));
            CHECK_OK(mpishim_free(&win));
            CHECK_ERR(mpishim_win_create(&buffer, 0, NULL, comm, &win), MPISHIM_ERR_ARGUMENT);
            buffer.flags |= MPISHIM_BUFFER_READ_ONLY;
            code = MPISHIM_ERR_READ_ONLY;
        }
        CHECK_ERR(mpishim_win_create(&buffer, 8, NULL, comm, &win), code);
        CHECK_ERR(mpishim_win_attach(dynamic, &buffer), code);
    }
    mpishim_buffer memory;
    REFUSED(mpishim_win_allocate(-8, BYTE, 1, NULL, comm, &memory, &win), COUNT, "negative");
    REFUSED(mpishim_win_allocate_shared(6, MPISHIM_ELEMENT_INT32, 4, NULL, comm, &memory, &win),
            COUNT, "multiple");
    CHECK_OK(mpishim_free(&dynamic));
    CHECK_OK(mpishim_free(&info));
}

/* MPICH 4.0 rounds a created window's base down to 16 bytes, and then writes before the buffer. */
static void unaligned_base(void) {
    _Alignas(16) int64_t cells[3] = {0};
    int64_t value = 1 + rank;
    mpishim_handle win;
    mpishim_result result = mpishim_win_create(WRAP(cells[1], INT64), 8, NULL, comm, &win);
    if (result != MPISHIM_OK && running_on("MPICH", "4.0")) {
        REFUSED(result, BUFFER, "16");
        return;
    }
    CHECK_OK(result);
    CHECK_OK(mpishim_win_fence(win, 0));
    CHECK_OK(mpishim_put(win, WRAP(value, INT64), next, 0, NULL));
    CHECK_OK(mpishim_win_fence(win, 0));
    CHECK_OK(mpishim_free(&win));
    CHECK(cells[0] == 0 && cells[1] == 1 + previous && cells[2] == 0);
}

void test_windows(void) {
    for (flavour kind = 0; kind < FLAVOURS; kind++) {
        for (spread how = 0; kind != DYNAMIC && how < SPREADS; how++) {
            CONTEXT("flavour %d, spread %d", kind, how);
            window w = open_window(kind, bytes_of(how, rank), unit_of(how, rank));
            bounds(&w, how);
            shared_query(&w, how);
            close_window(&w);
        }
        CONTEXT("flavour %d", kind);
        lifetime(kind);
    }
    unsuitable_memory();
    unaligned_base();
}
