/* Only owned handles are freed, and only once. */
#include "suites.h"

static void check_freed(mpishim_handle stale) {
    mpishim_handle out;
    uint64_t value;
    int32_t number;
    CHECK_ERR(mpishim_c2f(stale, &number), MPISHIM_ERR_FREED);
    CHECK_ERR(mpishim_to_value(stale, stale.kind, &value), MPISHIM_ERR_FREED);
    CHECK_ERR(mpishim_adopt(stale, &out), MPISHIM_ERR_FREED);
    CHECK_ERR(mpishim_free(&stale), MPISHIM_ERR_FREED);
    if (stale.kind == MPISHIM_KIND_COMM) {
        CHECK_ERR(mpishim_comm_size(stale, &number), MPISHIM_ERR_FREED);
        CHECK_ERR(mpishim_dup(stale, &out), MPISHIM_ERR_FREED);
        CHECK_ERR(mpishim_comm_unwrap(stale, &(MPI_Comm){0}), MPISHIM_ERR_FREED);
    }
}

static int count_deletion(MPI_Comm comm, int key, void *attribute, void *deletions) {
    (void)comm, (void)key, (void)attribute;
    ++*(int *)deletions;
    return MPI_SUCCESS;
}

static void free_reaches_mpi_once(mpishim_handle world) {
    int key, deletions = 0, comparison;
    mpishim_handle owned;
    MPI_Comm native;
    CHECK_OK(mpishim_dup(world, &owned));
    CHECK_OK(mpishim_comm_unwrap(owned, &native));
    CHECK_MPI(MPI_Comm_compare(native, MPI_COMM_WORLD, &comparison));
    CHECK_EQ(comparison, MPI_CONGRUENT);
    CHECK_MPI(MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, count_deletion, &key, &deletions));
    CHECK_MPI(MPI_Comm_set_attr(native, key, NULL));

    mpishim_handle borrowed = ROUND_TRIP(COMM, native), copy = owned;
    CHECK(mpishim_equal(borrowed, owned));
    CHECK_ERR(mpishim_free(&borrowed), MPISHIM_ERR_NOT_OWNED);
    CHECK_EQ(deletions, 0);
    CHECK_OK(mpishim_free(&owned));
    CHECK_EQ(mpishim_handleof(owned), VALUE(MPI_COMM_NULL));
    check_freed(owned);
    check_freed(copy);
    CHECK_EQ(deletions, 1);
    CHECK_MPI(MPI_Comm_free_keyval(&key));
}

static void predefined_handles_are_never_owned(void) {
    const mpishim_constant constants[] = {MPISHIM_COMM_WORLD, MPISHIM_COMM_SELF, MPISHIM_COMM_NULL,
                                          MPISHIM_INT,        MPISHIM_SUM,       MPISHIM_INFO_ENV};
    mpishim_handle handle, out;
    for (size_t i = 0; i < LENGTH(constants); i++) {
        CONTEXT("constant %d", constants[i]);
        CHECK_OK(mpishim_predefined(constants[i], &handle));
        CHECK_ERR(mpishim_free(&handle), MPISHIM_ERR_NOT_OWNED);
        CHECK_ERR(mpishim_adopt(handle, &out),
                  constants[i] == MPISHIM_COMM_NULL ? MPISHIM_ERR_HANDLE : MPISHIM_ERR_ARGUMENT);
    }
    /* MPI would end the job on being asked to free any of these. */
    MPI_Datatype real;
    CHECK_MPI(MPI_Type_create_f90_real(6, MPI_UNDEFINED, &real));
    CHECK_ERR(mpishim_adopt(ROUND_TRIP(DATATYPE, real), &out), MPISHIM_ERR_ARGUMENT);
    CHECK_ERR(mpishim_adopt(ROUND_TRIP(DATATYPE, MPI_DOUBLE_INT), &out), MPISHIM_ERR_ARGUMENT);
    CHECK_ERR(mpishim_adopt(ROUND_TRIP(DATATYPE, MPI_WCHAR), &out), MPISHIM_ERR_ARGUMENT);
    CHECK_ERR(mpishim_adopt(ROUND_TRIP(OP, MPI_MINLOC), &out), MPISHIM_ERR_ARGUMENT);
}

static uint64_t make_freeable(const struct kind *kind) {
    if (kind->id != MPISHIM_KIND_REQUEST) {
        return kind->make();
    }
    MPI_Request inactive;
    CHECK_MPI(MPI_Recv_init(NULL, 0, MPI_INT, 0, 0, MPI_COMM_SELF, &inactive));
    return VALUE(inactive);
}

