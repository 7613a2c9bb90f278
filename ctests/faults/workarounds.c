/* Where an MPI has a fault, mpishim is right or refuses by name.
   The arguments name the groups to run. */
#include <mpi.h>
#include <mpishim_mpi.h>
#include <pthread.h>

#include "../check.h"

static mpishim_handle comm;
static int32_t rank, size;

static mpishim_buffer wrap(void *address, int64_t nbytes, mpishim_element element) {
    mpishim_buffer buffer;
    CHECK_OK(mpishim_buffer_wrap(address, nbytes, element, 0, &buffer));
    return buffer;
}

/* Every bit varies, so sums overflow and the top bits differ. */
static uint64_t operand(int contributor, int index, int width) {
    return (uint64_t)(1 + index + 7919 * contributor) * 0x9e3779b97f4a7c15 >> (64 - 8 * width);
}

static uint64_t reduced(mpishim_constant op, int index, int width) {
    uint64_t total = operand(0, index, width);
    for (int peer = 1; peer < size; peer++) {
        uint64_t next = operand(peer, index, width);
        total = op == MPISHIM_SUM                       ? total + next
                : (op == MPISHIM_MAX) == (next > total) ? next
                                                        : total;
    }
    return total;
}

static const struct integer {
    mpishim_element element;
    int width, is_signed;
} INTEGERS[] = {{MPISHIM_ELEMENT_UINT8, 1, 0},  {MPISHIM_ELEMENT_UINT16, 2, 0},
                {MPISHIM_ELEMENT_UINT32, 4, 0}, {MPISHIM_ELEMENT_UINT64, 8, 0},
                {MPISHIM_ELEMENT_INT8, 1, 1},   {MPISHIM_ELEMENT_INT16, 2, 1}};
static const mpishim_constant OPS[] = {MPISHIM_SUM, MPISHIM_MAX, MPISHIM_MIN};
enum { LONGEST = 100001 };
static const int COUNTS[] = {1, 300, LONGEST};
static _Alignas(16) char cells[8 * LONGEST];

static mpishim_buffer operands(struct integer type, int count) {
    for (int i = 0; i < count; i++) {
        memcpy(cells + i * type.width, &(uint64_t){operand(rank, i, type.width)}, type.width);
    }
    return wrap(cells, count * type.width, type.element);
}

static void check_cells(mpishim_constant op, int count, int width) {
    for (int i = 0; i < count; i++) {
        CHECK(memcmp(cells + i * width, &(uint64_t){reduced(op, i, width)}, width) == 0);
    }
}

static void allreduce(void) {
    for (size_t t = 0; t < LENGTH(INTEGERS); t++) {
        for (size_t o = 0; o < (INTEGERS[t].is_signed ? 1 : LENGTH(OPS)); o++) {
            for (size_t c = 0; c < LENGTH(COUNTS); c++) {
                CONTEXT("type %zu, operation %zu, count %d", t, o, COUNTS[c]);
                mpishim_buffer buffer = operands(INTEGERS[t], COUNTS[c]);
                CHECK_OK(mpishim_allreduce(comm, NULL, &buffer, OPS[o]));
                check_cells(OPS[o], COUNTS[c], INTEGERS[t].width);
            }
        }
    }
    /* No element type has this datatype, which is the only one that Open MPI 4.1.4 gets wrong. */
    mpishim_handle datatype;
    mpishim_buffer buffer = operands(INTEGERS[3], 300);
    CHECK_OK(mpishim_predefined(MPISHIM_UNSIGNED_LONG, &datatype));
    CHECK_OK(mpishim_buffer_section(&buffer, 300, 0, &datatype, &buffer));
    CHECK_OK(mpishim_allreduce(comm, NULL, &buffer, MPISHIM_MAX));
    check_cells(MPISHIM_MAX, 300, 8);
}

/* A sum that does not overflow is right with plain MPI on some ranks, at every size. */
static void plain_peers(void) {
    uint16_t *values = (uint16_t *)cells;
    for (int count = 1; count < 4 * LONGEST; count *= 4) {
        for (int i = 0; i < count; i++) {
            values[i] = i % 1000 + rank;
        }
        mpishim_buffer buffer = wrap(values, 2 * count, MPISHIM_ELEMENT_UINT16);
        if (rank % 2) {
            CHECK_MPI(MPI_Allreduce(MPI_IN_PLACE, values, count, MPI_UNSIGNED_SHORT, MPI_SUM,
                                    MPI_COMM_WORLD));
        } else {
            CHECK_OK(mpishim_allreduce(comm, NULL, &buffer, MPISHIM_SUM));
        }
        for (int i = 0; i < count; i++) {
            CHECK_EQ(values[i], i % 1000 * size + size * (size - 1) / 2);
        }
    }
}

