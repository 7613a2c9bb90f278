/* Addresses, and the questions on datatypes. */
#include "translate.h"

DEFINE(MPI_Aint, Aint_add, (MPI_Aint base, MPI_Aint disp)) {
    return (MPI_Aint)((uintptr_t)base + (uintptr_t)disp);
}

DEFINE(MPI_Aint, Aint_diff, (MPI_Aint addr1, MPI_Aint addr2)) {
    return (MPI_Aint)((uintptr_t)addr1 - (uintptr_t)addr2);
}

/* The standard ABI has a program learn by its size that an optional datatype is missing. */
static bool is_missing(MPI_Datatype datatype) {
    bind_mpi();
    return (uintptr_t)datatype < PREDEFINED && mpi.handles[(uintptr_t)datatype] == UNSET &&
           standard_constant(ROLE_Datatype, (native)datatype) != CONSTANTS;
}

DEFINE(int, Type_size, (MPI_Datatype datatype, int *size)) {
    return size && is_missing(datatype) ? (*size = MPI_UNDEFINED, MPI_SUCCESS)
                                        : plain_Type_size(datatype, size);
}

DEFINE(int, Type_size_x, (MPI_Datatype datatype, MPI_Count *size)) {
    return size && is_missing(datatype) ? (*size = MPI_UNDEFINED, MPI_SUCCESS)
                                        : plain_Type_size_x(datatype, size);
}

DEFINE(int, Type_size_c, (MPI_Datatype datatype, MPI_Count *size)) {
    return PMPI_Type_size_x(datatype, size);
}

/* Open MPI cuts a size that is too large for an int, with no error. */
static bool packs_into_int(call *call, MPI_Count count, MPI_Datatype datatype) {
    MPI_Count size = 0, total;
    if (datatype != MPI_DATATYPE_NULL) {
        call->code = PMPI_Type_size_x(datatype, &size);
    }
    narrow(call, __builtin_mul_overflow(count, size, &total) ? INT64_MAX : total, "the size");
    return !call->code && !call->refusal;
}

DEFINE(int, Pack_size_c, (MPI_Count count, MPI_Datatype datatype, MPI_Comm comm, MPI_Count *size)) {
    BEGIN_OWN(Pack_size_c, Comm, comm);
    if (!lacks(FUNCTION_Pack_size_c) || packs_into_int(&call, count, datatype)) {
        return plain_Pack_size_c(count, datatype, comm, size);
    }
    END;
}

DEFINE(int, Type_get_value_index, (MPI_Datatype value, MPI_Datatype index, MPI_Datatype *pair)) {
    static const MPI_Datatype pairs[][3] = {
        {MPI_FLOAT, MPI_INT, MPI_FLOAT_INT},
        {MPI_DOUBLE, MPI_INT, MPI_DOUBLE_INT},
        {MPI_LONG_DOUBLE, MPI_INT, MPI_LONG_DOUBLE_INT},
        {MPI_SHORT, MPI_INT, MPI_SHORT_INT},
        {MPI_INT, MPI_INT, MPI_2INT},
        {MPI_LONG, MPI_INT, MPI_LONG_INT},
    };
    if (!lacks(FUNCTION_Type_get_value_index)) {
        return plain_Type_get_value_index(value, index, pair);
    }
    BEGIN_OWN(Type_get_value_index, Comm, MPI_COMM_NULL);
    IN(Datatype, value);
    IN(Datatype, index);
    if (value_ == NATIVE(DATATYPE_NULL) || index_ == NATIVE(DATATYPE_NULL)) {
        refuse(&call, MPI_ERR_TYPE, "a datatype is MPI_DATATYPE_NULL");
    }
    *pair = MPI_DATATYPE_NULL;
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        if (pairs[i][0] == value && pairs[i][1] == index) {
            *pair = pairs[i][2];
        }
    }
    END;
}

/* A count that does not fit becomes a vector of full blocks, and the rest. This is how programs
   send large messages on any MPI. */
