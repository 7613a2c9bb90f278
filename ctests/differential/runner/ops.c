/* The operations of reductions. */
#include "runner.h"

#define OP_NAMES "sum prod max min band bor bxor land lor lxor replace no_op minloc maxloc own"
enum { SUM, PROD, MAX, MIN, OWN = 14 };

static MPI_Op own, halves[MIN + 1];

static void exclusive_or(void *from, void *into, int *count, MPI_Datatype *type) {
    int size;
    MPI_Aint lower_bound, extent;
    MPI_Type_size(*type, &size);
    MPI_Type_get_extent(*type, &lower_bound, &extent);
    for (int byte = 0; byte < extent; byte++) {
        bool is_data = size == extent || is_in_a_field(byte);
        for (MPI_Aint at = byte; is_data && at < *count * extent; at += extent) {
            ((char *)into)[at] ^= ((char *)from)[at];
        }
    }
}

/* The compiler's own arithmetic, to compare mpishim's with. */
#define HALF_OP(name, result)                                                                      \
    static void name(void *from, void *into, int *count, MPI_Datatype *type) {                     \
        (void)type;                                                                                \
        for (int i = 0; i < *count; i++) {                                                         \
            __extension__ _Float16 a, b;                                                           \
            memcpy(&a, (char *)from + 2 * i, 2);                                                   \
            memcpy(&b, (char *)into + 2 * i, 2);                                                   \
            b = result;                                                                            \
            memcpy((char *)into + 2 * i, &b, 2);                                                   \
        }                                                                                          \
    }
HALF_OP(half_sum, a + b)
HALF_OP(half_prod, (a * b))
HALF_OP(half_max, a > b ? a : b)
HALF_OP(half_min, a < b ? a : b)

void create_ops(void) {
    MPI_User_function *functions[] = {half_sum, half_prod, half_max, half_min};
    for (int op = SUM; op <= MIN; op++) {
        MPI(Op_create, functions[op], 1, &halves[op]);
    }
    MPI(Op_create, exclusive_or, 1, &own);
}

static MPI_Op native_op(const Step *step) {
    const MPI_Op ops[] = {MPI_SUM,     MPI_PROD,  MPI_MAX,    MPI_MIN,    MPI_BAND,
                          MPI_BOR,     MPI_BXOR,  MPI_LAND,   MPI_LOR,    MPI_LXOR,
                          MPI_REPLACE, MPI_NO_OP, MPI_MINLOC, MPI_MAXLOC, own};
    return ops[choice(step, "op", OP_NAMES)];
}

MPI_Op plain_op(const Step *step) {
    int op = choice(step, "op", OP_NAMES);
    const Buffer *b = buffer(step, has(step, "from") ? "from" : "into");
    return b->element == MPISHIM_ELEMENT_FLOAT16 && op <= MIN ? halves[op] : native_op(step);
}

intptr_t shim_op(const Step *step) {
    if (constants == HEADER) {
        return (intptr_t)native_op(step);
    }
    if (constants == LIBRARY) {
        int32_t fortran;
        SHIM(op_c2f, native_op(step), &fortran);
        return fortran;
    }
    mpishim_constant ops[] = {
        MPISHIM_SUM,     MPISHIM_PROD,  MPISHIM_MAX,    MPISHIM_MIN,    MPISHIM_BAND,
        MPISHIM_BOR,     MPISHIM_BXOR,  MPISHIM_LAND,   MPISHIM_LOR,    MPISHIM_LXOR,
        MPISHIM_REPLACE, MPISHIM_NO_OP, MPISHIM_MINLOC, MPISHIM_MAXLOC, 0};
    mpishim_handle handle;
    SHIM(op_wrap, own, &handle);
    SHIM(op_constant, handle, &ops[OWN]);
    return ops[choice(step, "op", OP_NAMES)];
}