/* Only rank 1's memory is awkward. All ranks refuse it, or a put reaches it. */
static void expose(int64_t *usual, int64_t *awkward) {
    int64_t *cell = rank == 1 ? awkward : usual, value = 7;
    mpishim_buffer memory = wrap(cell, 8, MPISHIM_ELEMENT_INT64);
    mpishim_buffer seven = wrap(&value, 8, MPISHIM_ELEMENT_INT64);
    mpishim_handle win;
    *cell = 0;
    mpishim_result result = mpishim_win_create(&memory, 8, NULL, comm, &win);
    if (result != MPISHIM_OK && getenv("MAY_REFUSE")) {
        CHECK_ERR(result, MPISHIM_ERR_BUFFER);
        CHECK_MESSAGE("would misplace");
        return;
    }
    CHECK_OK(result);
    CHECK_OK(mpishim_win_fence(win, 0));
    CHECK_OK(mpishim_put(win, &seven, (rank + 1) % size, 0, NULL));
    CHECK_OK(mpishim_win_fence(win, 0));
    CHECK_OK(mpishim_free(&win));
    CHECK_EQ(*cell, 7);
}

static void window_bases(void) {
    static _Alignas(4096) int64_t apart[2], whole[1024];
    expose(&apart[0], &apart[1]);
    mpishim_handle outer;
    mpishim_buffer memory = wrap(whole, sizeof whole, MPISHIM_ELEMENT_INT64);
    CHECK_OK(mpishim_win_create(&memory, 8, NULL, comm, &outer));
    expose(&apart[0], &whole[512]);
    CHECK_OK(mpishim_free(&outer));
}

static void spaced_shared_window(void) {
    mpishim_handle info, win;
    mpishim_buffer memory, found;
    CHECK_OK(mpishim_info_create(&info));
    CHECK_OK(mpishim_info_set(info, "alloc_shared_noncontig", "true"));
    CHECK_OK(mpishim_win_allocate_shared(24 * rank, MPISHIM_ELEMENT_BYTE, 1, &info, comm, &memory,
                                         &win));
    for (int peer = 0; peer <= size; peer++) {
        int32_t asked = peer < size ? peer : MPISHIM_PROC_NULL;
        CHECK_OK(mpishim_win_shared_query(win, asked, MPISHIM_ELEMENT_BYTE, &found));
        CHECK_EQ(found.shape[0], peer < size ? 24 * peer : 24);
    }
    CHECK_OK(mpishim_free(&win));
    CHECK_OK(mpishim_free(&info));
}

/* The ranks are on two nodes. */
static void shared_across_nodes(void) {
    mpishim_handle win;
    mpishim_buffer memory;
    CHECK_ERR(mpishim_win_allocate_shared(64, MPISHIM_ELEMENT_BYTE, 1, NULL, comm, &memory, &win),
              MPISHIM_ERR_ARGUMENT);
    CHECK_MESSAGE("on one node");
}

static void lock_after_nocheck(void) {
    int64_t one = 1, old;
    mpishim_buffer memory, origin = wrap(&one, 8, MPISHIM_ELEMENT_INT64);
    mpishim_buffer result = wrap(&old, 8, MPISHIM_ELEMENT_INT64);
    static _Alignas(4096) int64_t cell;
    mpishim_handle win;
    memory = wrap(&cell, 8, MPISHIM_ELEMENT_INT64);
    CHECK_OK(mpishim_win_create(&memory, 8, NULL, comm, &win));
    CHECK_OK(mpishim_win_lock(win, MPISHIM_ALL_RANKS, MPISHIM_LOCK_SHARED, MPISHIM_ASSERT_NOCHECK));
    CHECK_OK(mpishim_fetch_and_op(win, &origin, &result, 0, 0, MPISHIM_SUM));
    CHECK_OK(mpishim_win_flush(win, 0));
    CHECK_OK(mpishim_win_unlock(win, MPISHIM_ALL_RANKS));
    CHECK_OK(mpishim_barrier(comm));
    CHECK_OK(mpishim_win_lock(win, rank, MPISHIM_LOCK_EXCLUSIVE, 0));
    CHECK_EQ(cell, rank == 0 ? size : 0);
    CHECK_OK(mpishim_win_unlock(win, rank));
    CHECK_OK(mpishim_free(&win));
}