static void adopt_and_free(const struct kind *kind) {
    CONTEXT("%s", kind->name);
    mpishim_handle borrowed = round_trip(kind, make_freeable(kind)), owned, successor;
    CHECK_ERR(mpishim_free(&borrowed), MPISHIM_ERR_NOT_OWNED);
    if (kind->id == MPISHIM_KIND_MESSAGE) {
        /* MPI has no call that frees a message. */
        CHECK_ERR(mpishim_adopt(borrowed, &owned), MPISHIM_ERR_UNSUPPORTED);
        kind->destroy(borrowed.native);
        return;
    }
    CHECK_OK(mpishim_adopt(borrowed, &owned));
    CHECK(mpishim_equal(owned, borrowed));
    mpishim_handle stale = owned;
    CHECK_OK(mpishim_free(&owned));
    CHECK_EQ(mpishim_handleof(owned), kind->null());

    CHECK_OK(mpishim_adopt(round_trip(kind, make_freeable(kind)), &successor));
    check_freed(stale);
    round_trip(kind, successor.native);
    CHECK_OK(mpishim_free(&successor));
}

static void adopting_twice_never_frees_twice(void) {
    mpishim_handle borrowed = round_trip(KIND(COMM), KIND(COMM)->make()), first, second;
    CHECK_OK(mpishim_adopt(borrowed, &first));
    CHECK_ERR(mpishim_adopt(borrowed, &second), MPISHIM_ERR_ARGUMENT);
    CHECK_OK(mpishim_free(&first));
}

/* MPI counts references to a group, and may give each caller the same value. */
static void two_references_to_a_group(void) {
    mpishim_handle owned[2];
    for (size_t i = 0; i < LENGTH(owned); i++) {
        MPI_Group group;
        CHECK_MPI(MPI_Comm_group(MPI_COMM_WORLD, &group));
        CHECK_OK(mpishim_adopt(ROUND_TRIP(GROUP, group), &owned[i]));
    }
    CHECK_OK(mpishim_free(&owned[0]));
    CHECK_OK(mpishim_free(&owned[1]));
}

static void splitting(mpishim_handle world) {
    int rank = world_rank(), size = world_size();
    int32_t answer;
    mpishim_handle rest;
    CHECK_OK(mpishim_comm_split(world, rank == 0 ? MPISHIM_UNDEFINED : 3, -rank, &rest));
    CHECK_OK(mpishim_is_null(rest, &answer));
    CHECK_EQ(answer, rank == 0);
    if (rank == 0) {
        CHECK_ERR(mpishim_free(&rest), MPISHIM_ERR_NOT_OWNED);
        return;
    }
    CHECK_OK(mpishim_comm_rank(rest, &answer));
    CHECK_EQ(answer, size - 1 - rank);
    CHECK_OK(mpishim_free(&rest));
}

/* The watched word changes when MPI frees the object, whoever asked it to. */
static void watching(const struct kind *kind) {
    CONTEXT("%s", kind->name);
    mpishim_handle handle = round_trip(kind, kind->make());
    const uint64_t *word;
    uint64_t value;
    CHECK_OK(mpishim_watch(handle, &word, &value));
    CHECK_EQ(word != NULL, kind == KIND(COMM) || kind == KIND(DATATYPE) || kind == KIND(WIN));
    CHECK(!word || *word == value);
    kind->destroy(handle.native);
    CHECK(!word || *word != value);
}

/* Returns how often MPI gave the first duplicate's value out again. */
static int churn(mpishim_handle original, int rounds) {
    mpishim_handle first = {0}, next;
    int reuses = 0;
    for (int round = 0; round < rounds; round++) {
        CHECK_OK(mpishim_dup(original, &next));
        if (round == 0) {
            first = next;
        } else {
            reuses += mpishim_handleof(next) == mpishim_handleof(first);
            CHECK_ERR(mpishim_c2f(first, &(int32_t){0}), MPISHIM_ERR_FREED);
        }
        CHECK_OK(mpishim_free(&next));
    }
    return reuses;
}

void test_ownership(void) {
    mpishim_handle world = ROUND_TRIP(COMM, MPI_COMM_WORLD), out;
    free_reaches_mpi_once(world);
    predefined_handles_are_never_owned();
    FOR_EACH_KIND(kind) {
        adopt_and_free(kind);
        watching(kind);
    }
    adopting_twice_never_frees_twice();
    two_references_to_a_group();
    splitting(world);
    CHECK_ERR(mpishim_dup(ROUND_TRIP(OP, MPI_SUM), &out), MPISHIM_ERR_UNSUPPORTED);
    churn(ROUND_TRIP(DATATYPE, MPI_INT), 2);
}

void test_churn(void) {
    /* More communicators than MPICH can hold at once. */
    int reuses = churn(ROUND_TRIP(COMM, MPI_COMM_SELF), 5000);
    /* More rounds than a handle's 16-bit generation can count. */
    reuses += churn(ROUND_TRIP(DATATYPE, MPI_INT), 70000);
    CHECK(reuses > 0);
}
