/* Operations and error handlers carry no state of ours, so each distinct function of the user's
   gets an entry point of its own, from a fixed pool. It keeps that for ever, as MPI does not say
   when it has made its last call. */
#include "callbacks.h"

#include <pthread.h>

#include "codes.h"
#include "errors.h"
#include "handles.h"
#include "statuses.h"

enum { ENTRY_POINTS = 1024 };

static struct slot {
    void *function;
    form form;
    role kind;
} slots[ENTRY_POINTS];

static void *handle_of(role kind, native value) {
    return (void *)search_handles(kind, value);
}

static void *handle_at(role kind, const void *place) {
    return handle_of(kind, is_int(kind) ? *(const int *)place : *(const native *)place);
}

static bool has_large_callbacks(void) {
    return mpi.own[FUNCTION_Op_create_c];
}

static void reduce(const struct slot *slot, void *in, void *inout, void *length, void *datatype) {
    MPI_Datatype ours = handle_at(ROLE_Datatype, datatype);
    if (slot->form == FORM_REDUCE) {
        ((MPI_User_function *)slot->function)(in, inout, length, &ours);
    } else {
        MPI_Count count = has_large_callbacks() ? *(MPI_Count *)length : *(int *)length;
        ((MPI_User_function_c *)slot->function)(in, inout, &count, &ours);
    }
}

static void handle_error(const struct slot *slot, void *object, int *code) {
    MPI_Comm ours = handle_at(slot->kind, object);
    int given = *code ? error_from_native(*code) : MPI_SUCCESS, left = given;
    ((MPI_Comm_errhandler_function *)slot->function)(&ours, &left);
    if (left != given) {
        *code = error_to_native(left);
    }
}

static int copy(const struct slot *slot, native object, int key, void *state, void *in, void **out,
                int *flag) {
    MPI_Comm_copy_attr_function *function = slot->function;
    if (function == MPI_COMM_NULL_COPY_FN || function == MPI_COMM_DUP_FN) {
        *flag = function == MPI_COMM_DUP_FN;
        *out = in;
        return MPI_SUCCESS;
    }
    return function(handle_of(slot->kind, object), code_from_native(ROLE_keyval, key), state, in,
                    out, flag);
}

static int delete(const struct slot *slot, native object, int key, void *value, void *state) {
    MPI_Comm_delete_attr_function *function = slot->function;
    return function ? function(handle_of(slot->kind, object), code_from_native(ROLE_keyval, key),
                               value, state)
                    : MPI_SUCCESS;
}

static int query(const struct slot *slot, void *state, int *theirs) {
    MPI_Status ours = {MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_SUCCESS, {0}};
    int code = ((MPI_Grequest_query_function *)slot->function)(state, &ours);
    if (theirs != (int *)NATIVE(STATUS_IGNORE)) {
        int *error = &theirs[mpi.status_source + 2], before = *error;
        status_to_native(&ours, theirs);
        *error = ours.MPI_ERROR ? *error : before;
    }
    return code;
}

static int convert(const struct slot *slot, void *user, native datatype, native count, void *file,
                   MPI_Offset position, void *state) {
    MPI_Datatype ours = handle_of(ROLE_Datatype, datatype);
    if (slot->form == FORM_CONVERSION) {
        return ((MPI_Datarep_conversion_function *)slot->function)(user, ours, (int)count, file,
                                                                   position, state);
    }
    count = has_large_callbacks() ? count : (int)count;
    return ((MPI_Datarep_conversion_function_c *)slot->function)(user, ours, count, file, position,
                                                                 state);
}

/* No callback has more than six arguments, all of which travel in integer registers. */
#define ARGUMENTS void *a, void *b, void *c, void *d, void *e, void *f

__attribute__((noinline)) static int dispatch(ARGUMENTS, int index) {
    const struct slot *slot = &slots[index];
    int code = MPI_SUCCESS, second = (int)(native)b;
    switch (slot->form) {
    case FORM_REDUCE:
    case FORM_LARGE_REDUCE:
        reduce(slot, a, b, c, d);
        break;
    case FORM_HANDLER:
        handle_error(slot, a, b);
        break;
    case FORM_COPY:
        code = copy(slot, (native)a, second, c, d, e, f);
        break;
    case FORM_DELETE:
        code = delete(slot, (native)a, second, c, d);
        break;
    case FORM_QUERY:
        code = query(slot, a, b);
        break;
    case FORM_FREE:
        code = ((MPI_Grequest_free_function *)slot->function)(a);
        break;
    case FORM_CANCEL:
        code = ((MPI_Grequest_cancel_function *)slot->function)(a, second);
        break;
    case FORM_CONVERSION:
    case FORM_LARGE_CONVERSION:
        code = convert(slot, a, (native)b, (native)c, d, (MPI_Offset)e, f);
        break;
    case FORM_EXTENT:
        code = ((MPI_Datarep_extent_function *)slot->function)(handle_of(ROLE_Datatype, (native)a),
                                                               b, c);
        break;
    }
    return code ? error_to_native(code) : 0;
}

/* The entry points are numbered in octal. */
#define EIGHT(X, n) X(n##0) X(n##1) X(n##2) X(n##3) X(n##4) X(n##5) X(n##6) X(n##7)
#define EIGHTS(X, n)                                                                               \
    EIGHT(X, n##0)                                                                                 \
    EIGHT(X, n##1)                                                                                 \
    EIGHT(X, n##2) EIGHT(X, n##3) EIGHT(X, n##4) EIGHT(X, n##5) EIGHT(X, n##6) EIGHT(X, n##7)
#define HALF(X, n)                                                                                 \
    EIGHTS(X, n##0)                                                                                \
    EIGHTS(X, n##1)                                                                                \
    EIGHTS(X, n##2) EIGHTS(X, n##3) EIGHTS(X, n##4) EIGHTS(X, n##5) EIGHTS(X, n##6) EIGHTS(X, n##7)

#define ENTRY_POINT(n)                                                                             \
    static int entry_##n(ARGUMENTS) {                                                              \
        return dispatch(a, b, c, d, e, f, n);                                                      \
    }
#define ADDRESS(n) entry_##n,

HALF(ENTRY_POINT, 00)
HALF(ENTRY_POINT, 01)
static int (*const entry_points[ENTRY_POINTS])(ARGUMENTS) = {HALF(ADDRESS, 00) HALF(ADDRESS, 01)};

void *callback_to_native(call *call, form form, role kind, void *function) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    if (!function && form != FORM_COPY && form != FORM_DELETE) {
        return NULL;
    }
    void *found = NULL;
    pthread_mutex_lock(&lock);
    for (int i = 0; i < ENTRY_POINTS && !found; i++) {
        if (!slots[i].form) {
            slots[i] = (struct slot){function, form, kind};
        }
        if (slots[i].function == function && slots[i].form == form && slots[i].kind == kind) {
            found = entry_points[i];
        }
    }
    pthread_mutex_unlock(&lock);
    if (!found) {
        refuse(call, MPI_ERR_NO_MEM,
               "a process can give MPI at most %d distinct callback functions", ENTRY_POINTS);
    }
    return found;
}