/* Each kind of complex element, as a field of records that are half as long again. */
static void complex_fields(void) {
    const mpishim_element elements[] = {MPISHIM_ELEMENT_COMPLEX64, MPISHIM_ELEMENT_COMPLEX128,
                                        MPISHIM_ELEMENT_LONG_DOUBLE_COMPLEX};
    enum { COUNT = 1000 };
    static _Alignas(16) char records[48 * COUNT], wanted[48 * COUNT];
    mpishim_handle win;
    mpishim_buffer memory, field;
    CHECK_OK(mpishim_win_allocate(32 * COUNT, MPISHIM_ELEMENT_BYTE, 1, NULL, comm, &memory, &win));
    char *values = memory.address;
    for (int i = 0; i < 32 * COUNT; i++) {
        /* MPICH does not copy the padding of a long double. */
        values[i] = (char)(i % 16 < 10 ? 1 + i % 61 : 0);
    }
    CHECK_OK(mpishim_barrier(comm));
    for (size_t e = 0; e < LENGTH(elements); e++) {
        const int64_t width = 8 << e, stride = width + width / 2, count = COUNT;
        mpishim_buffer dense = wrap(values, width * count, elements[e]);
        CHECK_OK(mpishim_buffer_strided(records, elements[e], 1, &count, &stride, 0, &field));
        memset(wanted, 0, sizeof wanted);
        for (int i = 0; i < count; i++) {
            memcpy(wanted + i * stride, values + i * width, width);
        }
        for (int way = 0, peer = 1 - rank; way < 3; way++) {
            CONTEXT("element %zu, way %d", e, way);
            memset(records, 0, sizeof records);
            CHECK_OK(mpishim_win_fence(win, 0));
            CHECK_OK(way == 0 ? mpishim_sendrecv(comm, &dense, peer, 0, &field, peer, 0, NULL)
                     : way == 1
                         ? mpishim_get(win, &field, peer, 0, NULL)
                         : mpishim_get_accumulate(win, NULL, &field, peer, 0, MPISHIM_NO_OP, NULL));
            CHECK_OK(mpishim_win_fence(win, 0));
            CHECK(memcmp(records, wanted, sizeof records) == 0);
        }
        static _Alignas(16) char back[32 * COUNT];
        mpishim_buffer again = wrap(back, width * count, elements[e]);
        CHECK_OK(mpishim_sendrecv(comm, &field, 1 - rank, 0, &again, 1 - rank, 0, NULL));
        CHECK(memcmp(back, values, width * count) == 0);
    }
    CHECK_OK(mpishim_free(&win));
}

/* Messages follow gets and puts of many runs, or many short ones: under a lock and between fences,
   whoever opens and ends the epoch. */
static void many_runs(void) {
    enum { COUNT = 16385 };
    static _Alignas(4096) int64_t cells[6 * COUNT], spaced[3 * COUNT], out[2 * COUNT],
        in[2 * COUNT];
    const mpishim_field first = {.offset = 0, .count = 1, .element = MPISHIM_ELEMENT_INT64};
    mpishim_buffer memory = wrap(cells, sizeof cells, MPISHIM_ELEMENT_BYTE), thirds[2], records;
    mpishim_handle win, record;
    MPI_Win native;
    for (int i = 0; i < 2; i++) {
        CHECK_OK(mpishim_buffer_strided(spaced + i, MPISHIM_ELEMENT_INT64, 1, &(int64_t){COUNT},
                                        &(int64_t){24}, 0, &thirds[i]));
    }
    CHECK_OK(mpishim_record_datatype(1, &first, 24, &record));
    records = wrap(spaced, sizeof spaced, MPISHIM_ELEMENT_BYTE);
    CHECK_OK(mpishim_buffer_section(&records, COUNT, 0, &record, &records));
    cells[COUNT - 1] = cells[3 * COUNT - 3] = 7;
    CHECK_OK(mpishim_win_create(&memory, 8, NULL, comm, &win));
    CHECK_OK(mpishim_win_unwrap(win, &native));
    for (int round = 0; round < 48; round++) {
        const int is_locked = round < 24, is_ours = round % 2, how = round % 3;
        spaced[3 * COUNT - 3] = 0;
        is_ours ? CHECK_OK(is_locked ? mpishim_win_lock(win, 1, MPISHIM_LOCK_SHARED, 0)
                                     : mpishim_win_fence(win, 0))
                : CHECK_MPI(is_locked ? MPI_Win_lock(MPI_LOCK_SHARED, 1, 0, native)
                                      : MPI_Win_fence(0, native));
        if (rank == 0 && how < 2) {
            CHECK_OK(mpishim_get(win, how ? &records : &thirds[0], 1, 0, NULL));
            CHECK_OK(mpishim_put(win, &thirds[1], 1, 3 * COUNT, NULL));
        }
        for (int i = 0; rank == 0 && how == 2 && i < COUNT; i++) {
            mpishim_buffer one = wrap(spaced + 3 * i, 8, MPISHIM_ELEMENT_INT64);
            CHECK_OK(mpishim_get(win, &one, 1, i, NULL));
        }
        CHECK_MPI(MPI_Alltoall(out, COUNT, MPI_INT64_T, in, COUNT, MPI_INT64_T, MPI_COMM_WORLD));
        CHECK_MPI(is_locked ? MPI_Win_unlock(1, native) : MPI_Win_fence(0, native));
        CHECK_EQ(spaced[3 * COUNT - 3], rank == 0 ? 7 : 0);
        CHECK_OK(mpishim_barrier(comm));
    }
    CHECK_OK(mpishim_free(&win));
}

