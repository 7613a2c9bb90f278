/* The names of objects. Open MPI keeps 63 characters where the standard ABI promises 127, so a
   longer name is also kept whole in an attribute. */
#include <stdlib.h>
#include <string.h>

#include "translate.h"

/* The three kinds have the same signatures, but for the type of their handles. */
typedef struct {
    int (*create_keyval)(), (*get_attr)(), (*set_attr)(), (*get_name)(), (*set_name)();
    void *null;
    const char *null_name;
    int key;
} named_kind;

#define NAMED_KIND(Stem, NULL_HANDLE, get_name, set_name)                                          \
    {PMPI_##Stem##_create_keyval,                                                                  \
     PMPI_##Stem##_get_attr,                                                                       \
     PMPI_##Stem##_set_attr,                                                                       \
     get_name,                                                                                     \
     set_name,                                                                                     \
     NULL_HANDLE,                                                                                  \
     #NULL_HANDLE,                                                                                 \
     MPI_KEYVAL_INVALID}

static named_kind comms = NAMED_KIND(Comm, MPI_COMM_NULL, plain_Comm_get_name, plain_Comm_set_name);
static named_kind datatypes =
    NAMED_KIND(Type, MPI_DATATYPE_NULL, plain_Type_get_name, plain_Type_set_name);
static named_kind windows = NAMED_KIND(Win, MPI_WIN_NULL, plain_Win_get_name, plain_Win_set_name);

static int free_name(void *object, int key, void *name, void *state) {
    (void)object, (void)key, (void)state;
    free(name);
    return MPI_SUCCESS;
}

static int keyval_of(named_kind *kind) {
    return __atomic_load_n(&kind->key, __ATOMIC_ACQUIRE);
}

static int set_name(named_kind *kind, void *object, const char *name) {
    int code = kind->set_name(object, name);
    if (code || NATIVE(MAX_OBJECT_NAME) >= MPI_MAX_OBJECT_NAME) {
        return code;
    }
    bool is_long = (native)strlen(name) >= NATIVE(MAX_OBJECT_NAME);
    if (is_long && keyval_of(kind) == MPI_KEYVAL_INVALID) {
        int made, none = MPI_KEYVAL_INVALID;
        if ((code = kind->create_keyval(MPI_COMM_NULL_COPY_FN, free_name, &made, NULL))) {
            return code;
        }
        __atomic_compare_exchange_n(&kind->key, &none, made, false, __ATOMIC_ACQ_REL,
                                    __ATOMIC_ACQUIRE);
    }
    if (keyval_of(kind) == MPI_KEYVAL_INVALID) {
        return MPI_SUCCESS;
    }
    return kind->set_attr(object, keyval_of(kind),
                          is_long ? strndup(name, MPI_MAX_OBJECT_NAME - 1) : NULL);
}

static int get_name(named_kind *kind, void *object, char *name, int *length) {
    const char *whole = NULL;
    int code = MPI_SUCCESS, found = 0;
    /* MPI 4.1 gave the null handles names. */
    if (object == kind->null && name && length) {
        whole = kind->null_name;
    } else if (!(code = kind->get_name(object, name, length)) &&
               keyval_of(kind) != MPI_KEYVAL_INVALID) {
        code = kind->get_attr(object, keyval_of(kind), &whole, &found);
        /* Another binding may have renamed it since. */
        bool is_current = found && whole && *length == NATIVE(MAX_OBJECT_NAME) - 1 &&
                          !strncmp(whole, name, (size_t)*length);
        whole = is_current ? whole : NULL;
    }
    if (whole) {
        *length = (int)strlen(strcpy(name, whole));
    }
    return code;
}

DEFINE(int, Comm_set_name, (MPI_Comm comm, const char *name)) {
    return set_name(&comms, comm, name);
}

DEFINE(int, Type_set_name, (MPI_Datatype datatype, const char *name)) {
    return set_name(&datatypes, datatype, name);
}

DEFINE(int, Win_set_name, (MPI_Win win, const char *name)) {
    return set_name(&windows, win, name);
}

DEFINE(int, Comm_get_name, (MPI_Comm comm, char *name, int *length)) {
    return get_name(&comms, comm, name, length);
}

DEFINE(int, Type_get_name, (MPI_Datatype datatype, char *name, int *length)) {
    return get_name(&datatypes, datatype, name, length);
}

DEFINE(int, Win_get_name, (MPI_Win win, char *name, int *length)) {
    return get_name(&windows, win, name, length);
}
