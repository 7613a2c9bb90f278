/* 2^31 + 8 one-byte elements, which no int can count, from rank 0 to rank 1. */
#define _DEFAULT_SOURCE
#include "native.h"
#include "vast.h"

#include <limits.h>

int main(int argc, char **argv) {
    CHECK_MPI(MPI_Init(&argc, &argv));
    int rank;
    CHECK_MPI(MPI_Comm_rank(MPI_COMM_WORLD, &rank));
    /* One message, so each end checks one way of making it. */
    if (rank == 0) {
        char *memory = vast_source();
        mpishim_buffer buffer = wrapped(memory, VAST, MPISHIM_ELEMENT_BYTE);
        mpishim_mapping mapping;
        CHECK_OK(mpishim_map(&buffer, MPISHIM_MAP_READ | MPISHIM_MAP_CONTIGUOUS, &mapping));
        CHECK(mapping.address == memory && mapping.count == VAST);
        CHECK_OK(mpishim_unmap(&mapping));
        CHECK_OK(mpishim_map(&buffer, MPISHIM_MAP_READ, &mapping));
        CHECK(mapping.address == memory && mapping.count <= INT_MAX);
        CHECK_MPI(MPI_Send(MAPPED(mapping), 1, 0, MPI_COMM_WORLD));
        CHECK_OK(mpishim_unmap(&mapping));
    } else {
        char *memory = vast_blank();
        mpishim_buffer buffer = wrapped(memory, VAST, MPISHIM_ELEMENT_BYTE);
        mpishim_status status;
        CHECK_OK(mpishim_recv(predefined(MPISHIM_COMM_WORLD), &buffer, 0, 0, 0, &status, NULL));
        CHECK_EQ(status.count, VAST);
        CHECK(has_pattern(memory, VAST, 0));
        CHECK_EQ(memory[VAST], 0);
        puts("arrived");
    }
    return MPI_Finalize();
}