/* Each rank locks every rank, one by one, in a window whose errors end the job. */
static void flush_of_single_locks(void) {
    static _Alignas(4096) int64_t cell;
    mpishim_handle win;
    MPI_Errhandler handler;
    MPI_Win native;
    cell = 100 + rank;
    CHECK_MPI(MPI_Win_create(&cell, 8, 8, MPI_INFO_NULL, MPI_COMM_WORLD, &native));
    CHECK_OK(mpishim_win_wrap(native, &win));
    for (int round = 0; round < 20; round++) {
        int64_t got[size];
        for (int peer = 0; peer < size; peer++) {
            round % 4 < 2 ? CHECK_MPI(MPI_Win_lock(MPI_LOCK_SHARED, peer, 0, native))
                          : CHECK_OK(mpishim_win_lock(win, peer, MPISHIM_LOCK_SHARED, 0));
        }
        for (int peer = 0; peer < size; peer++) {
            got[peer] = 0;
            mpishim_buffer into = wrap(&got[peer], 8, MPISHIM_ELEMENT_INT64);
            CHECK_OK(mpishim_get(win, &into, peer, 0, NULL));
        }
        CHECK_OK(mpishim_win_flush(win, MPISHIM_ALL_RANKS));
        for (int peer = 0; peer < size; peer++) {
            CHECK_EQ(got[peer], 100 + peer);
        }
        /* A rank that is no longer locked gives no error, whoever unlocked it. */
        for (int peer = size - 1; peer >= 0; peer--) {
            CHECK_OK(mpishim_win_flush(win, MPISHIM_ALL_RANKS));
            round % 2 ? CHECK_MPI(MPI_Win_unlock(peer, native))
                      : CHECK_OK(mpishim_win_unlock(win, peer));
        }
    }
    CHECK_MPI(MPI_Win_get_errhandler(native, &handler));
    CHECK(handler == MPI_ERRORS_ARE_FATAL);
    CHECK_MPI(MPI_Errhandler_free(&handler) || MPI_Win_free(&native));
}

/* Rank 1 accumulates into rank 0, from dense or strided memory, and may fetch into strided memory.
   Only an unsigned MAX or MIN may be refused. MPI's own fences bound the epoch. */
static void accumulate(MPI_Win native, struct integer type, mpishim_constant op, int count,
                       int way) {
    static _Alignas(16) char spaced[2][16 * 300];
    const int width = type.width;
    mpishim_buffer origin = operands(type, count), strided[2];
    mpishim_handle win;
    CHECK_OK(mpishim_win_wrap(native, &win));
    for (int i = 0; i < 2; i++) {
        CHECK_OK(mpishim_buffer_strided(spaced[i], type.element, 1, &(int64_t){count},
                                        &(int64_t){2 * width}, 0, &strided[i]));
    }
    for (int i = 0; i < count; i++) {
        memcpy(spaced[0] + 2 * i * width, cells + i * width, width);
    }
    memset(spaced[1], 0, sizeof spaced[1]);
    CHECK_MPI(MPI_Win_fence(0, native));
    const int32_t target = rank == 1 ? 0 : MPISHIM_PROC_NULL;
    mpishim_result result =
        way < 2 ? mpishim_accumulate(win, way ? &strided[0] : &origin, target, 0, op, NULL)
                : mpishim_get_accumulate(win, way == 2 ? &origin : &strided[0], &strided[1], target,
                                         0, op, NULL);
    CHECK_MPI(MPI_Win_fence(0, native));
    if (result != MPISHIM_OK && op != MPISHIM_SUM) {
        CHECK_ERR(result, MPISHIM_ERR_OP);
        CHECK_MESSAGE("as signed");
        return;
    }
    CHECK_OK(result);
    if (rank == 0) {
        check_cells(op, count, width);
    }
    for (int i = 0; rank == 1 && way >= 2 && i < count; i++) {
        CHECK(memcmp(spaced[1] + 2 * i * width, &(uint64_t){operand(0, i, width)}, width) == 0);
    }
}

static void accumulates(void) {
    static const int counts[] = {1, 7, 15, 16, 300};
    MPI_Win native;
    CHECK_MPI(MPI_Win_create(cells, 8 * 300, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &native));
    for (size_t t = 0; t < LENGTH(INTEGERS); t++) {
        for (size_t o = 0; o < (INTEGERS[t].is_signed ? 1 : LENGTH(OPS)); o++) {
            for (size_t i = 0; i < 4 * LENGTH(counts); i++) {
                CONTEXT("type %zu, operation %zu, count %d, way %zu", t, o, counts[i / 4], i % 4);
                accumulate(native, INTEGERS[t], OPS[o], counts[i / 4], i % 4);
            }
        }
    }
    CHECK_MPI(MPI_Win_free(&native));
}

