/* Datatypes, whose contents hold constants and handles. */
#include "suites.h"

static void check_packs(MPI_Datatype type, const int *expected, int count) {
    int data[24], packed[24], position = 0;
    for (int i = 0; i < 24; i++) {
        data[i] = i;
    }
    CHECK_MPI(MPI_Type_commit(&type) ||
              MPI_Pack(data, 1, type, packed, sizeof packed, &position, comm));
    CHECK(position == count * (int)sizeof(int) && !memcmp(packed, expected, position));
    CHECK_MPI(MPI_Type_free(&type));
    CHECK(type == MPI_DATATYPE_NULL);
}

static void check_contents(MPI_Datatype type, int combiner, const int *expected, int count) {
    int integers[20], found[4];
    MPI_Datatype inner;
    CHECK_MPI(MPI_Type_get_envelope(type, found, found + 1, found + 2, found + 3));
    CHECK(found[0] == count && found[3] == combiner);
    CHECK_MPI(MPI_Type_get_contents(type, count, 0, 1, integers, &(MPI_Aint){0}, &inner));
    CHECK(inner == MPI_INT && !memcmp(integers, expected, count * sizeof(int)));
}

static void arrays(void) {
    int sizes[] = {4, 6}, subsizes[] = {2, 1}, starts[] = {1, 2};
    int ways[] = {MPI_DISTRIBUTE_BLOCK, MPI_DISTRIBUTE_CYCLIC},
        blocks[] = {MPI_DISTRIBUTE_DFLT_DARG, 2};
    MPI_Datatype type;
    CHECK_MPI(
        MPI_Type_create_subarray(2, sizes, subsizes, starts, MPI_ORDER_FORTRAN, MPI_INT, &type));
    check_contents(type, MPI_COMBINER_SUBARRAY, (int[]){2, 4, 6, 2, 1, 1, 2, MPI_ORDER_FORTRAN}, 8);
    check_packs(type, (int[]){9, 10}, 2);
    CHECK_MPI(MPI_Type_create_darray(4, 1, 2, sizes, ways, blocks, (int[]){2, 2}, MPI_ORDER_C,
                                     MPI_INT, &type));
    check_contents(type, MPI_COMBINER_DARRAY,
                   (int[]){4, 1, 2, 4, 6, ways[0], ways[1], blocks[0], 2, 2, 2, MPI_ORDER_C}, 12);
    check_packs(type, (int[]){2, 3, 8, 9}, 4);
}

static void addresses(void) {
    int number = rank, got = -1, nbytes, length;
    double real = 0.5 + rank, got_real = 0;
    char name[MPI_MAX_OBJECT_NAME];
    MPI_Aint places[2][2];
    MPI_Datatype types[2], parts[] = {MPI_INT, MPI_DOUBLE}, matched;
    CHECK_MPI(MPI_Get_address(&number, &places[0][0]) || MPI_Get_address(&real, &places[0][1]));
    CHECK_MPI(MPI_Get_address(&got, &places[1][0]) || MPI_Get_address(&got_real, &places[1][1]));
    for (int i = 0; i < 2; i++) {
        CHECK_MPI(MPI_Type_create_struct(2, (int[]){1, 1}, places[i], parts, &types[i]) ||
                  MPI_Type_commit(&types[i]));
    }
    CHECK_MPI(MPI_Sendrecv(MPI_BOTTOM, 1, types[0], right, 0, MPI_BOTTOM, 1, types[1], left, 0,
                           comm, MPI_STATUS_IGNORE));
    CHECK(got == left && got_real == 0.5 + left);
    CHECK_MPI(MPI_Type_free(&types[0]) || MPI_Type_free(&types[1]));
    CHECK_MPI(MPI_Type_match_size(MPI_TYPECLASS_REAL, 8, &matched) ||
              MPI_Type_size(matched, &nbytes));
    CHECK_MPI(MPI_Type_get_name(matched, name, &length));
    CHECK(nbytes == 8 && strstr(name, "REAL"));
}

void test_datatypes(void) {
    arrays();
    addresses();
}
