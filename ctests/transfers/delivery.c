/* A one-sided result is in the user's memory when MPI says that it is, whoever ends the epoch, and
   nothing writes it there again. */
#include "staging.h"

#include "epochs.h"

/* Who opens the epoch, and how it ends. In all but one, MPI's own call ends it. */
typedef enum {
    MPI_FENCES,
    POST_AND_START,
    MPI_LOCKS,
    /* From here on a staged result can be fetched at once. */
    OUR_LOCK,
    REQUEST_AND_WAIT,
    REQUEST_AND_OUR_FLUSH,
    REQUEST_AND_UNLOCK,
    ENDINGS
} ending;

typedef enum { GET, PUT, REPLACE, SWAP, ACCESSES } access_kind;

static window w;
static MPI_Win native;
static MPI_Group origins, targets;
static mpishim_transfer transfer;

static void open_all(flavour kind) {
    MPI_Group all;
    w = open_window(kind, WINDOW_BYTES, 1);
    CHECK_OK(mpishim_win_unwrap(w.handle, &native));
    CHECK_MPI(MPI_Win_get_group(native, &all));
    CHECK_MPI(MPI_Group_incl(all, 1, &previous, &origins));
    CHECK_MPI(MPI_Group_incl(all, 1, &next, &targets));
    CHECK_MPI(MPI_Group_free(&all));
}

static void close_all(void) {
    CHECK_MPI(MPI_Group_free(&origins));
    CHECK_MPI(MPI_Group_free(&targets));
    close_window(&w);
}

/* Gives the `transfer` argument of the epoch's one access. */
static mpishim_transfer *begin(ending how) {
    CHECK_OK(mpishim_barrier(comm));
    if (how == MPI_FENCES) {
        CHECK_MPI(MPI_Win_fence(MPI_MODE_NOPRECEDE, native));
    } else if (how == POST_AND_START) {
        CHECK_MPI(MPI_Win_post(origins, 0, native));
        CHECK_MPI(MPI_Win_start(targets, 0, native));
    } else if (how == OUR_LOCK) {
        CHECK_OK(mpishim_win_lock(w.handle, next, MPISHIM_LOCK_SHARED, 0));
    } else {
        CHECK_MPI(MPI_Win_lock(MPI_LOCK_SHARED, next, 0, native));
    }
    return how >= REQUEST_AND_WAIT ? &transfer : NULL;
}

static void complete(ending how) {
    if (how == MPI_FENCES) {
        CHECK_MPI(MPI_Win_fence(MPI_MODE_NOSUCCEED, native));
    } else if (how == POST_AND_START) {
        CHECK_MPI(MPI_Win_complete(native));
        CHECK_MPI(MPI_Win_wait(native));
    } else if (how == REQUEST_AND_WAIT) {
        CHECK_OK(mpishim_wait(&transfer, NULL));
    } else if (how == REQUEST_AND_OUR_FLUSH) {
        CHECK_OK(mpishim_win_flush(w.handle, next));
    } else if (how == REQUEST_AND_UNLOCK) {
        CHECK_MPI(MPI_Win_unlock(next, native));
    } else {
        CHECK_MPI(MPI_Win_flush(next, native));
    }
}

/* Makes every call that could write a result late. */
static void end(ending how) {
    CHECK_OK(mpishim_wait(&transfer, NULL));
    if (how >= MPI_LOCKS && how != REQUEST_AND_UNLOCK) {
        CHECK_OK(mpishim_win_unlock(w.handle, next));
    }
    CHECK_OK(mpishim_barrier(comm));
    CHECK_OK(mpishim_win_fence(w.handle, MPISHIM_ASSERT_NOSUCCEED));
}

static mpishim_result make(access_kind kind, const mpishim_buffer *sent,
                           const mpishim_buffer *fetched, int64_t disp, mpishim_transfer *request) {
    switch (kind) {
    case GET:
        return mpishim_get(w.handle, fetched, next, disp, request);
    case PUT:
        return mpishim_put(w.handle, sent, next, disp, request);
    case REPLACE:
        return mpishim_accumulate(w.handle, sent, next, disp, MPISHIM_REPLACE, request);
    default:
        return mpishim_get_accumulate(w.handle, sent, fetched, next, disp, MPISHIM_REPLACE,
                                      request);
    }
}

/* For `lost_short_messages`, a staged result is fetched before its access returns, in any epoch. */
static int fetches_at_once(void) {
    return running_on("Open MPI", "5.0.3");
}

