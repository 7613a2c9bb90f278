/* mpishim's messages are ordinary ones, which a peer that knows only MPI can match. */
#include "mixed.h"

#include "epochs.h"

static MPI_Datatype type_of(scenario s) {
    return native_type(predefined(s.type->datatype));
}

static void plain_point_to_point(scenario s) {
    array *ours = new_array(s, seed_of(rank, 0)), *theirs = new_array(on_host_dense(s), BLANK);
    mpishim_transfer transfer;
    mpishim_status status;
    MPI_Status native;
    int count;
    CHECK_OK(mpishim_send(comm, &ours->buffer, next, 1, 0, &transfer));
    CHECK_MPI(MPI_Recv(theirs->buffer.address, (int)s.count, type_of(s), previous, 1,
                       native_comm(comm), &native));
    CHECK_MPI(MPI_Get_count(&native, type_of(s), &count));
    CHECK_EQ(count, s.count);
    CHECK_OK(mpishim_wait(&transfer, NULL));
    expect_all(theirs, seed_of(previous, 0));
    CHECK_ARRAYS();

    fill(theirs, seed_of(rank, 1));
    CHECK_OK(mpishim_recv(comm, &ours->buffer, previous, 2, 0, NULL, &transfer));
    CHECK_MPI(MPI_Send(theirs->buffer.address, count, type_of(s), next, 2, native_comm(comm)));
    CHECK_OK(mpishim_wait(&transfer, &status));
    CHECK_STATUS(status, previous, 2, s.count);
    expect_all(ours, seed_of(previous, 1));
    CHECK_ARRAYS();
}

/* Odd ranks call MPI, and even ranks mpishim. */
static void plain_collectives(scenario s) {
    const int plain = rank % 2, count = (int)s.count;
    MPI_Comm native = native_comm(comm);
    s = plain ? on_host_dense(s) : s;
    CHECK_EQ(plain ? MPI_Barrier(native) : mpishim_barrier(comm), 0);

    array *a = new_array(s, seed_of(rank, 0));
    CHECK_EQ(plain ? MPI_Bcast(a->buffer.address, count, MPI_DOUBLE, 0, native)
                   : mpishim_broadcast(comm, &a->buffer, 0),
             0);
    expect_all(a, seed_of(0, 0));
    CHECK_ARRAYS();

    for (int i = 0; i < count; i++) {
        set_number(a, i, (number){i + rank, 0});
        expect_number(a, i, (number){i * size + size * (size - 1) / 2, 0});
    }
    CHECK_EQ(
        plain ? MPI_Allreduce(MPI_IN_PLACE, a->buffer.address, count, MPI_DOUBLE, MPI_SUM, native)
              : mpishim_allreduce(comm, NULL, &a->buffer, MPISHIM_SUM),
        0);

    array *from = new_array(with_count(s, count * size), seed_of(rank, 1));
    array *to = new_array(with_count(s, count * size), BLANK);
    CHECK_EQ(plain ? MPI_Alltoall(from->buffer.address, count, MPI_DOUBLE, to->buffer.address,
                                  count, MPI_DOUBLE, native)
                   : mpishim_alltoall(comm, &from->buffer, &to->buffer),
             0);
    for (int peer = 0; peer < size; peer++) {
        expect_run(to, peer * count, count, seed_of(peer, 1), rank * count);
    }
    CHECK_ARRAYS();
}

void test_plain_peers(void) {
    EACH_SCENARIO(s) {
        if (s.type->datatype) {
            plain_point_to_point(s);
        }
    }
    EACH_PLACEMENT(s) {
        plain_collectives(s);
    }
}

static mpishim_buffer as_items(array *a, mpishim_handle type, int64_t count) {
    mpishim_buffer items;
    CHECK_OK(mpishim_buffer_section(&a->buffer, count, 0, &type, &items));
    return items;
}