/* A message from any source is received through a datatype of the user's. */
static void any_source_with_datatype(void) {
    double value = rank, room[2] = {0};
    mpishim_buffer buffer = wrap(rank ? &value : room, rank ? 8 : 16, MPISHIM_ELEMENT_FLOAT64);
    MPI_Comm native;
    MPI_Datatype one, spaced;
    mpishim_handle own, datatype;
    CHECK_MPI(MPI_Comm_dup(MPI_COMM_WORLD, &native));
    CHECK_MPI(MPI_Type_create_hvector(1, 1, 8, MPI_DOUBLE, &one));
    CHECK_MPI(MPI_Type_create_resized(one, 0, 16, &spaced));
    CHECK_MPI(MPI_Type_commit(&spaced));
    CHECK_OK(mpishim_comm_wrap(native, &own));
    CHECK_OK(mpishim_datatype_wrap(spaced, &datatype));
    if (rank == 0) {
        CHECK_OK(mpishim_buffer_section(&buffer, 1, 0, &datatype, &buffer));
        CHECK_OK(mpishim_recv(own, &buffer, MPISHIM_ANY_SOURCE, 0, 0, NULL, NULL));
        CHECK(room[0] == 1);
    } else {
        CHECK_OK(mpishim_send(own, &buffer, 0, 0, 0, NULL));
    }
    CHECK_MPI(MPI_Type_free(&one) || MPI_Type_free(&spaced) || MPI_Comm_free(&native));
}

/* Short messages wait for receives that name no source. The last is too long for its buffer. */
static void any_source(void) {
    mpishim_handle own;
    CHECK_OK(mpishim_dup(comm, &own));
    for (int tag = 0; tag < 6; tag++) {
        int64_t values[3] = {rank == 0 ? 1 + tag : 0, 0, 0};
        mpishim_buffer buffer = wrap(values, 16, MPISHIM_ELEMENT_INT64);
        mpishim_status status;
        if (rank == 0) {
            buffer.shape[0] = tag < 5 ? 1 : 3;
            CHECK_OK(mpishim_send(own, &buffer, 1, tag, 0, NULL));
        }
        CHECK_OK(mpishim_barrier(comm));
        if (rank == 1) {
            buffer.strides[0] = tag % 2 ? 16 : 8;
            mpishim_result result =
                mpishim_recv(own, &buffer, MPISHIM_ANY_SOURCE, MPISHIM_ANY_TAG, 0, &status, NULL);
            if (tag < 5) {
                CHECK_OK(result);
                CHECK(values[0] == 1 + tag && status.source == 0);
                CHECK(status.tag == tag && status.count == 1);
            } else {
                CHECK_ERR(result, MPISHIM_ERR_MPI);
                CHECK_EQ(mpishim_last_error_class(), MPISHIM_CLASS_TRUNCATE);
            }
        }
    }
    CHECK_OK(mpishim_free(&own));
}

/* Records of a float64 at byte 0 and one more element, 24 bytes apart. */
static mpishim_buffer records(void *memory, int64_t count, mpishim_element second, int64_t offset) {
    const mpishim_field fields[] = {{0, 1, MPISHIM_ELEMENT_FLOAT64}, {offset, 1, second}};
    mpishim_buffer buffer = wrap(memory, 24 * count, MPISHIM_ELEMENT_BYTE);
    mpishim_handle type;
    CHECK_OK(mpishim_record_datatype(2, fields, 24, &type));
    CHECK_OK(mpishim_buffer_section(&buffer, count, 0, &type, &buffer));
    return buffer;
}

