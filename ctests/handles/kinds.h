/* The 11 kinds of handle as MPI itself sees them, so that one loop can test them all.
   A "value" is a native handle's bytes, zero-extended. Nothing here calls mpishim. */
#ifndef KINDS_H
#define KINDS_H

#include <mpi.h>
#include <stdbool.h>
#include <stdint.h>

#include <mpishim.h>

#include "../check.h"

#define VALUE(handle) ((uint64_t)(uintptr_t)(handle) & (UINT64_MAX >> (64 - 8 * sizeof(handle))))
#define AS(Type, value) ((Type)(uintptr_t)(value))

/* X(constant, mpishim's name, MPI's type, MPI's function prefix) */
#ifdef MPI_SESSION_NULL
#define SESSION_KIND(X) X(SESSION, session, Session, Session)
#else
#define SESSION_KIND(X)
#endif
#define EACH_KIND(X)                                                                               \
    X(COMM, comm, Comm, Comm)                                                                      \
    X(GROUP, group, Group, Group)                                                                  \
    X(INFO, info, Info, Info)                                                                      \
    X(WIN, win, Win, Win)                                                                          \
    X(DATATYPE, datatype, Datatype, Type)                                                          \
    X(OP, op, Op, Op)                                                                              \
    X(REQUEST, request, Request, Request)                                                          \
    X(MESSAGE, message, Message, Message)                                                          \
    X(FILE, file, File, File)                                                                      \
    X(ERRHANDLER, errhandler, Errhandler, Errhandler)                                              \
    SESSION_KIND(X)

#if defined(OPEN_MPI)
#define THIS_ABI MPISHIM_ABI_OPEN_MPI
#elif defined(MPI_ABI_VERSION)
#define THIS_ABI MPISHIM_ABI_STANDARD
#else
#define THIS_ABI MPISHIM_ABI_MPICH
#endif

struct kind {
    const char *name;
    mpishim_kind id;
    size_t bytes;
    uint64_t (*null)(void);
    int (*c2f)(uint64_t value);
    uint64_t (*f2c)(int fortran);
    /* Makes a new object without talking to another rank. */
    uint64_t (*make)(void);
    /* Asks MPI something about the object, and changes nothing. */
    int (*query)(uint64_t value);
    void (*destroy)(uint64_t value);
};

/* The kinds that this MPI has, in the order of their ids. */
extern const struct kind kinds[];
extern const size_t kind_count;
enum { MAX_KINDS = 11 };

#define FOR_EACH_KIND(k) for (const struct kind *k = kinds; k < kinds + kind_count; k++)
#define KIND(NAME) (&kinds[MPISHIM_KIND_##NAME - MPISHIM_KIND_COMM])

#endif