static void items_between_ranks(scenario ints, mpishim_handle type) {
    array *from = new_array(ints, seed_of(rank, 0)), *to = new_array(ints, BLANK);
    mpishim_buffer one = as_items(from, type, 1), two = as_items(to, type, 2);
    mpishim_transfer sending;
    mpishim_status status;
    CHECK_OK(mpishim_sendrecv(comm, &one, next, 0, &two, previous, 0, &status));
    CHECK_STATUS(status, previous, 0, 1);
    expect_run(to, 0, 1, seed_of(previous, 0), 0);
    expect_run(to, 2, 1, seed_of(previous, 0), 2);
    CHECK_ARRAYS();

    /* Three ints are an item and a half. */
    CHECK_OK(mpishim_send(comm, &new_array(with_count(ints, 3), 77)->buffer, next, 0, 0, &sending));
    CHECK_OK(mpishim_recv(comm, &two, previous, 0, 0, &status, NULL));
    CHECK_OK(mpishim_wait(&sending, NULL));
    CHECK_STATUS(status, previous, 0, MPISHIM_UNDEFINED);
    expect_run(to, 0, 1, 77, 0);
    expect_run(to, 2, 2, 77, 1);
    CHECK_ARRAYS();
    CHECK_ERR(mpishim_allreduce(comm, NULL, &two, MPISHIM_SUM), MPISHIM_ERR_OP);
}

/* Rank r is sent column r of a 2 by `size` matrix, and receives rows. */
static void columns_by_alltoallw(scenario ints) {
    array *from = new_array(with_count(ints, 2 * size), seed_of(rank, 0));
    array *to = new_array(with_count(ints, 2 * size), BLANK);
    MPI_Datatype column = spaced_ints(2, size);
    int64_t counts[2][MAX_RANKS], displacements[2][MAX_RANKS];
    mpishim_handle types[2][MAX_RANKS];
    for (int peer = 0; peer < size; peer++) {
        counts[0][peer] = 1, displacements[0][peer] = 4 * peer, types[0][peer] = shim_type(column);
        counts[1][peer] = 2, displacements[1][peer] = 8 * peer, types[1][peer] = shim_type(MPI_INT);
        expect_run(to, 2 * peer, 1, seed_of(peer, 0), rank);
        expect_run(to, 2 * peer + 1, 1, seed_of(peer, 0), size + rank);
    }
    mpishim_blocks sent = {size, counts[0], displacements[0], types[0]};
    mpishim_blocks received = {size, counts[1], displacements[1], types[1]};
    CHECK_OK(mpishim_alltoallw(comm, &from->buffer, &sent, &to->buffer, &received));
    displacements[0][0] = 4 * size;
    CHECK_ERR(mpishim_alltoallw(comm, &from->buffer, &sent, &to->buffer, &received),
              MPISHIM_ERR_COUNT);
    CHECK_ARRAYS();
    CHECK_MPI(MPI_Type_free(&column));
}

void test_own_datatypes(void) {
    MPI_Datatype type = spaced_ints(2, 2);
    for (int on_device = 0; on_device < 2; on_device++) {
        scenario ints = {
            .type = element_of(MPISHIM_ELEMENT_INT32), .count = 6, .on_device = on_device};
        CONTEXT("%s", scenario_name(ints));
        items_between_ranks(ints, shim_type(type));
        columns_by_alltoallw(ints);
    }
    CHECK_MPI(MPI_Type_free(&type));
}

