#ifndef MPISHIM_TESTS_MIXED_H
#define MPISHIM_TESTS_MIXED_H

#include "../buffers/native.h"

#include "job.h"

static inline MPI_Comm native_comm(mpishim_handle handle) {
    MPI_Comm native;
    CHECK_OK(mpishim_comm_unwrap(handle, &native));
    return native;
}

static inline mpishim_handle shim_comm(MPI_Comm native) {
    mpishim_handle handle;
    CHECK_OK(mpishim_comm_wrap(native, &handle));
    return handle;
}

void test_plain_peers(void);
void test_own_datatypes(void);
void test_intercommunicators(void);
void test_borrowed_windows(void);
void test_records(void);
void test_one_type(void);
void test_shortfalls(void);
void test_errors(void);

#endif