DEFINE(int, Type_contiguous_c, (MPI_Count count, MPI_Datatype oldtype, MPI_Datatype *newtype)) {
    MPI_Count blocks = count / INT_MAX, rest = count % INT_MAX;
    if (!lacks(FUNCTION_Type_contiguous_c) || count <= INT_MAX || blocks > INT_MAX) {
        return plain_Type_contiguous_c(count, oldtype, newtype);
    }
    if (!rest) {
        return PMPI_Type_vector((int)blocks, INT_MAX, INT_MAX, oldtype, newtype);
    }
    MPI_Datatype parts[2];
    MPI_Aint lower_bound, extent;
    int code = PMPI_Type_get_extent(oldtype, &lower_bound, &extent);
    if (code || (code = PMPI_Type_vector((int)blocks, INT_MAX, INT_MAX, oldtype, &parts[0]))) {
        return code;
    }
    if (!(code = PMPI_Type_contiguous((int)rest, oldtype, &parts[1]))) {
        const MPI_Aint places[] = {0, (count - rest) * extent};
        code = PMPI_Type_create_struct(2, (int[]){1, 1}, places, parts, newtype);
        PMPI_Type_free(&parts[1]);
    }
    PMPI_Type_free(&parts[0]);
    return code;
}

typedef struct {
    MPI_Count integers, addresses, large_counts, datatypes;
    int combiner;
} envelope;

static int get_envelope(MPI_Datatype datatype, envelope *it) {
    return PMPI_Type_get_envelope_c(datatype, &it->integers, &it->addresses, &it->large_counts,
                                    &it->datatypes, &it->combiner);
}

/* With no large-count constructors, no datatype has large counts. */
DEFINE(int, Type_get_envelope_c,
       (MPI_Datatype datatype, MPI_Count *integers, MPI_Count *addresses, MPI_Count *large_counts,
        MPI_Count *datatypes, int *combiner)) {
    if (!lacks(FUNCTION_Type_get_envelope_c)) {
        return plain_Type_get_envelope_c(datatype, integers, addresses, large_counts, datatypes,
                                         combiner);
    }
    int found[3];
    int code = PMPI_Type_get_envelope(datatype, &found[0], &found[1], &found[2], combiner);
    if (!code) {
        *integers = found[0], *addresses = found[1], *large_counts = 0, *datatypes = found[2];
    }
    return code;
}

/* The integers of a subarray end with its order. Those of a distributed array end with its
   distributions, their arguments, the grid and the order. */
static void contents_from_native(const envelope *it, int *integers) {
    if (it->combiner != MPI_COMBINER_SUBARRAY && it->combiner != MPI_COMBINER_DARRAY) {
        return;
    }
    int *order = &integers[it->integers - 1];
    *order = code_from_native(ROLE_order, *order);
    int ndims = it->combiner == MPI_COMBINER_DARRAY ? integers[2] : 0;
    int *dargs = order - 2 * ndims, *distributions = dargs - ndims;
    for (int i = 0; i < ndims; i++) {
        distributions[i] = code_from_native(ROLE_distribution, distributions[i]);
        dargs[i] = code_from_native(ROLE_darg, dargs[i]);
    }
}

/* Open MPI reads as many datatypes as there is room for, so the limits are cut to what is needed.
 */
static int least(MPI_Count limit, MPI_Count needed) {
    return (int)(limit < needed ? (limit < 0 ? -1 : limit) : needed);
}

DEFINE(int, Type_get_contents,
       (MPI_Datatype datatype, int max_integers, int max_addresses, int max_datatypes,
        int *integers, MPI_Aint *addresses, MPI_Datatype *datatypes)) {
    envelope it;
    int code = get_envelope(datatype, &it);
    if (!code && !(code = plain_Type_get_contents(datatype, max_integers, max_addresses,
                                                  least(max_datatypes, it.datatypes), integers,
                                                  addresses, datatypes))) {
        contents_from_native(&it, integers);
    }
    return code;
}

DEFINE(int, Type_get_contents_c,
       (MPI_Datatype datatype, MPI_Count max_integers, MPI_Count max_addresses,
        MPI_Count max_large_counts, MPI_Count max_datatypes, int *integers, MPI_Aint *addresses,
        MPI_Count *large_counts, MPI_Datatype *datatypes)) {
    if (lacks(FUNCTION_Type_get_contents_c)) {
        return PMPI_Type_get_contents(datatype, least(max_integers, INT_MAX),
                                      least(max_addresses, INT_MAX), least(max_datatypes, INT_MAX),
                                      integers, addresses, datatypes);
    }
    envelope it;
    int code = get_envelope(datatype, &it);
    if (!code && !(code = plain_Type_get_contents_c(
                       datatype, max_integers, max_addresses, max_large_counts,
                       max_datatypes < it.datatypes ? max_datatypes : it.datatypes, integers,
                       addresses, large_counts, datatypes))) {
        contents_from_native(&it, integers);
    }
    return code;
}