/* MPI_Put takes the datatype of a mapping. One that only reads may be refused if it is long. */
static void mapped_puts(void) {
    enum { COUNT = 5000, DATA = 12, ONE_CHUNK = 16384 / DATA };
    static unsigned char from[COUNT][24], (*to)[DATA];
    for (size_t i = 0; i < sizeof from; i++) {
        from[i / 24][i % 24] = 1 + i % 251;
    }
    MPI_Win win;
    CHECK_MPI(MPI_Win_allocate(COUNT * DATA, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &to, &win));
    for (int way = 0; way < 3; way++) {
        const int count = way == 0 ? ONE_CHUNK : COUNT;
        const mpishim_buffer buffer = records(from, count, MPISHIM_ELEMENT_INT32, 8);
        mpishim_mapping mapping;
        MPI_Datatype type;
        mpishim_result result =
            mpishim_map(&buffer, MPISHIM_MAP_READ | (way == 2 ? MPISHIM_MAP_WRITE : 0), &mapping);
        if (way == 1 && result == MPISHIM_ERR_UNSUPPORTED && getenv("MAY_REFUSE")) {
            CHECK_MESSAGE("add MPISHIM_MAP_WRITE");
            continue;
        }
        CHECK_OK(result);
        CHECK_OK(mpishim_datatype_unwrap(mapping.datatype, &type));
        memset(to, 0, COUNT * DATA);
        CHECK_MPI(MPI_Win_fence(0, win));
        CHECK_MPI(MPI_Put(mapping.address, count, type, !rank, 0, count * DATA, MPI_BYTE, win));
        CHECK_MPI(MPI_Win_fence(0, win));
        CHECK_OK(mpishim_unmap(&mapping));
        for (int i = 0; i < count; i++) {
            CHECK(memcmp(to[i], from[i], DATA) == 0);
        }
    }
    CHECK_MPI(MPI_Win_free(&win));
}

typedef struct {
    double mass, gap;
    int64_t id;
} spaced;

static void add_spaced(void *from, void *into, int *count, MPI_Datatype *type) {
    (void)type;
    for (spaced *a = from, *b = into; b < (spaced *)into + *count; a++, b++) {
        b->mass += a->mass, b->id += a->id;
    }
}

/* MPI receives these results and sends them on. Their elements have two types but one size. */
static void forward(int count) {
    spaced *from = calloc(3 * count, sizeof *from), *to = from + count;
    for (int i = 0; i < count; i++) {
        from[i] = (spaced){i + 0.5, 9, i + rank};
    }
    const mpishim_buffer own = records(from, count, MPISHIM_ELEMENT_INT64, 16),
                         one = records(to, count, MPISHIM_ELEMENT_INT64, 16),
                         all = records(to, 2 * count, MPISHIM_ELEMENT_INT64, 16);
    CHECK_OK(mpishim_allgather(comm, &own, &all));
    for (int i = 0; i < 2 * count; i++) {
        CHECK(to[i].mass == i % count + 0.5 && to[i].gap == 0);
        CHECK_EQ(to[i].id, i % count + i / count);
    }
    MPI_Op op;
    CHECK_MPI(MPI_Op_create(add_spaced, 1, &op));
    CHECK_OK(mpishim_allreduce(comm, &own, &one, op));
    CHECK_MPI(MPI_Op_free(&op));
    for (int i = 0; i < count; i++) {
        CHECK(to[i].mass == 2 * i + 1 && to[i].gap == 0 && to[i].id == 2 * i + 1);
    }
    free(from);
}

static void forwarded_records(void) {
    forward(1);
    forward(3000);
}

/* An owned communicator, which returns its errors. Some MPIs give those of a wait to another. */
static mpishim_handle forgiving(void) {
    mpishim_handle own;
    CHECK_MPI(MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN));
    CHECK_MPI(MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN));
    CHECK_OK(mpishim_dup(comm, &own));
    return own;
}

static void check_cut(mpishim_result result, int is_too_long) {
    CHECK_EQ(result, is_too_long ? MPISHIM_ERR_MPI : MPISHIM_OK);
    CHECK(!is_too_long || mpishim_last_error_class() == MPISHIM_CLASS_TRUNCATE);
}

static void empty_receives(void) {
    mpishim_handle own = forgiving();
    char data[16] = {1}, beside = 0;
    const mpishim_buffer nothing = wrap(&beside, 0, MPISHIM_ELEMENT_BYTE);
    const int lengths[] = {0, 1, 2, 16};
    for (size_t turn = 0; turn < 4 * LENGTH(lengths); turn++) {
        const int length = lengths[turn / 4], peer = rank ^ turn % 2;
        const uint32_t mode = turn % 4 < 2 ? MPISHIM_MODE_STANDARD : MPISHIM_MODE_PERSISTENT;
        const mpishim_buffer out = wrap(data, length, MPISHIM_ELEMENT_BYTE);
        mpishim_transfer transfer;
        mpishim_status status;
        CONTEXT("%d bytes from rank %d in mode %u", length, peer, mode);
        CHECK_OK(mpishim_recv(own, &nothing, peer, 0, mode, NULL, &transfer));
        CHECK_OK(mode ? mpishim_start(transfer) : MPISHIM_OK);
        CHECK_OK(mpishim_barrier(own));
        CHECK_OK(mpishim_send(own, &out, peer, 0, 0, NULL));
        check_cut(mpishim_wait(&transfer, &status), length > 0);
        CHECK(length > 0 || (status.source == peer && status.nbytes == 0 && status.count == 0));
        CHECK_OK(mpishim_transfer_free(&transfer));
        check_cut(mpishim_sendrecv(own, &out, peer, 1, &nothing, peer, 1, NULL), length > 0);
        CHECK_OK(mpishim_sendrecv(own, NULL, peer, 2, &nothing, peer, 2, &status));
        CHECK(status.nbytes == 0 && beside == 0);
    }
    CHECK_OK(mpishim_free(&own));
}

