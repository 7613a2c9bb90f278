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

/* Every access gives this outcome. None changes the window, which holds zeros. */
static void each_access(mpishim_handle win, int peer, mpishim_element element, int64_t disp,
                        const char *refusal) {
    static int64_t zeros[2], results[4];
    const mpishim_buffer zero = wrapped(zeros, element_of(element)->size, element);
    mpishim_buffer into[LENGTH(results)];
    for (size_t i = 0; i < LENGTH(results); i++) {
        into[i] = wrapped(&results[i], element_of(element)->size, element);
    }
    for (int call = 0; call < 7; call++) {
        const mpishim_constant op = MPISHIM_REPLACE;
        mpishim_transfer transfer = 0;
        mpishim_result result =
            call == 0   ? mpishim_put(win, &zero, peer, disp, NULL)
            : call == 1 ? mpishim_put(win, &zero, peer, disp, &transfer)
            : call == 2 ? mpishim_get(win, &into[0], peer, disp, NULL)
            : call == 3 ? mpishim_accumulate(win, &zero, peer, disp, op, NULL)
            : call == 4 ? mpishim_get_accumulate(win, &zero, &into[1], peer, disp, op, NULL)
            : call == 5 ? mpishim_fetch_and_op(win, &zero, &into[2], peer, disp, op)
                        : mpishim_compare_and_swap(win, &zero, &zero, &into[3], peer, disp);
        refusal ? REFUSED(result, TYPE, refusal) : CHECK_OK(result);
        CHECK_OK(mpishim_wait(&transfer, NULL));
        CHECK_OK(mpishim_win_flush(win, peer));
    }
}

/* The ranks hold int64, uint32 and bytes in turn. */
static void element_types(flavour kind) {
    const mpishim_element types[] = {MPISHIM_ELEMENT_INT64, MPISHIM_ELEMENT_UINT32, BYTE};
    static _Alignas(4096) int64_t cells[4];
    mpishim_buffer memory = wrapped(cells, sizeof cells, types[rank % 3]);
    mpishim_handle win;
    CHECK_OK(kind == CREATED
                 ? mpishim_win_create(&memory, 1, NULL, comm, &win)
                 : (kind == SHARED ? mpishim_win_allocate_shared : mpishim_win_allocate)(
                       sizeof cells, memory.element, 1, NULL, comm, &memory, &win));
    memset(memory.address, 0, sizeof cells);
    CHECK_OK(mpishim_barrier(comm));
    CHECK_OK(mpishim_win_lock(win, next, MPISHIM_LOCK_EXCLUSIVE, 0));
    for (size_t given = 0; given < LENGTH(types); given++) {
        const int is_typed = types[given] != BYTE && types[next % 3] != BYTE;
        const int is_other = is_typed && types[given] != types[next % 3];
        each_access(win, next, types[given], 8, is_other ? "the buffer holds" : NULL);
        if (is_typed ? !is_other : types[given] == BYTE) {
            each_access(win, next, types[given], 2, is_typed ? "inside one" : NULL);
        }
    }
    CHECK_OK(mpishim_win_unlock(win, next));
    CHECK_OK(mpishim_free(&win));
}

/* 16-byte records of two fields, in these 48 bytes. */
static mpishim_buffer records_of(int64_t *cells, mpishim_element first, mpishim_element second) {
    const mpishim_field fields[] = {{.offset = 0, .count = 1, .element = first},
                                    {.offset = 8, .count = 1, .element = second}};
    mpishim_buffer buffer = wrapped(cells, 48, BYTE);
    mpishim_handle datatype;
    CHECK_OK(mpishim_record_datatype(LENGTH(fields), fields, 16, &datatype));
    CHECK_OK(mpishim_buffer_section(&buffer, 3, 0, &datatype, &buffer));
    return buffer;
}

/* Records that differ only in where their first two fields lie. */
static mpishim_buffer starting_at(int64_t *cells, int64_t first) {
    const mpishim_field fields[] = {{first, 1, MPISHIM_ELEMENT_INT32},
                                    {4 - first, 1, MPISHIM_ELEMENT_FLOAT32},
                                    {8, 1, MPISHIM_ELEMENT_INT64}};
    mpishim_buffer buffer = wrapped(cells, 48, BYTE);
    mpishim_handle datatype;
    CHECK_OK(mpishim_record_datatype(LENGTH(fields), fields, 16, &datatype));
    CHECK_OK(mpishim_buffer_section(&buffer, 3, 0, &datatype, &buffer));
    return buffer;
}

static void record_types(void) {
    const mpishim_element real = MPISHIM_ELEMENT_FLOAT64, integer = MPISHIM_ELEMENT_INT64;
    static _Alignas(4096) int64_t cells[6], got[6];
    mpishim_buffer memory = records_of(cells, real, integer), same = records_of(got, real, integer);
    mpishim_buffer swapped = records_of(got, integer, real), pairs = records_of(got, real, real);
    mpishim_handle win;
    cells[5] = 1 + rank;
    CHECK_OK(mpishim_win_create(&memory, 8, NULL, comm, &win));
    CHECK_OK(mpishim_win_fence(win, 0));
    REFUSED(mpishim_get(win, &swapped, next, 0, NULL), TYPE, "other records");
    REFUSED(mpishim_get(win, WRAP(got, FLOAT64), next, 0, NULL), TYPE, "holds records");
    CHECK_OK(mpishim_buffer_section(&same, 1, 2, NULL, &same));
    REFUSED(mpishim_get(win, &same, next, 1, NULL), TYPE, "inside one");
    CHECK_OK(mpishim_get(win, &same, next, 4, NULL));
    CHECK_OK(mpishim_win_fence(win, 0));
    CHECK_EQ(got[5], 1 + next);
    CHECK_OK(mpishim_free(&win));

    memory = starting_at(cells, 0), same = starting_at(got, 4);
    CHECK_OK(mpishim_win_create(&memory, 8, NULL, comm, &win));
    REFUSED(mpishim_get(win, &same, next, 0, NULL), TYPE, "other records");
    CHECK_OK(mpishim_free(&win));

    CHECK_OK(mpishim_win_create(WRAP(cells, FLOAT64), 8, NULL, comm, &win));
    CHECK_OK(mpishim_win_fence(win, 0));
    REFUSED(mpishim_get(win, &swapped, next, 0, NULL), TYPE, "holds float64");
    CHECK_OK(mpishim_get(win, &pairs, next, 0, NULL));
    CHECK_OK(mpishim_win_fence(win, 0));
    CHECK_OK(mpishim_free(&win));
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
        if (kind != DYNAMIC) {
            element_types(kind);
        }
    }
    record_types();
    unsuitable_memory();
    unaligned_base();
}
