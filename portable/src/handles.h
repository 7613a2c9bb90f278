/* Handles. A predefined one has the standard ABI's value, and any other the native handle's. */
#ifndef HANDLES_H
#define HANDLES_H

#include "call.h"

#define X(Kind, first, count) [ROLE_##Kind] = {first, count},
/* The first of each kind is its null handle. */
static const struct {
    uintptr_t first, count;
} predefined[KINDS] = {EACH_RANGE(X)};
#undef X

INLINE bool is_int(role role) {
    return role >= KINDS || (mpi.is_narrow && role != ROLE_File);
}

INLINE native null_handle(role kind) {
    return mpi.handles[predefined[kind].first];
}

/* Keys of handles that have passed the check. A key holds the word that libmpishim changes when
   one of them is freed. */
enum { PASSED_BITS = 12 };
extern uintptr_t passed[1 << PASSED_BITS];
extern const uint64_t *epoch;

INLINE size_t place_of(uintptr_t handle) {
    return handle * ODD >> (64 - PASSED_BITS);
}

INLINE uintptr_t key_of(role kind, uintptr_t handle, uint64_t when) {
    return handle + (16 * when + kind) * ODD;
}

/* The native form of a handle that is predefined or has passed before, else UNSET. */
INLINE native known_handle(role kind, uintptr_t handle) {
    if (handle - predefined[kind].first < predefined[kind].count) {
        return mpi.handles[handle];
    }
    uint64_t now = kind == ROLE_Request ? 0 : RELAXED(*RELAXED(epoch));
    return LIKELY(RELAXED(passed[place_of(handle)]) == key_of(kind, handle, now)) ? (native)handle
                                                                                  : UNSET;
}

native check_handle(role kind, uintptr_t handle);
/* Refuses a handle that `handle_to_native` did not take. `index` is -1 outside an array. */
COLD void refuse_handle(call *call, role kind, uintptr_t handle, const char *name, int64_t index);

/* The native form of a null or live handle, and UNSET for anything else. */
INLINE native handle_to_native(role kind, uintptr_t handle) {
    native known = known_handle(kind, handle);
    return LIKELY(known != UNSET) ? known : check_handle(kind, handle);
}

uintptr_t search_handles(role kind, native value);

INLINE uintptr_t handle_from_native(role kind, native value) {
    if (kind != ROLE_Request) {
        return search_handles(kind, value);
    }
    value = mpi.is_narrow ? (uint32_t)value : value;
    return value == null_handle(kind) ? predefined[kind].first : (uintptr_t)value;
}

int handle_c2f(role kind, const void *handle);
void *handle_f2c(role kind, int fortran);
int handle_toint(role kind, const void *handle);
void *handle_fromint(role kind, int integer);

#endif
