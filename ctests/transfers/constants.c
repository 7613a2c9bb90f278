/* MPI's own constants in mpishim's calls, and mpishim's in MPI's, on two ranks.

   With MPISHIM_FIRST, mpishim.h has not seen mpi.h, so the library must tell whose a value is. */
#ifdef MPISHIM_FIRST
#include "../buffers/suite.h"
#define OP(op) MPI_Op_c2f(op)
#else
#define OP(op) op
#endif

#include <mpi.h>

#include "../buffers/suite.h"

/* The standard ABI has other names for these. */
#if defined(MPI_ABI_VERSION) && !defined(MPISHIM_PORTABLE)
#define MPI_Comm_c2f MPI_Comm_toint
#define MPI_Op_c2f MPI_Op_toint
#define MPI_Type_c2f MPI_Type_toint
#endif

static mpishim_handle comm;
static int rank;
/* Whether the portable mpi.h's values reach a library that knows them as MPICH's too. */
static int is_ambiguous;

static mpishim_handle from_fortran(MPI_Comm native) {
    mpishim_handle handle;
    CHECK_OK(mpishim_f2c(MPISHIM_KIND_COMM, MPI_Comm_c2f(native), &handle));
    return handle;
}

static void neighbours(void) {
    MPI_Comm line;
    int low, high;
    CHECK_MPI(MPI_Cart_create(MPI_COMM_WORLD, 1, (int[]){2}, (int[]){0}, 0, &line));
    CHECK_MPI(MPI_Cart_shift(line, 0, 1, &low, &high));
    int32_t own = 10 + rank, halo[2] = {0};
    mpishim_status status;
    mpishim_result result = mpishim_sendrecv(from_fortran(line), WRAP(own, INT32), high, 0,
                                             WRAP(halo[0], INT32), low, 0, &status);
    if (is_ambiguous) {
        REFUSED(result, RANK, "ROOT in the running MPI and PROC_NULL in the portable mpi.h");
    } else {
        CHECK_OK(result);
        CHECK_EQ(status.source, rank ? 0 : MPISHIM_PROC_NULL);
        CHECK_OK(mpishim_sendrecv(from_fortran(line), WRAP(own, INT32), low, 0,
                                  WRAP(halo[1], INT32), high, 0, NULL));
        CHECK(halo[0] == (rank ? 10 : 0) && halo[1] == (rank ? 0 : 11));
    }
    CHECK_MPI(MPI_Comm_free(&line));
}

static void wildcards(void) {
    int32_t value = 0;
    mpishim_status status;
    MPI_Request sending;
    CHECK_MPI(MPI_Isend(&rank, 1, MPI_INT, 1 - rank, 7, MPI_COMM_WORLD, &sending));
    int32_t source = MPI_ANY_SOURCE;
    if (is_ambiguous) {
        REFUSED(mpishim_recv(comm, WRAP(value, INT32), source, 7, 0, NULL, NULL), RANK, "both");
        source = MPISHIM_ANY_SOURCE;
    }
    CHECK_OK(mpishim_recv(comm, WRAP(value, INT32), source, MPI_ANY_TAG, 0, &status, NULL));
    CHECK(status.source == 1 - rank && status.tag == 7 && value == 1 - rank);
    CHECK(status.count == 1 && status.nbytes == 4);
    CHECK_MPI(MPI_Wait(&sending, MPI_STATUS_IGNORE));
    REFUSED(mpishim_send(comm, WRAP(value, INT32), source, 0, 0, NULL), RANK, "be ANY_SOURCE");
    CHECK_ERR(mpishim_send(comm, WRAP(value, INT32), 0, MPI_ANY_TAG, 0, NULL), MPISHIM_ERR_TAG);
    CHECK_MPI(MPI_Barrier(MPI_COMM_WORLD));
}

