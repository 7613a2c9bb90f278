#include "translate.h"

#include "handlers.h"

void refuse_code(call *call, role role, native value, const char *name) {
    if (role == ROLE_amode || role == ROLE_assertion) {
        refuse(call, role == ROLE_amode ? MPI_ERR_AMODE : MPI_ERR_ASSERT,
               "%s is %d, which has bits that are none of its MPI_MODE_ constants", name,
               (int)value);
    } else {
        refuse(call, MPI_ERR_UNSUPPORTED_OPERATION, "%s is %s, which %s %s does not have", name,
               constant_name(standard_constant(role, value)), mpi.vendor, mpi.version);
    }
}

int finish(call *call) {
    settle_entries(call);
    free_blocks(call->blocks);
    if (call->refusal) {
        raise_refusal(call);
    }
    return call->refusal ? call->refusal : call->code;
}

static size_t native_size(role role) {
    return is_int(role) ? sizeof(int) : sizeof(native);
}

INLINE native load(const void *items, int64_t index, bool is_int) {
    return is_int ? ((const int *)items)[index] : ((const native *)items)[index];
}

INLINE void store(void *items, int64_t index, bool is_int, native value) {
    if (is_int) {
        ((int *)items)[index] = (int)value;
    } else {
        ((native *)items)[index] = value;
    }
}

INLINE void items_in(call *call, role role, const void *items, int64_t count, const char *name,
                     void *theirs) {
    const bool narrow = is_int(role);
    for (int64_t i = 0; i < count; i++) {
        native ours = load(items, i, role >= KINDS);
        native value = role < KINDS ? handle_to_native(role, (uintptr_t)ours)
                                    : to_native(call, role, ours, name);
        if (role < KINDS && !LIKELY(value != UNSET)) {
            refuse_handle(call, role, (uintptr_t)ours, name, i);
            return;
        }
        store(theirs, i, narrow, value);
    }
}

/* False unless every request has passed before. */
static bool copy_known_requests(const uintptr_t *items, int64_t count, uintptr_t *theirs) {
    uintptr_t differences = 0;
    for (int64_t i = 0; i < count; i++) {
        uintptr_t it = theirs[i] = items[i];
        differences |= RELAXED(passed[place_of(it)]) ^ key_of(ROLE_Request, it, 0);
    }
    return !differences;
}

/* An array that MPI ignores, or whose length it will refuse, is passed as a null pointer. */
void *array_in(call *call, role role, const void *items, int64_t count, const char *name) {
    void *theirs = items && count >= 0 ? allocate(call, count, native_size(role)) : NULL;
    if (theirs && role == ROLE_Request && !mpi.is_narrow &&
        copy_known_requests(items, count, theirs)) {
        return theirs;
    }
    if (theirs && role == ROLE_Request) {
        items_in(call, ROLE_Request, items, count, name, theirs);
    } else if (theirs) {
        items_in(call, role, items, count, name, theirs);
    }
    return theirs;
}

/* With no length, the caller's own array is passed. */
void *array_out(call *call, role role, void *items, int64_t count) {
    void *theirs = items && count > 0 ? allocate(call, count, native_size(role)) : items;
    for (int64_t i = 0; theirs && i < count; i++) {
        store(theirs, i, is_int(role), UNSET);
    }
    return theirs;
}

INLINE void items_back(role role, const void *theirs, int64_t count, void *items) {
    const bool narrow = is_int(role);
    for (int64_t i = 0; i < count; i++) {
        native value = load(theirs, i, narrow);
        if (value != UNSET) {
            store(items, i, role >= KINDS, from_native(role, value));
        }
    }
}

void array_back(role role, const void *theirs, int64_t count, void *items) {
    if (theirs && role == ROLE_Request && !mpi.is_narrow) {
        const native none = null_handle(ROLE_Request), *from = theirs;
        for (int64_t i = 0; i < count; i++) {
            ((MPI_Request *)items)[i] = from[i] == none ? MPI_REQUEST_NULL : (MPI_Request)from[i];
        }
    } else if (theirs && role == ROLE_Request) {
        items_back(ROLE_Request, theirs, count, items);
    } else if (theirs) {
        items_back(role, theirs, count, items);
    }
}

int *statuses_out(call *call, MPI_Status *statuses, int64_t count) {
    int *theirs = allocate(call, count, (size_t)mpi.status_size * sizeof(int));
    if (theirs) {
        prepare_statuses(statuses, count, theirs);
    }
    return theirs;
}

/* The value of these predefined attributes is the address of an int that needs translating. */
void attribute_back(int keyval, int **value) {
    static int last_code;
    role role = keyval == MPI_HOST || keyval == MPI_IO ? ROLE_rank
                : keyval == MPI_WIN_CREATE_FLAVOR      ? ROLE_flavor
                : keyval == MPI_WIN_MODEL              ? ROLE_model
                                                       : ROLE_other;
    if (keyval == MPI_LASTUSEDCODE) {
        __atomic_store_n(&last_code, added_code_from_native(**value), __ATOMIC_RELAXED);
        *value = &last_code;
    } else if (role != ROLE_other && native_constant(role, **value) != CONSTANTS) {
        *value = (int *)&standard_values[native_constant(role, **value)];
    }
}

int narrow(call *call, int64_t value, const char *name) {
    if (value != (int)value) {
        refuse(call, MPI_ERR_UNSUPPORTED_OPERATION,
               "%s is %lld, which does not fit an int, and %s %s does not have this function", name,
               (long long)value, mpi.vendor, mpi.version);
    }
    return (int)value;
}

int *narrow_array(call *call, const int64_t *values, int64_t count, const char *name) {
    int *narrowed = values ? allocate(call, count, sizeof(int)) : NULL;
    for (int64_t i = 0; narrowed && i < count; i++) {
        narrowed[i] = narrow(call, values[i], name);
    }
    return narrowed;
}

void note_persistent(const MPI_Request *request) {
    if (lacks(FUNCTION_Request_get_status_any)) {
        add_note(*request, NULL);
    }
}
