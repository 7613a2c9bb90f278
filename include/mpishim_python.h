/* Handles and arrays between Python objects and C, for an extension module. It needs neither
 * mpi.h nor mpi4py. Hold the GIL to call the mpishim_python_ functions.
 *
 * A module that includes this does not link libmpishim: all its calls of mpishim.h, from any of its
 * files, go to the library of the mpishim package, which the first one imports. A program that
 * embeds Python and links libmpishim itself defines MPISHIM_NO_FORWARDING.
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0 */

#ifndef MPISHIM_PYTHON_H
#define MPISHIM_PYTHON_H

#include <Python.h>

#include "mpishim.h"

/** The version of the package's capsule that this header needs. Later ones only add to it, or have
 * another name. */
#define MPISHIM_PYTHON_VERSION 2

/* Names that end in an underscore are private to this header. */
typedef struct {
    uint32_t version;
    void *(*symbol)(const char *);
    int (*handle)(PyObject *, mpishim_kind, int, mpishim_handle *);
    int (*buffer)(PyObject *, int, mpishim_buffer *, PyObject **);
    PyObject *(*object)(mpishim_handle, int, PyObject *);
    void (*raise_error)(mpishim_result, int32_t, const char *);
} mpishim_python_table_;

/* One for each module, however many of its files include this. */
#define MPISHIM_PER_MODULE_ __attribute__((weak, visibility("hidden")))

#ifdef __cplusplus
extern "C" {
#endif

MPISHIM_PER_MODULE_ const mpishim_python_table_ *mpishim_python_imported_;

static inline const mpishim_python_table_ *mpishim_python_(void) {
    const mpishim_python_table_ *table =
        __atomic_load_n(&mpishim_python_imported_, __ATOMIC_ACQUIRE);
    if (table) {
        return table;
    }
    /* PyCapsule_Import would hide the reason why the package cannot be imported. */
    PyObject *package = PyImport_ImportModule("mpishim");
    Py_XDECREF(package);
    if (package) {
        table = (const mpishim_python_table_ *)PyCapsule_Import("mpishim._core._C_API_2", 0);
    }
    if (package && (!table || table->version < MPISHIM_PYTHON_VERSION)) {
        PyErr_SetString(PyExc_ImportError, "this module was built for another release of mpishim; "
                                           "upgrade that, or rebuild the module");
        return NULL;
    }
    __atomic_store_n(&mpishim_python_imported_, table, __ATOMIC_RELEASE);
    return table;
}

/** Imports mpishim now and not on first use. Gives 0, or -1 with an exception. */
static inline int mpishim_python_import(void) {
    return mpishim_python_() ? 0 : -1;
}

/** The checked handle in one of mpishim's or mpi4py's objects, in None, or in an object that has a
 * `__mpishim_handle__` or `tompi4py` method. It is borrowed. Gives 1; or -1 with an exception. For
 * an object of another type, `quiet` makes it give 0 and no exception. */
static inline int mpishim_python_handle(PyObject *object, mpishim_kind kind, int quiet,
                                        mpishim_handle *handle) {
    const mpishim_python_table_ *table = mpishim_python_();
    return table ? table->handle(object, kind, quiet, handle) : -1;
}

/** Describes anything that `mpishim.Buffer` takes, with results as above. `owner` becomes a new
 * reference, which keeps the memory alive. */
static inline int mpishim_python_buffer(PyObject *object, int quiet, mpishim_buffer *buffer,
                                        PyObject **owner) {
    const mpishim_python_table_ *table = mpishim_python_();
    return table ? table->buffer(object, quiet, buffer, owner) : -1;
}

/** A new Python handle, or NULL with an exception. If `give` is set and the handle is owned, Python
 * is now to free it; otherwise it is borrowed. `kept`, unless NULL, lasts until then. */
static inline PyObject *mpishim_python_object(mpishim_handle handle, int give, PyObject *kept) {
    const mpishim_python_table_ *table = mpishim_python_();
    return table ? table->object(handle, give, kept) : NULL;
}

/** Sets mpishim's exception for a result code, with an `MPISHIM_CLASS_` constant or 0. */
static inline void mpishim_python_raise(mpishim_result code, int32_t error_class,
                                        const char *text) {
    const mpishim_python_table_ *table = mpishim_python_();
    if (table) {
        table->raise_error(code, error_class, text);
    }
}

/** Given the result of the call just made: 0, or -1 with its exception. */
static inline int mpishim_python_ok(mpishim_result result) {
    if (result != MPISHIM_OK && mpishim_python_()) {
        mpishim_python_raise(result, mpishim_last_error_class(), mpishim_last_error());
    }
    return result == MPISHIM_OK ? 0 : -1;
}

#ifndef MPISHIM_NO_FORWARDING

/* The library's function. The caller may lack the GIL, or have an exception set. */
static inline void *mpishim_python_symbol_(const char *name) {
    const mpishim_python_table_ *table =
        __atomic_load_n(&mpishim_python_imported_, __ATOMIC_ACQUIRE);
    if (!table && Py_IsInitialized()) {
        PyGILState_STATE state = PyGILState_Ensure();
        PyObject *type, *value, *traceback;
        PyErr_Fetch(&type, &value, &traceback);
        table = mpishim_python_();
        PyErr_Restore(type, value, traceback);
        PyGILState_Release(state);
    }
    return table ? table->symbol(name) : NULL;
}

#define MPISHIM_FORWARD_(Result, name, parameters, arguments, failure)                             \
    MPISHIM_PER_MODULE_ Result(name) parameters {                                                  \
        static void *found_;                                                                       \
        void *address_ = __atomic_load_n(&found_, __ATOMIC_ACQUIRE);                               \
        if (!address_) {                                                                           \
            address_ = mpishim_python_symbol_(#name);                                              \
            __atomic_store_n(&found_, address_, __ATOMIC_RELEASE);                                 \
        }                                                                                          \
        return address_ ? (__extension__(__typeof__(&name)) address_)arguments : failure;          \
    }
#define MPISHIM_NO_PACKAGE_ "the mpishim package cannot be imported; install it"
#include "mpishim_forward.h"
#undef MPISHIM_FORWARD_

#endif

#ifdef __cplusplus
}
#endif

#endif /* MPISHIM_PYTHON_H */