static void roots(void) {
    MPI_Comm inter;
    CHECK_MPI(MPI_Intercomm_create(MPI_COMM_SELF, 0, MPI_COMM_WORLD, 1 - rank, 0, &inter));
    double given = 7, got = 0;
    CHECK_OK(mpishim_reduce(from_fortran(inter), WRAP(given, FLOAT64), WRAP(got, FLOAT64),
                            OP(MPI_SUM), rank ? 0 : MPI_ROOT));
    CHECK(got == (rank ? 0 : 7));
    CHECK_MPI(MPI_Comm_free(&inter));
}

static void join_digits(void *in, void *in_out, int *length, MPI_Datatype *type) {
    (void)length, (void)type;
    *(int32_t *)in_out += 10 * *(int32_t *)in;
}

static void operations(void) {
    MPI_Op own;
    CHECK_MPI(MPI_Op_create(join_digits, 0, &own));
    const MPI_Op ops[] = {MPI_SUM, MPI_PROD, MPI_MAX,  MPI_MIN,  MPI_LAND, MPI_LOR,
                          MPI_BOR, MPI_LXOR, MPI_BAND, MPI_BXOR, own};
    for (size_t i = 0; i < LENGTH(ops); i++) {
        CONTEXT("operation %zu", i);
        int32_t value = rank ? 6 : 3, ours, theirs;
        CHECK_MPI(MPI_Allreduce(&value, &theirs, 1, MPI_INT, ops[i], MPI_COMM_WORLD));
        CHECK_OK(mpishim_allreduce(comm, WRAP(value, INT32), WRAP(ours, INT32), OP(ops[i])));
        CHECK_EQ(ours, theirs);
    }
    CHECK_MPI(MPI_Op_free(&own));
    CHECK_ERR(mpishim_allreduce(comm, NULL, WRAP(rank, INT32), OP(MPI_OP_NULL)), MPISHIM_ERR_OP);
    CHECK_ERR(mpishim_allreduce(comm, NULL, WRAP(rank, INT32), 4321), MPISHIM_ERR_OP);
}

/* Each constant shows its meaning by where it is refused. */
static void epochs(void) {
    mpishim_handle win;
    mpishim_buffer memory;
    CHECK_OK(mpishim_win_allocate(16, MPISHIM_ELEMENT_BYTE, 1, NULL, comm, &memory, &win));
    REFUSED(mpishim_win_lock(win, MPISHIM_ALL_RANKS, MPI_LOCK_EXCLUSIVE, 0), ARGUMENT, "shared");
    CHECK_OK(mpishim_win_lock(win, MPISHIM_ALL_RANKS, MPI_LOCK_SHARED, MPI_MODE_NOCHECK));
    CHECK_OK(mpishim_win_unlock(win, MPISHIM_ALL_RANKS));
    CHECK_MPI(MPI_Barrier(MPI_COMM_WORLD));

    const int32_t peers[] = {MPI_PROC_NULL, 1 - rank};
    REFUSED(mpishim_win_post(win, 2, peers, MPI_MODE_NOPRECEDE), ARGUMENT,
            is_ambiguous ? "another in the portable mpi.h" : "do not fit");
    uint32_t no_store = is_ambiguous ? MPISHIM_ASSERT_NOSTORE : MPI_MODE_NOSTORE;
    CHECK_OK(mpishim_win_post(win, 2, peers, no_store | MPI_MODE_NOPUT));
    CHECK_OK(mpishim_win_start(win, 2, (int32_t[]){1 - rank, MPI_PROC_NULL}, 0));
    CHECK_OK(mpishim_win_complete(win));
    CHECK_OK(mpishim_win_wait(win));
    CHECK_OK(mpishim_free(&win));
}