static void one_access(scenario s, access_kind kind, ending how) {
    CONTEXT("%s, flavour %d, access %d, ending %d", scenario_name(s), w.flavour, kind, how);
    const int fetches = kind == GET || kind == SWAP;
    array *target = new_array_in(w.memory.address, s, seed_of(rank, 0));
    array *fetched = new_array(s, BLANK), *sent = new_array(s, seed_of(rank, 1));
    mpishim_result result =
        make(kind, &sent->buffer, &fetched->buffer, w.base + s.type->size, begin(how));
    if (fetches && s.on_device && s.count > 0 && how < OUR_LOCK && !fetches_at_once()) {
        REFUSED(result, DEVICE, "did not open this epoch");
    } else {
        CHECK_OK(result);
        expect_all(fetched, fetches ? seed_of(next, 0) : BLANK);
        expect_all(target, kind == GET ? seed_of(rank, 0) : seed_of(previous, 1));
    }
    complete(how);
    CHECK_ARRAY(fetched);
    fill(fetched, 98);
    fill(sent, 99);
    end(how);
    CHECK_ARRAYS();
    free_arrays();
}

void test_epoch_ends(void) {
    for (flavour kind = CREATED; kind <= ALLOCATED; kind++) {
        open_all(kind);
        EACH_PLACEMENT(s) {
            for (int i = 0; i < ACCESSES * ENDINGS; i++) {
                /* The large ones share the two windows between them. */
                if (!is_large(s) || (i + s.turn + kind) % 2) {
                    one_access(s, i / ENDINGS, i % ENDINGS);
                }
            }
        }
        close_all();
    }
    open_all(CREATED);
    EACH_SCENARIO(s) {
        if (!is_large(s)) {
            one_access(s, s.turn % (s.type->datatype ? ACCESSES : REPLACE), s.turn % ENDINGS);
        }
    }
    close_all();
}

/* Strides count bytes. */
typedef struct {
    mpishim_element element;
    int64_t first, shape[3], strides[3];
} awkward;

enum { AWKWARD_BYTES = 1 << 16 };

/* Moves the elements from or to a dense array, by the definition of strides. */
static void copy_elements(const awkward *l, unsigned char *strided, unsigned char *dense, int in) {
    const int64_t item = element_of(l->element)->size, row = l->shape[2], plane = l->shape[1] * row;
    for (int64_t i = 0; i < l->shape[0] * plane; i++) {
        unsigned char *at = strided + l->first + i / plane * l->strides[0] +
                            i % plane / row * l->strides[1] + i % row * l->strides[2];
        memcpy(in ? at : dense + i * item, in ? dense + i * item : at, item);
    }
}

static void scribble(unsigned char *bytes, int seed) {
    for (uint32_t i = 0; i < AWKWARD_BYTES; i++) {
        bytes[i] = (unsigned char)((i + 977 * seed) * 2654435761u >> 24);
    }
}

static void awkward_access(const awkward *l, access_kind kind, ending how) {
    static unsigned char memory[2][AWKWARD_BYTES], expected[2][AWKWARD_BYTES], peer[AWKWARD_BYTES];
    mpishim_buffer buffers[2];
    for (int i = 0; i < 2; i++) {
        scribble(memory[i], seed_of(rank, i));
        CHECK_OK(mpishim_buffer_strided(memory[i] + l->first, l->element, 3, l->shape, l->strides,
                                        0, &buffers[i]));
    }
    scribble(w.memory.address, seed_of(rank, 2));
    memcpy(expected[0], w.memory.address, AWKWARD_BYTES);
    memcpy(expected[1], memory[1], AWKWARD_BYTES);
    if (kind != GET) {
        scribble(peer, seed_of(previous, 0));
        copy_elements(l, peer, expected[0], 0);
    }
    if (kind == GET || kind == SWAP) {
        scribble(peer, seed_of(next, 2));
        copy_elements(l, expected[1], peer, 1);
    }
    CHECK_OK(make(kind, &buffers[0], &buffers[1], 0, begin(how)));
    complete(how);
    CHECK(memcmp(memory[1], expected[1], AWKWARD_BYTES) == 0);
    end(how);
    CHECK(memcmp(w.memory.address, expected[0], AWKWARD_BYTES) == 0);
}

