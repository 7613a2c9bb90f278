/* A constant becomes the other side's. Any other value stays as it is, unless the other side has
   a constant with that value: then it gets one that the constants have left free. So -1 never
   turns from a wrong tag into a wildcard, and the key 501 of Open MPI is not taken for MPI_TAG_UB.
 */
#include "codes.h"

constant standard_constant(role role, native value) {
    for (constant it = mpi.rows[role].first; it < mpi.rows[role].end; it++) {
        if (standard_values[it] == value) {
            return it;
        }
    }
    return CONSTANTS;
}

constant native_constant(role role, native value) {
    for (constant it = mpi.rows[role].first; it < mpi.rows[role].end; it++) {
        if (mpi.values[it] == value) {
            return it;
        }
    }
    return CONSTANTS;
}

static bool is_bits(role role) {
    return role == ROLE_amode || role == ROLE_assertion;
}

native code_to_native(role role, native value) {
    if (is_bits(role)) {
        native bits = 0;
        for (constant it = mpi.rows[role].first; it < mpi.rows[role].end; it++) {
            bits |= value & standard_values[it] ? mpi.values[it] : 0;
            value &= ~(native)standard_values[it];
        }
        return value ? UNSET : bits;
    }
    constant it = standard_constant(role, value);
    if (it != CONSTANTS) {
        return mpi.values[it];
    }
    while ((it = native_constant(role, value)) != CONSTANTS) {
        /* The value that is left free would be a valid block size. */
        value = role == ROLE_darg ? 0 : standard_values[it];
    }
    return value;
}

int code_from_native(role role, native value) {
    if (is_bits(role)) {
        int bits = 0;
        for (constant it = mpi.rows[role].first; it < mpi.rows[role].end; it++) {
            bits |= value & mpi.values[it] ? standard_values[it] : 0;
        }
        return bits;
    }
    constant it = native_constant(role, value);
    if (it != CONSTANTS) {
        return standard_values[it];
    }
    while (role != ROLE_darg && (it = standard_constant(role, value)) != CONSTANTS) {
        value = mpi.values[it];
    }
    return (int)value;
}