static void ours_in_mpi(void) {
    MPI_Comm forgiving;
    CHECK_MPI(MPI_Comm_dup(MPI_COMM_WORLD, &forgiving));
    CHECK_MPI(MPI_Comm_set_errhandler(forgiving, MPI_ERRORS_RETURN));
    const int ranks[] = {MPISHIM_ANY_SOURCE, MPISHIM_PROC_NULL, MPISHIM_ROOT, MPISHIM_ALL_RANKS};
    int found;
    for (size_t i = 0; i < LENGTH(ranks); i++) {
        CHECK(MPI_Iprobe(ranks[i], 0, forgiving, &found, MPI_STATUS_IGNORE) != MPI_SUCCESS);
    }
    CHECK(MPI_Iprobe(0, MPISHIM_ANY_TAG, forgiving, &found, MPI_STATUS_IGNORE) != MPI_SUCCESS);

    MPI_Win win;
    void *base;
    CHECK_MPI(MPI_Win_allocate(16, 1, MPI_INFO_NULL, forgiving, &base, &win));
    CHECK_MPI(MPI_Win_set_errhandler(win, MPI_ERRORS_RETURN));
    CHECK(MPI_Win_lock(MPISHIM_LOCK_SHARED, 0, 0, win) != MPI_SUCCESS);
    CHECK(MPI_Win_lock(MPISHIM_LOCK_EXCLUSIVE, 0, 0, win) != MPI_SUCCESS);
    CHECK(MPI_Win_lock(MPI_LOCK_SHARED, 0, MPISHIM_ASSERT_NOCHECK, win) != MPI_SUCCESS);
    CHECK_MPI(MPI_Win_free(&win));
    CHECK_MPI(MPI_Comm_free(&forgiving));
}

/* A Fortran caller's habits: an integer handle where one of our constants belongs. */
static void handles_as_constants(void) {
    mpishim_handle handle;
    mpishim_buffer buffer;
    CHECK(mpishim_predefined(MPI_Comm_c2f(MPI_COMM_SELF), &handle) != MPISHIM_OK);
    REFUSED(mpishim_buffer_wrap(&rank, 0, MPI_Type_c2f(MPI_DOUBLE), 0, &buffer), TYPE, "not MPI's");
}

static void conversions(void) {
    int32_t converted;
    CHECK_OK(mpishim_rank_from_native(MPISHIM_PROC_NULL, &converted));
    CHECK_EQ(converted, MPISHIM_PROC_NULL);
#ifndef MPISHIM_FIRST
    CHECK_OK(mpishim_rank_from_native(MPI_PROC_NULL, &converted));
    CHECK_EQ(converted, MPISHIM_PROC_NULL);
    CHECK_OK(mpishim_rank_to_native(MPISHIM_ANY_SOURCE, &converted));
    CHECK_EQ(converted, MPI_ANY_SOURCE);
#endif
}

static const group groups[] = {
    {"neighbours", neighbours},
    {"wildcards", wildcards},
    {"roots", roots},
    {"operations", operations},
    {"epochs", epochs},
    {"ours_in_mpi", ours_in_mpi},
    {"conversions", conversions},
    {"handles_as_constants", handles_as_constants},
};

int main(int argc, char **argv) {
    (void)argc;
    int32_t provided;
    int queried;
    CHECK_OK(mpishim_init(MPI_THREAD_SERIALIZED, &provided));
    CHECK_MPI(MPI_Query_thread(&queried));
    CHECK(provided == queried && provided == MPI_THREAD_SERIALIZED);
    CHECK_OK(mpishim_init(MPISHIM_THREAD_SINGLE, &provided));
    CHECK_EQ(provided, MPISHIM_THREAD_SERIALIZED);
#if defined(MPISHIM_FIRST) && defined(MPISHIM_PORTABLE)
    is_ambiguous = mpishim_check_abi(MPISHIM_ABI_MPICH) == MPISHIM_OK;
#endif
    comm = predefined(MPISHIM_COMM_WORLD);
    CHECK_MPI(MPI_Comm_rank(MPI_COMM_WORLD, &rank));
    run_groups(groups, LENGTH(groups), argv, rank == 0);
    return mpishim_finalize();
}
