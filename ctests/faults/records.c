/* Faults with the datatypes of records. */
#include "reproducers.h"

#include <complex.h>
#include <stddef.h>

static MPI_Datatype record_type(int length, const MPI_Aint *offsets, const MPI_Datatype *types,
                                size_t extent) {
    MPI_Datatype fields, record;
    MPI_Type_create_struct(length, (int[]){1, 1, 1}, offsets, types, &fields);
    MPI_Type_create_resized(fields, 0, (MPI_Aint)extent, &record);
    MPI_Type_free(&fields);
    MPI_Type_commit(&record);
    return record;
}

/* MPI_PACKED matches any datatype. MPICH's own collectives forward records in that way. */
bool split_element(void) {
    enum { COUNT = 20000 };
    static struct particle {
        double mass;
        int id;
    } from[COUNT], to[COUNT];
    static char packed[sizeof from];
    for (int i = 0; i < COUNT; i++) {
        from[i] = (struct particle){i + 0.5, i + 1};
        to[i] = (struct particle){0};
    }
    MPI_Datatype type = record_type(2, (MPI_Aint[]){0, offsetof(struct particle, id)},
                                    (MPI_Datatype[]){MPI_DOUBLE, MPI_INT}, sizeof *from);
    MPI_Comm comm;
    MPI_Comm_dup(WORLD, &comm);
    MPI_Comm_set_errhandler(comm, MPI_ERRORS_RETURN);
    int nbytes = 0;
    MPI_Pack(from, COUNT, type, packed, sizeof packed, &nbytes, comm);
    bool wrong = MPI_Sendrecv(packed, nbytes, MPI_PACKED, rank ^ 1, 0, to, COUNT, type, rank ^ 1, 0,
                              comm, MPI_STATUS_IGNORE) != MPI_SUCCESS;
    for (int i = 0; i < COUNT; i++) {
        wrong |= to[i].mass != from[i].mass || to[i].id != from[i].id;
    }
    MPI_Comm_free(&comm);
    MPI_Type_free(&type);
    return wrong;
}

bool misplaced_fields(void) {
    struct {
        double complex value;
        double gap;
    } to[3] = {0};
    double complex from[3] = {1 + 2 * I, 3 + 4 * I, 5 + 6 * I};
    MPI_Datatype field = MPI_C_DOUBLE_COMPLEX;
    MPI_Datatype type = record_type(3, (MPI_Aint[]){0, sizeof *to, 2 * sizeof *to},
                                    (MPI_Datatype[]){field, field, field}, sizeof to);
    MPI_Sendrecv(from, 3, field, rank, 0, to, 1, type, rank, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Type_free(&type);
    return to[1].value != from[1] || to[2].value != from[2];
}