/* Rank 0 is one group and all the others are the second, so local and remote sizes differ. */
static void across(mpishim_handle inter, scenario s) {
    const int alone = rank == 0, mine = alone ? 0 : rank - 1;
    const int remote = alone ? size - 1 : 1, first_remote = alone ? 1 : 0;
    array *from = new_array(s, seed_of(rank, 0)), *to = new_array(s, BLANK);
    CHECK_ERR(mpishim_send(inter, &from->buffer, remote, 0, 0, NULL), MPISHIM_ERR_RANK);
    for (int peer = 0; peer < remote; peer++) {
        mpishim_status status;
        CHECK_OK(mpishim_sendrecv(inter, &from->buffer, peer, 0, &to->buffer, peer, 0, &status));
        CHECK_STATUS(status, peer, 0, s.count);
        expect_all(to, seed_of(first_remote + peer, 0));
        CHECK_ARRAYS();
    }
    CHECK_OK(mpishim_barrier(inter));

    CHECK_ERR(mpishim_broadcast(inter, &to->buffer, remote), MPISHIM_ERR_RANK);
    fill(to, seed_of(rank, 1));
    CHECK_OK(mpishim_broadcast(inter, &to->buffer,
                               alone              ? size - 2
                               : rank == size - 1 ? MPISHIM_ROOT
                                                  : MPISHIM_PROC_NULL));
    expect_all(to, seed_of(alone ? size - 1 : rank, 1));
    CHECK_ARRAYS();

    for (int64_t i = 0; i < s.count; i++) {
        set_number(from, i, (number){i + rank, 0});
        expect_number(to, i, (number){alone ? i + size - 1 : i, 0});
    }
    REFUSED(mpishim_allreduce(inter, NULL, &to->buffer, MPISHIM_MAX), ARGUMENT, "in-place");
    CHECK_OK(mpishim_allreduce(inter, &from->buffer, &to->buffer, MPISHIM_MAX));
    CHECK_ARRAYS();

    int64_t counts[MAX_RANKS], displacements[MAX_RANKS];
    mpishim_blocks blocks = {remote, counts, displacements, NULL};
    for (int ragged = 0; ragged < 2; ragged++) {
        from = new_array(with_count(s, s.count * remote), seed_of(rank, 2));
        to = new_array(with_count(s, s.count * remote), BLANK);
        for (int peer = 0; peer < remote; peer++) {
            counts[peer] = s.count;
            displacements[peer] = peer * s.count;
            expect_run(to, peer * s.count, s.count, seed_of(first_remote + peer, 2),
                       mine * s.count);
        }
        CHECK_OK(ragged ? mpishim_alltoallv(inter, &from->buffer, &blocks, &to->buffer, &blocks)
                        : mpishim_alltoall(inter, &from->buffer, &to->buffer));
        CHECK_ARRAYS();
    }
}

/* The last rank broadcasts to rank 0. It is right, or refused at both ends. */
static void gaps_between_groups(mpishim_handle inter) {
    const mpishim_field fields[] = {{0, 1, MPISHIM_ELEMENT_INT32}, {8, 1, MPISHIM_ELEMENT_INT32}};
    int32_t cells[] = {1 + rank, 7, 2 + rank};
    mpishim_handle record;
    mpishim_buffer buffer;
    mpishim_transfer transfer = 0;
    CHECK_OK(mpishim_record_datatype(2, fields, sizeof cells, &record));
    CHECK_OK(mpishim_buffer_section(WRAP(cells, BYTE), 1, 0, &record, &buffer));
    const int root = rank == 0 ? size - 2 : rank == size - 1 ? MPI_ROOT : MPI_PROC_NULL;
    if (mpishim_ibroadcast(inter, &buffer, root, &transfer)) {
        CHECK_MESSAGE("use the blocking call");
        CHECK(size > 2 && !running_on("Open MPI", ""));
    } else {
        CHECK_OK(mpishim_wait(&transfer, NULL));
        CHECK(rank != 0 || (cells[0] == size && cells[1] == 7 && cells[2] == size + 1));
    }
    cells[0] = 1 + rank;
    CHECK_OK(mpishim_broadcast(inter, &buffer, root));
    CHECK(rank != 0 || cells[0] == size);
}

void test_intercommunicators(void) {
    if (size == 1) {
        return;
    }
    MPI_Comm local, inter;
    CHECK_MPI(MPI_Comm_split(MPI_COMM_WORLD, rank > 0, 0, &local));
    CHECK_MPI(MPI_Intercomm_create(local, 0, MPI_COMM_WORLD, rank == 0, 5, &inter));
    gaps_between_groups(shim_comm(inter));
    EACH_PLACEMENT(s) {
        across(shim_comm(inter), s);
    }
    mpishim_handle win;
    REFUSED(mpishim_win_create_dynamic(NULL, shim_comm(inter), &win), ARGUMENT,
            "intercommunicator");
    CHECK_MPI(MPI_Comm_free(&inter));
    CHECK_MPI(MPI_Comm_free(&local));
}