/* Open MPI would cut these in silence, or write the longer ones past the buffer. The longest is
 * safe only where it is sent at once. */
static void sends_to_oneself(void) {
    static char data[8192], room[sizeof data];
    const int lengths[] = {16, 2048, getenv("OMPI_MCA_btl_self_eager_limit") ? sizeof data : 4096};
    const mpishim_buffer into = wrap(room, 8, MPISHIM_ELEMENT_BYTE);
    mpishim_handle own = forgiving();
    memset(data, 1, sizeof data);
    CHECK_OK(mpishim_bsend_attach(2 * sizeof data, 2));
    for (uint32_t turn = 0; turn < 3 * 2 * (MPISHIM_MODE_READY + 1); turn++) {
        const uint32_t mode = turn / 6 | turn % 2 * MPISHIM_MODE_PERSISTENT;
        const int length = lengths[turn / 2 % 3];
        const mpishim_buffer out = wrap(data, length, MPISHIM_ELEMENT_BYTE);
        mpishim_transfer sending, receiving;
        CONTEXT("%d bytes in mode %u", length, mode);
        CHECK_OK(mpishim_recv(own, &into, rank, 0, 0, NULL, &receiving));
        CHECK_OK(mpishim_send(own, &out, rank, 0, mode, &sending));
        CHECK_OK(turn % 2 ? mpishim_start(sending) : MPISHIM_OK);
        check_cut(mpishim_wait(&receiving, NULL), 1);
        CHECK(room[8] == 0 && room[length - 1] == 0);
        /* MPICH fails the send too. */
        (void)mpishim_wait(&sending, NULL);
        CHECK_OK(mpishim_transfer_free(&sending));
    }
    CHECK_OK(mpishim_bsend_detach());
    CHECK_OK(mpishim_free(&own));
}

/* The datatype that bounds these is kept for each count, and must not serve another. */
static void records_to_oneself(void) {
    const mpishim_field fields[] = {{0, 1, MPISHIM_ELEMENT_FLOAT64}, {8, 1, MPISHIM_ELEMENT_INT64}};
    int64_t from[4][2] = {{1, 2}, {3, 4}, {5, 6}, {7, 8}};
    mpishim_handle own = forgiving(), type;
    CHECK_OK(mpishim_record_datatype(2, fields, 16, &type));
    for (int turn = 0; turn < 8; turn++) {
        const int count = 1 + turn % 4;
        int64_t to[4][2] = {{0}};
        mpishim_buffer out = wrap(from, sizeof from, MPISHIM_ELEMENT_BYTE);
        mpishim_buffer into = wrap(to, sizeof to, MPISHIM_ELEMENT_BYTE);
        mpishim_transfer receiving;
        CHECK_OK(mpishim_buffer_section(&out, count, 0, &type, &out));
        CHECK_OK(mpishim_buffer_section(&into, 2, 0, &type, &into));
        CHECK_OK(mpishim_recv(own, &into, rank, 0, 0, NULL, &receiving));
        /* MPICH fails the send too. */
        (void)mpishim_send(own, &out, rank, 0, 0, NULL);
        check_cut(mpishim_wait(&receiving, NULL), count > 2);
        CHECK(to[2][0] == 0 && (count > 2 || (to[0][1] == 2 && to[1][1] == 4 * (count - 1))));
    }
    CHECK_OK(mpishim_free(&own));
}

/* An earlier receive, which is too short, takes what a sendrecv sends to its own rank. That call
 * gets another message through a wildcard, or has no source. */
