/* No live handle may be refused, whichever call made it. */
#include "suites.h"

/* Makes `it` with `call`, converts it, and frees it. */
#define MADE_BY(NAME, Type, call)                                                                  \
    do {                                                                                           \
        Type it;                                                                                   \
        CONTEXT("%s", #call);                                                                      \
        CHECK_MPI(call);                                                                           \
        round_trip(KIND(NAME), VALUE(it));                                                         \
        if (VALUE(it) != KIND(NAME)->null()) {                                                     \
            KIND(NAME)->destroy(VALUE(it));                                                        \
        }                                                                                          \
    } while (0)
#define COMM(call) MADE_BY(COMM, MPI_Comm, call)
#define GROUP(call) MADE_BY(GROUP, MPI_Group, call)
#define INFO(call) MADE_BY(INFO, MPI_Info, call)
#define WIN(call) MADE_BY(WIN, MPI_Win, call)
#define DATATYPE(call) MADE_BY(DATATYPE, MPI_Datatype, call)
#define ERRHANDLER(call) MADE_BY(ERRHANDLER, MPI_Errhandler, call)

static void check_rank_and_size(MPI_Comm comm) {
    mpishim_handle handle = ROUND_TRIP(COMM, comm);
    int expected;
    int32_t actual;
    CHECK_MPI(MPI_Comm_rank(comm, &expected));
    CHECK_OK(mpishim_comm_rank(handle, &actual));
    CHECK_EQ(actual, expected);
    CHECK_MPI(MPI_Comm_size(comm, &expected));
    CHECK_OK(mpishim_comm_size(handle, &actual));
    CHECK_EQ(actual, expected);
}

static void communicators(void) {
    const MPI_Comm world = MPI_COMM_WORLD;
    int rank = world_rank(), size = world_size();
    MPI_Group group;
    MPI_Request request;
    CHECK_MPI(MPI_Comm_group(world, &group));
    COMM(MPI_Comm_dup(world, &it));
    COMM(MPI_Comm_dup_with_info(world, MPI_INFO_ENV, &it));
    COMM(MPI_Comm_idup(world, &it, &request) || MPI_Wait(&request, MPI_STATUS_IGNORE));
    COMM(MPI_Comm_split(world, rank ? MPI_UNDEFINED : 0, 0, &it));
    COMM(MPI_Comm_split_type(world, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &it));
    COMM(MPI_Comm_create(world, group, &it));
    COMM(MPI_Comm_create_group(world, group, 5, &it));
    COMM(MPI_Cart_create(world, 1, &size, (int[]){1}, 0, &it));
    COMM(MPI_Graph_create(world, 2, (int[]){1, 2}, (int[]){1, 0}, 0, &it));
    COMM(MPI_Dist_graph_create_adjacent(world, 1, &rank, (int[]){1}, 1, &rank, (int[]){1},
                                        MPI_INFO_NULL, 0, &it));
    CHECK_MPI(MPI_Group_free(&group));
    check_rank_and_size(world);
    check_rank_and_size(MPI_COMM_SELF);
}

/* The last rank stands alone, and the others are in reverse order. */
static void uneven_halves_and_their_bridge(void) {
    int rank = world_rank(), last = world_size() - 1;
    MPI_Comm half, bridge, back;
    CHECK_MPI(MPI_Comm_split(MPI_COMM_WORLD, rank == last, -rank, &half));
    check_rank_and_size(half);
    int32_t fortran;
    int comparison;
    CHECK_OK(mpishim_comm_c2f(half, &fortran));
    CHECK_OK(mpishim_comm_f2c(fortran, &back));
    CHECK_MPI(MPI_Comm_compare(half, back, &comparison));
    CHECK_EQ(comparison, MPI_IDENT);

    int leader = rank == last ? last - 1 : last;
    CHECK_MPI(MPI_Intercomm_create(half, 0, MPI_COMM_WORLD, leader, 7, &bridge));
    check_rank_and_size(bridge);
    GROUP(MPI_Comm_remote_group(bridge, &it));
    COMM(MPI_Comm_dup(bridge, &it));
    COMM(MPI_Intercomm_merge(bridge, rank == last, &it));
    CHECK_MPI(MPI_Comm_free(&bridge));
    CHECK_MPI(MPI_Comm_free(&half));
}

static void groups(void) {
    MPI_Group world, self;
    int first = 0, range[1][3] = {{0, 1, 1}};
    CHECK_MPI(MPI_Comm_group(MPI_COMM_WORLD, &world));
    CHECK_MPI(MPI_Comm_group(MPI_COMM_SELF, &self));
    ROUND_TRIP(GROUP, world);
    ROUND_TRIP(GROUP, self);
    GROUP(MPI_Group_incl(world, 1, &first, &it));
    GROUP(MPI_Group_excl(world, 1, &first, &it));
    GROUP(MPI_Group_range_incl(world, 1, range, &it));
    GROUP(MPI_Group_union(self, world, &it));
    GROUP(MPI_Group_intersection(self, world, &it));
    GROUP(MPI_Group_difference(world, self, &it));
    CHECK_MPI(MPI_Group_free(&self));
    CHECK_MPI(MPI_Group_free(&world));
}

static void windows(void) {
    const MPI_Comm world = MPI_COMM_WORLD;
    int cell;
    void *base;
    WIN(MPI_Win_create(&cell, sizeof cell, 1, MPI_INFO_NULL, world, &it));
    WIN(MPI_Win_allocate(8, 1, MPI_INFO_NULL, world, &base, &it));
    WIN(MPI_Win_allocate_shared(8, 1, MPI_INFO_NULL, world, &base, &it));
    WIN(MPI_Win_create_dynamic(MPI_INFO_NULL, world, &it));
}

static void derived_datatypes(void) {
    int two[] = {1, 2}, starts[] = {0, 0};
    MPI_Aint offsets[] = {0, 8};
    MPI_Datatype members[] = {MPI_INT, MPI_DOUBLE};
    DATATYPE(MPI_Type_dup(MPI_INT, &it));
    DATATYPE(MPI_Type_dup(MPI_DOUBLE_INT, &it));
    DATATYPE(MPI_Type_contiguous(0, MPI_INT, &it));
    DATATYPE(MPI_Type_contiguous(4, MPI_INT, &it) || MPI_Type_commit(&it));
    DATATYPE(MPI_Type_create_hvector(2, 1, 24, MPI_INT, &it));
    DATATYPE(MPI_Type_indexed(2, two, two, MPI_INT, &it));
    DATATYPE(MPI_Type_create_hindexed_block(2, 1, offsets, MPI_INT, &it));
    DATATYPE(MPI_Type_create_struct(2, two, offsets, members, &it));
    DATATYPE(MPI_Type_create_subarray(2, two, two, starts, MPI_ORDER_C, MPI_INT, &it));
    DATATYPE(MPI_Type_create_resized(MPI_INT, 0, 16, &it));

    /* A datatype that the program has freed comes back to life through one built on it. */
    MPI_Datatype inner = AS(MPI_Datatype, KIND(DATATYPE)->make()), outer;
    CHECK_MPI(MPI_Type_contiguous(2, inner, &outer));
    CHECK_MPI(MPI_Type_free(&inner));
    DATATYPE(MPI_Type_get_contents(outer, 1, 0, 1, two, offsets, &it));
    CHECK_MPI(MPI_Type_free(&outer));
}

/* These count as predefined, so they are never freed. */
static void fortran_datatypes(void) {
    MPI_Datatype real, integer, complex, matched;
    CHECK_MPI(MPI_Type_create_f90_real(6, MPI_UNDEFINED, &real));
    CHECK_MPI(MPI_Type_create_f90_integer(9, &integer));
    CHECK_MPI(MPI_Type_create_f90_complex(15, MPI_UNDEFINED, &complex));
    CHECK_MPI(MPI_Type_match_size(MPI_TYPECLASS_REAL, 8, &matched));
    ROUND_TRIP(DATATYPE, real);
    ROUND_TRIP(DATATYPE, integer);
    ROUND_TRIP(DATATYPE, complex);
    ROUND_TRIP(DATATYPE, matched);
    /* MPICH 5 keeps these outside its pool of datatypes. */
    for (int precision = 1; precision <= 15; precision++) {
        CHECK_MPI(MPI_Type_create_f90_real(precision, 1, &real));
        ROUND_TRIP(DATATYPE, real);
    }
}

static void on_win_error(MPI_Win *win, int *code, ...) {
    (void)win, (void)code;
}
static void on_file_error(MPI_File *file, int *code, ...) {
    (void)file, (void)code;
}

/* Handles that MPI hands out when asked about another object. */
static void parts_of_other_objects(const uint64_t *objects) {
    MPI_Comm comm = AS(MPI_Comm, objects[MPISHIM_KIND_COMM]);
    MPI_Win win = AS(MPI_Win, objects[MPISHIM_KIND_WIN]);
    MPI_File file = AS(MPI_File, objects[MPISHIM_KIND_FILE]);
    INFO(MPI_Comm_get_info(comm, &it));
    INFO(MPI_Comm_get_info(MPI_COMM_WORLD, &it));
    INFO(MPI_Win_get_info(win, &it));
    INFO(MPI_File_get_info(file, &it));
    INFO(MPI_Info_dup(MPI_INFO_ENV, &it));
    GROUP(MPI_Comm_group(comm, &it));
    GROUP(MPI_Win_get_group(win, &it));
    GROUP(MPI_File_get_group(file, &it));
    ERRHANDLER(MPI_Win_create_errhandler(on_win_error, &it));
    ERRHANDLER(MPI_File_create_errhandler(on_file_error, &it));
    CHECK_MPI(MPI_Comm_set_errhandler(comm, AS(MPI_Errhandler, objects[MPISHIM_KIND_ERRHANDLER])));
    ERRHANDLER(MPI_Comm_get_errhandler(comm, &it));

    MPI_Offset start;
    MPI_Datatype element, view = AS(MPI_Datatype, objects[MPISHIM_KIND_DATATYPE]);
    char representation[MPI_MAX_DATAREP_STRING];
    CHECK_MPI(MPI_File_set_view(file, 0, MPI_INT, view, "native", MPI_INFO_NULL));
    DATATYPE(MPI_File_get_view(file, &start, &element, &it, representation));
    ROUND_TRIP(DATATYPE, element);
#ifdef MPI_SESSION_NULL
    MPI_Session session = AS(MPI_Session, objects[MPISHIM_KIND_SESSION]);
    INFO(MPI_Session_get_info(session, &it));
    INFO(MPI_Session_get_pset_info(session, "mpi://WORLD", &it));
    GROUP(MPI_Group_from_session_pset(session, "mpi://WORLD", &it));
#endif
}

void test_live(void) {
    uint64_t objects[MAX_KINDS + 1];
    FOR_EACH_KIND(kind) {
        CONTEXT("a new %s", kind->name);
        objects[kind->id] = kind->make();
        round_trip(kind, objects[kind->id]);
    }
    parts_of_other_objects(objects);
    FOR_EACH_KIND(kind) {
        kind->destroy(objects[kind->id]);
    }
    MADE_BY(FILE, MPI_File,
            MPI_File_open(MPI_COMM_WORLD, "shared", MPI_MODE_CREATE | MPI_MODE_WRONLY,
                          MPI_INFO_NULL, &it));
    communicators();
    uneven_halves_and_their_bridge();
    groups();
    windows();
    derived_datatypes();
    fortran_datatypes();
}

/* Enough objects to outgrow MPI's first tables and blocks, with holes that are then refilled. */
void test_many(void) {
    static uint64_t objects[5000];
    const size_t fewer[MAX_KINDS + 1] = {
        [MPISHIM_KIND_COMM] = 300, /* MPICH has about 2,000 context ids. */
        [MPISHIM_KIND_WIN] = 24,
        [MPISHIM_KIND_FILE] = 12,
        [MPISHIM_KIND_SESSION] = 12,
    };
    FOR_EACH_KIND(kind) {
        size_t count = fewer[kind->id] ? fewer[kind->id] : LENGTH(objects);
        for (size_t i = 0; i < count; i++) {
            CONTEXT("%s %zu, when new", kind->name, i);
            objects[i] = kind->make();
            round_trip(kind, objects[i]);
        }
        for (size_t i = 0; i < count; i += 3) {
            kind->destroy(objects[i]);
        }
        for (size_t i = 0; i < count; i += 3) {
            objects[i] = kind->make();
        }
        for (size_t i = 0; i < count; i++) {
            CONTEXT("%s %zu of %zu", kind->name, i, count);
            round_trip(kind, objects[i]);
            kind->destroy(objects[i]);
        }
    }
}