/* The window is made and freed by MPI itself, and reaches mpishim as Fortran's integer. */
static void borrow(flavour kind) {
    MPI_Win native;
    void *memory;
    if (kind == CREATED) {
        memory = malloc(WINDOW_BYTES);
        CHECK_MPI(MPI_Win_create(memory, WINDOW_BYTES, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &native));
    } else {
        CHECK_MPI((kind == SHARED ? MPI_Win_allocate_shared : MPI_Win_allocate)(
            WINDOW_BYTES, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &memory, &native));
    }
    int32_t fortran;
    window w = {.memory = wrapped(memory, WINDOW_BYTES, MPISHIM_ELEMENT_BYTE), .flavour = kind};
    CHECK_OK(mpishim_win_c2f(native, &fortran));
    CHECK_OK(mpishim_f2c(MPISHIM_KIND_WIN, fortran, &w.handle));
    EACH_PLACEMENT(s) {
        put_and_get(&w, s, (s.turn + kind) % COMPLETIONS);
    }

    mpishim_buffer found;
    CHECK_OK(mpishim_win_shared_query(w.handle, rank, MPISHIM_ELEMENT_BYTE, &found));
    CHECK(found.address == memory && found.shape[0] == WINDOW_BYTES);
    CHECK_OK(mpishim_win_shared_query(w.handle, next, MPISHIM_ELEMENT_BYTE, &found));
    CHECK_EQ(found.shape[0], kind == SHARED || size == 1 ? WINDOW_BYTES : 0);
    CHECK_ERR(mpishim_put(w.handle, &w.memory, size, 0, NULL), MPISHIM_ERR_RANK);
    CHECK_ERR(mpishim_free(&w.handle), MPISHIM_ERR_NOT_OWNED);

    MPI_Errhandler handler;
    CHECK_MPI(MPI_Win_get_errhandler(native, &handler));
    CHECK(handler == MPI_ERRORS_ARE_FATAL);
    CHECK_MPI(MPI_Win_free(&native));
    if (kind == CREATED) {
        free(memory);
    }
}

/* A new communicator or window often has the value of one just freed, but not its size. */
static void reused_values(void) {
    int32_t value = 0;
    for (int turn = 0; turn < 4; turn++) {
        int ranks = turn % 2 ? 1 : size;
        MPI_Comm native;
        MPI_Win native_win;
        void *memory;
        mpishim_handle win;
        CHECK_MPI(MPI_Comm_dup(turn % 2 ? MPI_COMM_SELF : MPI_COMM_WORLD, &native));
        CHECK_OK(mpishim_broadcast(shim_comm(native), WRAP(value, INT32), ranks - 1));
        CHECK_ERR(mpishim_send(shim_comm(native), WRAP(value, INT32), ranks, 0, 0, NULL),
                  MPISHIM_ERR_RANK);
        CHECK_MPI(MPI_Win_allocate(16, 1, MPI_INFO_NULL, native, &memory, &native_win));
        CHECK_OK(mpishim_win_wrap(native_win, &win));
        CHECK_OK(mpishim_win_lock(win, ranks - 1, MPISHIM_LOCK_SHARED, 0));
        CHECK_OK(mpishim_get(win, WRAP(value, INT32), ranks - 1, 0, NULL));
        CHECK_ERR(mpishim_get(win, WRAP(value, INT32), ranks, 0, NULL), MPISHIM_ERR_RANK);
        CHECK_OK(mpishim_win_unlock(win, ranks - 1));
        CHECK_MPI(MPI_Win_free(&native_win));
        CHECK_MPI(MPI_Comm_free(&native));
    }
}

void test_borrowed_windows(void) {
    for (flavour kind = 0; kind < DYNAMIC; kind++) {
        borrow(kind);
    }
    reused_values();
}