static void exchanges_with_oneself(void) {
    mpishim_handle own = forgiving();
    int32_t four[4] = {0}, two[4], room[8];
    const mpishim_buffer out = wrap(four, sizeof four, MPISHIM_ELEMENT_INT32);
    const mpishim_buffer too_short = wrap(two, 8, MPISHIM_ELEMENT_INT32);
    for (int turn = 0; turn < 16; turn++) {
        const int is_in_place = turn & 1, has_source = turn & 2, stride = turn & 4 ? 8 : 4;
        mpishim_buffer into = wrap(room, sizeof four, MPISHIM_ELEMENT_INT32);
        mpishim_transfer sending = 0, receiving;
        mpishim_status status;
        into.strides[0] = stride;
        four[3] = turn, room[3 * stride / 4] = -1;
        CONTEXT("turn %d", turn);
        CHECK_OK(mpishim_recv(own, &too_short, rank, 5, 0, NULL, &receiving));
        CHECK_OK(has_source ? mpishim_send(own, &out, rank, 7, 0, &sending) : MPISHIM_OK);
        /* MPICH fails the send too. */
        if (mpishim_sendrecv(own, is_in_place ? NULL : &out, rank, 5, &into,
                             has_source ? rank : MPISHIM_PROC_NULL, MPISHIM_ANY_TAG,
                             &status) == MPISHIM_OK) {
            CHECK_EQ(status.tag, has_source ? 7 : MPISHIM_ANY_TAG);
            CHECK_EQ(room[3 * stride / 4], has_source ? turn : -1);
        }
        check_cut(mpishim_wait(&receiving, NULL), 1);
        CHECK_OK(mpishim_wait(&sending, NULL));
    }
    /* Where the earlier receive has room, it gets what the buffer held before the call. */
    for (int32_t turn = 0; turn < 2; turn++) {
        int32_t both[2] = {1, 2 + turn}, other[2] = {3, 4};
        const mpishim_buffer replaced = wrap(both, sizeof both, MPISHIM_ELEMENT_INT32);
        const mpishim_buffer waiting = wrap(other, sizeof other, MPISHIM_ELEMENT_INT32);
        mpishim_transfer all[2];
        CHECK_OK(mpishim_recv(own, &too_short, rank, 5, 0, NULL, &all[0]));
        CHECK_OK(mpishim_send(own, &waiting, rank, 7, 0, &all[1]));
        CHECK_OK(mpishim_sendrecv(own, NULL, rank, 5, &replaced, rank, 7, NULL));
        CHECK_OK(mpishim_wait_all(2, all, NULL));
        CHECK(two[0] == 1 && two[1] == 2 + turn && both[0] == 3 && both[1] == 4);
    }
    CHECK_OK(mpishim_free(&own));
}

static mpishim_handle shared_by_threads;

/* It ends the sendrecv below, once that has sent its message to the earlier receive. */
static void *send_second(void *given) {
    static int32_t four[4];
    mpishim_transfer *earlier = given;
    const mpishim_buffer out = wrap(four, sizeof four, MPISHIM_ELEMENT_INT32);
    check_cut(mpishim_wait(earlier, NULL), 1);
    CHECK_OK(mpishim_send(shared_by_threads, &out, rank, 5, 0, NULL));
    return NULL;
}

static void exchange_beside_a_thread(void) {
    int32_t four[4] = {0}, two[4], room[4];
    const mpishim_buffer out = wrap(four, sizeof four, MPISHIM_ELEMENT_INT32);
    const mpishim_buffer into = wrap(room, sizeof room, MPISHIM_ELEMENT_INT32);
    const mpishim_buffer too_short = wrap(two, 8, MPISHIM_ELEMENT_INT32);
    mpishim_transfer earlier;
    pthread_t thread;
    shared_by_threads = forgiving();
    CHECK_OK(mpishim_recv(shared_by_threads, &too_short, rank, 5, 0, NULL, &earlier));
    CHECK_EQ(pthread_create(&thread, NULL, send_second, &earlier), 0);
    CHECK_OK(mpishim_sendrecv(shared_by_threads, &out, rank, 5, &into, rank, 5, NULL));
    CHECK_EQ(pthread_join(thread, NULL), 0);
    CHECK_OK(mpishim_free(&shared_by_threads));
}

int main(int argc, char **argv) {
    int level = getenv("THREADS") ? MPI_THREAD_MULTIPLE : MPI_THREAD_SINGLE;
    CHECK_MPI(MPI_Init_thread(&argc, &argv, level, &level));
    CHECK_OK(mpishim_predefined(MPISHIM_COMM_WORLD, &comm));
    CHECK_OK(mpishim_comm_rank(comm, &rank));
    CHECK_OK(mpishim_comm_size(comm, &size));
#define RUN(group)                                                                                 \
    if (strcmp(*argv, #group) == 0) {                                                              \
        CONTEXT(#group);                                                                           \
        group();                                                                                   \
        CHECK_OK(mpishim_barrier(comm));                                                           \
        fputs(rank == 0 ? #group "\n" : "", stdout);                                               \
    }
    while (*++argv) {
        RUN(allreduce)
        RUN(plain_peers)
        RUN(complex_fields)
        RUN(mapped_puts)
        RUN(forwarded_records)
        RUN(window_bases)
        RUN(spaced_shared_window)
        RUN(shared_across_nodes)
        RUN(lock_after_nocheck)
        RUN(flush_of_single_locks)
        RUN(many_runs)
        RUN(accumulates)
        RUN(empty_receives)
        RUN(sends_to_oneself)
        RUN(records_to_oneself)
        RUN(exchanges_with_oneself)
        RUN(exchange_beside_a_thread)
        RUN(any_source)
        RUN(any_source_with_datatype)
    }
    return MPI_Finalize();
}
