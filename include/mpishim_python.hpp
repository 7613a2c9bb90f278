// What the casters for pybind11 and nanobind share. Include one of theirs, not this.
// SPDX-License-Identifier: MIT OR Apache-2.0

#ifndef MPISHIM_PYTHON_HPP
#define MPISHIM_PYTHON_HPP

#include "mpishim_python.h"

#include <atomic>

#include "mpishim.hpp"

#pragma GCC visibility push(hidden)

// Each `load` gives 1; or 0 for an object of another type; or -1 with a Python exception.
namespace mpishim::casting {

template <class T, class = void> constexpr bool is_handle = false;
template <class T>
constexpr bool is_handle<T, std::void_t<decltype(T::kind)>> = std::is_base_of_v<Handle, T>;

inline void raise(const Error &error) {
    mpishim_python_raise(error.code(), error.error_class(), error.what());
}

inline void translate(const std::exception_ptr &thrown) {
    try {
        std::rethrow_exception(thrown);
    } catch (const Error &error) {
        raise(error);
    }
}

// Runs `Register` once, with the GIL. A thread that Python does not know leaves that to another,
// since the holder of the GIL may be waiting for it.
template <void (*Register)()> void once() {
    static std::atomic<bool> is_done;
    if (!is_done.load(std::memory_order_acquire) && Py_IsInitialized() &&
        PyGILState_GetThisThreadState()) {
        PyGILState_STATE state = PyGILState_Ensure();
        if (!is_done) {
            Register();
            is_done = true;
        }
        PyGILState_Release(state);
    }
}

// The last copy of a buffer may go on any thread, or after Python has ended.
struct Release {
    void operator()(void *owner) const {
        if (Py_IsInitialized()) {
            PyGILState_STATE state = PyGILState_Ensure();
            Py_DECREF(static_cast<PyObject *>(owner));
            PyGILState_Release(state);
        }
    }
};

template <class H> int load(PyObject *object, H &handle) {
    static_assert(std::is_copy_constructible_v<H>,
                  "Python keeps its handle, so take a borrowed one and call dup() on it");
    mpishim_handle raw;
    int found = mpishim_python_handle(object, H::kind, 1, &raw);
    try {
        if (found == 1) {
            handle = H(raw);
        }
        return found;
    } catch (const Error &error) {
        raise(error);
        return -1;
    }
}

inline int load(PyObject *object, Buffer &buffer) {
    mpishim_buffer raw;
    PyObject *owner = nullptr;
    int found = mpishim_python_buffer(object, 1, &raw, &owner);
    if (found == 1) {
        buffer = Buffer(raw, std::shared_ptr<void>(static_cast<void *>(owner), Release()));
    }
    return found;
}

// The package's own constants need no MPI either, until they are used.
inline PyObject *to_python(const Handle &handle) {
    if (!handle.deferred()) {
        return mpishim_python_object(handle.raw(), 0, nullptr);
    }
    const char *name = detail::row_of(handle.deferred())->name;
    PyObject *package = PyImport_ImportModule("mpishim");
    PyObject *constant = package ? PyObject_GetAttrString(package, name) : nullptr;
    Py_XDECREF(package);
    return constant;
}

// Only an owner that is about to end gives its object away.
template <class H> PyObject *to_python(Owned<H> &&handle) {
    bool is_pythons = std::get_deleter<Release>(handle.kept());
    auto *kept = is_pythons ? static_cast<PyObject *>(handle.kept().get()) : nullptr;
    PyObject *object = mpishim_python_object(handle.raw(), 1, kept);
    if (object && is_pythons) {
        handle.kept().reset();
    }
    handle.release();
    return object;
}

// The class for signatures, given the tool's way to make and choose names.
#define MPISHIM_CLASS_NAME_(kind)                                                                  \
    const_name("mpishim.") + const_name<kind == MPISHIM_KIND_COMM>("Comm", "") +                   \
        const_name<kind == MPISHIM_KIND_GROUP>("Group", "") +                                      \
        const_name<kind == MPISHIM_KIND_INFO>("Info", "") +                                        \
        const_name<kind == MPISHIM_KIND_WIN>("Win", "") +                                          \
        const_name<kind == MPISHIM_KIND_DATATYPE>("Datatype", "") +                                \
        const_name<kind == MPISHIM_KIND_OP>("Op", "") +                                            \
        const_name<kind == MPISHIM_KIND_REQUEST>("Request", "") +                                  \
        const_name<kind == MPISHIM_KIND_MESSAGE>("Message", "") +                                  \
        const_name<kind == MPISHIM_KIND_FILE>("File", "") +                                        \
        const_name<kind == MPISHIM_KIND_ERRHANDLER>("Errhandler", "") +                            \
        const_name<kind == MPISHIM_KIND_SESSION>("Session", "")

} // namespace mpishim::casting

#pragma GCC visibility pop

#endif
