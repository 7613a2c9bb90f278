/* Plain MPI, which must pass alike when built for one MPI and when built on the portable mpi.h. */
#ifndef SUITES_H
#define SUITES_H

#include <mpi.h>
#include <stdbool.h>

#include <mpishim.h>

#include "../check.h"

/* A duplicate of the world that returns its errors, and our place in it. There are 3 ranks. */
extern MPI_Comm comm;
extern int rank, size, left, right;

static inline int class_of(int code) {
    int class = -1;
    CHECK_MPI(MPI_Error_class(code, &class));
    return class;
}

#define CHECK_CLASS(call, class) CHECK_EQ(class_of(call), class)

static inline bool has(const char *function) {
    void *address;
    CHECK_OK(mpishim_runtime_symbols(&function, 1, &address));
    return address;
}

/* Whether a call succeeded, which it must if the MPI has the function. */
static inline bool ran(int code, const char *function) {
    CHECK_CLASS(code, has(function) ? MPI_SUCCESS : MPI_ERR_UNSUPPORTED_OPERATION);
    return code == MPI_SUCCESS;
}

/* The same for a persistent collective, which Open MPI 4 has under another name. */
#define RAN_PERSISTENT(name, ...)                                                                  \
    ran(MPI_##name(__VA_ARGS__), has("MPIX_" #name) ? "MPIX_" #name : "MPI_" #name)

/* For errors that have no object. */
static inline void set_default_handlers(MPI_Errhandler handler) {
    CHECK_MPI(MPI_Comm_set_errhandler(MPI_COMM_SELF, handler) ||
              MPI_Comm_set_errhandler(MPI_COMM_WORLD, handler));
}

void test_messages(void);
void test_collectives(void);
void test_datatypes(void);
void test_windows(void);
void test_files(void);
void test_callbacks(void);
void test_threads(void);
/* These need the portable mpi.h. */
void test_refusals(void);
void test_newer(void);
void test_crossing(void);
void test_ignored(void);
void test_limits(void);
void test_older(void);
void before_init(void);
void test_early(void);

#endif
