/* Collectives, groups and topologies. */
#include "suites.h"

static void in_place_and_ignored(void) {
    int all[3] = {-1, -1, -1};
    struct {
        double value;
        int rank;
    } best = {rank == 1, rank};
    all[rank] = 10 + rank;
    CHECK_MPI(MPI_Gather(rank ? &all[rank] : MPI_IN_PLACE, 1, rank ? MPI_INT : MPI_DATATYPE_NULL,
                         all, 1, rank ? MPI_DATATYPE_NULL : MPI_INT, 0, comm));
    CHECK(rank || (all[0] == 10 && all[1] == 11 && all[2] == 12));
    CHECK_MPI(MPI_Allreduce(MPI_IN_PLACE, &best, 1, MPI_DOUBLE_INT, MPI_MAXLOC, comm));
    CHECK_EQ(best.rank, 1);
}

static void every_operation(void) {
    const MPI_Op ops[] = {MPI_SUM, MPI_PROD, MPI_MIN,  MPI_MAX, MPI_BAND,
                          MPI_BOR, MPI_BXOR, MPI_LAND, MPI_LOR, MPI_LXOR};
    const int expected[] = {22, 336, 6, 8, 0, 15, 9, 1, 1, 1};
    for (size_t i = 0; i < LENGTH(ops); i++) {
        int own = (int[]){7, 6, 8}[rank] + (i == 0 && rank == 0), result;
        CHECK_MPI(MPI_Allreduce(&own, &result, 1, MPI_INT, ops[i], comm));
        CHECK_EQ(result, expected[i]);
    }
}

/* MPI may read the arrays until the end, so other calls meanwhile overwrite the stack and the heap.
 */
static void arrays_that_outlive_the_call(void) {
    enum { MANY = 20 };
    int ones[] = {1, 1, 1}, places[] = {0, 8, 16};
    MPI_Datatype types[2][3] = {{MPI_INT64_T, MPI_INT64_T, MPI_INT64_T},
                                {MPI_INT, MPI_INT, MPI_INT}};
    int64_t out[MANY][3], in[MANY][3];
    MPI_Request requests[MANY];
    memset(in, 0, sizeof in);
    for (int i = 0; i < MANY; i++) {
        for (int peer = 0; peer < 3; peer++) {
            out[i][peer] = (INT64_C(1) << 40) + 100 * i + 10 * rank + peer;
        }
        CHECK_MPI(MPI_Ialltoallw(out[i], ones, places, types[i % 2], in[i], ones, places,
                                 types[i % 2], comm, &requests[i]));
    }
    CHECK_MPI(MPI_Waitall(MANY, requests, MPI_STATUSES_IGNORE));
    for (int i = 0; i < MANY; i++) {
        for (int peer = 0; peer < 3; peer++) {
            CHECK_EQ(in[i][peer], (i % 2 ? 0 : INT64_C(1) << 40) + 100 * i + 10 * peer + rank);
        }
    }
}

static void groups_and_intercommunicators(void) {
    MPI_Comm part, inter, none;
    MPI_Group all, own, empty;
    int ranks[] = {0, 2, MPI_PROC_NULL}, found[3], result, value = rank ? -1 : 42;
    CHECK_MPI(MPI_Comm_split(comm, MPI_UNDEFINED, 0, &none) ||
              MPI_Comm_split(comm, rank == 2, 0, &part));
    CHECK(none == MPI_COMM_NULL);
    CHECK_MPI(MPI_Comm_group(comm, &all) || MPI_Comm_group(part, &own));
    CHECK_MPI(MPI_Group_translate_ranks(all, 3, ranks, own, found));
    CHECK(found[rank == 2] == 0 && found[rank != 2] == MPI_UNDEFINED && found[2] == MPI_PROC_NULL);
    CHECK_MPI(MPI_Group_difference(all, all, &empty) ||
              MPI_Group_compare(empty, MPI_GROUP_EMPTY, &result));
    CHECK_EQ(result, MPI_IDENT);
    CHECK_MPI(MPI_Comm_compare(comm, MPI_COMM_WORLD, &result));
    CHECK_EQ(result, MPI_CONGRUENT);
    CHECK_MPI(MPI_Intercomm_create(part, 0, comm, rank == 2 ? 0 : 2, 5, &inter));
    CHECK_MPI(MPI_Bcast(&value, 1, MPI_INT, (int[]){MPI_ROOT, MPI_PROC_NULL, 0}[rank], inter));
    CHECK_EQ(value, rank == 1 ? -1 : 42);
    CHECK_MPI(MPI_Group_free(&all) || MPI_Group_free(&own) || MPI_Comm_free(&inter) ||
              MPI_Comm_free(&part));
    CHECK_MPI(MPI_Comm_split_type(comm, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &part) ||
              MPI_Comm_free(&part));
}

static void topologies(void) {
    MPI_Comm line, ring;
    int below, above, kind, weighted, in[2] = {-1, -1}, out[] = {rank, rank}, ones[] = {1, 1};
    MPI_Aint places[] = {0, sizeof(int)};
    MPI_Datatype types[] = {MPI_INT, MPI_INT};
    CHECK_MPI(MPI_Cart_create(comm, 1, &size, &(int){0}, 0, &line) || MPI_Topo_test(line, &kind));
    CHECK_MPI(MPI_Cart_shift(line, 0, 1, &below, &above));
    CHECK(kind == MPI_CART && below == (rank ? left : MPI_PROC_NULL) &&
          above == (right ? right : MPI_PROC_NULL));
    CHECK_MPI(MPI_Neighbor_alltoallw(out, ones, places, types, in, ones, places, types, line));
    CHECK(in[0] == (rank ? left : -1) && in[1] == (right ? right : -1));
    /* GCC takes Open MPI's sentinel for an array of no size. */
    int *volatile unweighted = MPI_UNWEIGHTED;
    CHECK_MPI(MPI_Dist_graph_create_adjacent(comm, 1, &left, unweighted, 1, &right, unweighted,
                                             MPI_INFO_NULL, 0, &ring));
    CHECK_MPI(MPI_Topo_test(ring, &kind) ||
              MPI_Dist_graph_neighbors_count(ring, in, in + 1, &weighted));
    CHECK_MPI(MPI_Dist_graph_neighbors(ring, 1, &below, unweighted, 1, &above, unweighted));
    CHECK(kind == MPI_DIST_GRAPH && !weighted && below == left && above == right);
    CHECK_MPI(MPI_Comm_free(&line) || MPI_Comm_free(&ring));
}

void test_collectives(void) {
    in_place_and_ignored();
    every_operation();
    arrays_that_outlive_the_call();
    groups_and_intercommunicators();
    topologies();
}