/* What is packed in any other transfer goes as a datatype here. */
void test_awkward_layouts(void) {
    static const awkward layouts[] = {
        {MPISHIM_ELEMENT_INT8, 1, {1, 1, 2}, {0, 0, -1}},
        {MPISHIM_ELEMENT_INT8, 2, {1, 1, 3}, {0, 0, -1}},
        {MPISHIM_ELEMENT_INT8, 60000, {1, 1, 50001}, {0, 0, -1}},
        {MPISHIM_ELEMENT_INT8, 99, {3, 7, 100}, {1000, 101, -1}},
        {MPISHIM_ELEMENT_INT8, 99, {3, 100, 7}, {1000, -1, 101}},
        {MPISHIM_ELEMENT_INT8, 50000, {9, 11, 40}, {-1, -400, -10}},
        {MPISHIM_ELEMENT_INT16, 60000, {1, 1, 20000}, {0, 0, -2}},
        {MPISHIM_ELEMENT_FLOAT16, 60000, {1, 100, 100}, {0, -2, -202}},
        {MPISHIM_ELEMENT_INT32, 1, {1, 100, 64}, {0, 259, 4}},
        {MPISHIM_ELEMENT_INT64, 3, {1, 1, 5000}, {0, 0, 11}},
        {MPISHIM_ELEMENT_INT64, 60001, {4, 30, 50}, {-13001, -401, 8}},
        {MPISHIM_ELEMENT_INT64, 0, {16, 16, 16}, {8, 128, 2048}},
        {MPISHIM_ELEMENT_INT64, 0, {1, 2, 1000}, {0, 24, 16}},
        /* These can only be read. */
        {MPISHIM_ELEMENT_INT32, 8, {1, 100, 100}, {0, 0, 4}},
        {MPISHIM_ELEMENT_INT32, 8, {1, 100, 100}, {0, 4, 0}},
        {MPISHIM_ELEMENT_INT32, 5000, {1, 1, 3001}, {0, 0, -1}},
    };
    static const ending endings[] = {MPI_FENCES, OUR_LOCK, REQUEST_AND_WAIT};
    for (flavour flavour = CREATED; flavour <= SHARED; flavour++) {
        /* Ranks that stand for separate nodes share no memory. */
        if (flavour == SHARED && getenv("BETWEEN_NODES")) {
            break;
        }
        open_all(flavour);
        for (size_t i = 0; i < LENGTH(layouts) * ACCESSES; i++) {
            const awkward *l = &layouts[i / ACCESSES];
            const access_kind kind = i % ACCESSES;
            const ending how = endings[(i + flavour) % LENGTH(endings)];
            CONTEXT("layout %zu, flavour %d, access %d, ending %d", i / ACCESSES, flavour, kind,
                    how);
            if ((kind < REPLACE || element_of(l->element)->datatype) &&
                (kind == PUT || kind == REPLACE || l < layouts + LENGTH(layouts) - 3)) {
                awkward_access(l, kind, how);
            }
        }
        close_all();
    }
}

/* The user's datatype describes the target too, so no staging can stand in for it. */
void test_own_datatype_requests(void) {
    enum { ROWS = 8, RUN = 1024, PITCH = 2048 };
    static int32_t grid[ROWS * PITCH];
    MPI_Datatype rows;
    mpishim_buffer buffer;
    CHECK_MPI(MPI_Type_vector(ROWS, RUN, PITCH, MPI_INT32_T, &rows));
    rows = committed(rows);
    mpishim_handle type = shim_type(rows);
    CHECK_OK(mpishim_buffer_section(WRAP(grid, INT32), 1, 0, &type, &buffer));
    open_all(CREATED);
    int32_t *exposed = w.memory.address;
    for (access_kind kind = GET; kind <= PUT; kind++) {
        for (int i = 0; i < ROWS * PITCH; i++) {
            exposed[i] = i + rank;
            grid[i] = -i - rank;
        }
        CHECK_OK(make(kind, &buffer, &buffer, 0, begin(REQUEST_AND_WAIT)));
        complete(REQUEST_AND_WAIT);
        for (int i = 0; i < ROWS * PITCH; i++) {
            CHECK_EQ(grid[i], kind == GET && i % PITCH < RUN ? i + next : -i - rank);
            grid[i] = 0;
        }
        end(REQUEST_AND_WAIT);
        for (int i = 0; i < ROWS * PITCH; i++) {
            CHECK_EQ(exposed[i], kind == PUT && i % PITCH < RUN ? -i - previous : i + rank);
        }
    }
    close_all();
    CHECK_MPI(MPI_Type_free(&rows));
}

/* One epoch fills a halo in rank 0's window. In the next a peer reads its last element. */
static void halo_with_corners(int64_t step) {
    enum { COUNT = 100000, ROUNDS = 8 };
    window own = open_window(ALLOCATED, 3 * COUNT * sizeof(int64_t), sizeof(int64_t));
    int64_t *memory = own.memory.address, first = step > 0 ? COUNT : 3 * COUNT - 1, corner = 0;
    mpishim_buffer halo;
    CHECK_OK(mpishim_buffer_strided(memory + first, MPISHIM_ELEMENT_INT64, 1, LIST(COUNT),
                                    LIST(8 * step), 0, &halo));
    for (int64_t round = 1; round <= ROUNDS; round++) {
        for (int i = 0; i < COUNT; i++) {
            memory[i] = round;
        }
        CHECK_OK(mpishim_win_fence(own.handle, 0));
        CHECK_OK(rank == 0 ? mpishim_get(own.handle, &halo, next, 0, NULL) : MPISHIM_OK);
        CHECK_OK(mpishim_win_fence(own.handle, 0));
        if (rank == size - 1) {
            CHECK_OK(
                mpishim_get(own.handle, WRAP(corner, INT64), 0, first + (COUNT - 1) * step, NULL));
        }
        CHECK_OK(mpishim_win_fence(own.handle, 0));
        CHECK_EQ(corner, rank == size - 1 ? round : 0);
    }
    close_window(&own);
}

static scenario few_on_device(void) {
    return (scenario){.type = element_of(MPISHIM_ELEMENT_INT64), .count = 1, .on_device = 1};
}

/* An atomic operation stages device memory even for a GPU-aware MPI. */
static void device_memory_in_a_window(void) {
    array *ticket = new_array(few_on_device(), BLANK);
    mpishim_handle other;
    open_all(CREATED);
    CHECK_OK(mpishim_gpu_aware_set(MPISHIM_GPU_AWARE_YES));
    CHECK_OK(mpishim_win_create_dynamic(NULL, comm, &other));
    CHECK_OK(mpishim_win_attach(other, &ticket->buffer));
    CHECK_OK(mpishim_win_fence(w.handle, 0));
    if (!fetches_at_once()) {
        REFUSED(mpishim_fetch_and_op(w.handle, NULL, &ticket->buffer, next, 0, MPISHIM_NO_OP),
                DEVICE, "it is a window's");
    }
    CHECK_OK(mpishim_win_fence(w.handle, MPISHIM_ASSERT_NOSUCCEED));
    CHECK_OK(mpishim_win_detach(other, &ticket->buffer));
    CHECK_OK(mpishim_free(&other));
    CHECK_OK(mpishim_gpu_aware_set(MPISHIM_GPU_AWARE_UNKNOWN));
    close_all();
    CHECK_ARRAYS();
    free_arrays();
}

/* A put from a window's memory leaves nothing that keeps the window from being freed. */
static void put_from_a_window(void) {
    open_all(ALLOCATED);
    mpishim_buffer spaced = w.memory;
    spaced.shape[0] = 4;
    spaced.strides[0] = 2;
    memcpy(w.memory.address, "a.b.c.d.....", 12);
    CHECK_OK(mpishim_win_fence(w.handle, 0));
    CHECK_OK(mpishim_put(w.handle, &spaced, next, 8, NULL));
    CHECK_MPI(MPI_Win_fence(MPI_MODE_NOSUCCEED, native));
    CHECK(memcmp(w.memory.address, "a.b.c.d.abcd", 12) == 0);
    close_all();
}

void test_window_memory(void) {
    halo_with_corners(2);
    halo_with_corners(-2);
    device_memory_in_a_window();
    put_from_a_window();
}

/* MPI's own fence ends an epoch that ours opened. Device memory then gets an error, never a late
   write. */
void test_missed_fences(void) {
    for (int finder = 0; finder < 3 && !fetches_at_once(); finder++) {
        open_all(CREATED);
        scenario strided = with_count(on_host_dense(few_on_device()), 6);
        strided.layout = PADDED_ROWS;
        array *lost = new_array(few_on_device(), BLANK), *fetched = new_array(strided, BLANK);
        new_array_in(w.memory.address, strided, seed_of(rank, 0));
        CHECK_OK(mpishim_win_fence(w.handle, 0));
        CHECK_OK(mpishim_get(w.handle, &lost->buffer, next, 8, NULL));
        CHECK_OK(mpishim_get(w.handle, &fetched->buffer, next, 8, NULL));
        CHECK_MPI(MPI_Win_fence(MPI_MODE_NOSUCCEED, native));
        expect_all(fetched, seed_of(next, 0));
        CHECK_ARRAYS();
        free_arrays();
        REFUSED(finder == 0   ? mpishim_win_lock(w.handle, next, MPISHIM_LOCK_SHARED, 0)
                : finder == 1 ? mpishim_win_fence(w.handle, MPISHIM_ASSERT_NOPRECEDE)
                              : mpishim_free(&w.handle),
                DEVICE, "never delivered");
        if (finder == 2) {
            CHECK_OK(mpishim_win_create(&w.memory, 1, NULL, comm, &w.handle));
        }
        close_all();
    }
}
