/* 2^31 + 8 one-byte elements, which no int can count, from rank 0 to rank 1. */
#define _DEFAULT_SOURCE
#include "native.h"

#include <limits.h>
#include <sys/mman.h>
#include <unistd.h>

static const int64_t COUNT = (1LL << 31) + 8;

/* An odd number of pages, so that data moved by a power of two does not match. */
enum { TILE = 251 * 4096 * 16 };
static char tile[TILE];

/* The sender repeats one tile of memory, which spares it 2 GiB of page faults. */
static void fill_with_tiles(char *memory) {
    FILE *file = tmpfile();
    CHECK(file && write(fileno(file), tile, TILE) == TILE);
    for (int64_t at = 0; at < COUNT; at += TILE) {
        CHECK(mmap(memory + at, TILE, PROT_READ, MAP_SHARED | MAP_FIXED, fileno(file), 0) !=
              MAP_FAILED);
    }
    fclose(file);
}

int main(int argc, char **argv) {
    CHECK_MPI(MPI_Init(&argc, &argv));
    int rank;
    CHECK_MPI(MPI_Comm_rank(MPI_COMM_WORLD, &rank));
    for (int i = 0; i < TILE; i++) {
        tile[i] = (char)(1 + i % 251);
    }
    char *memory =
        mmap(NULL, COUNT + TILE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(memory != MAP_FAILED);
    madvise(memory, COUNT, MADV_HUGEPAGE);
    mpishim_buffer buffer = wrapped(memory, COUNT, MPISHIM_ELEMENT_BYTE);

    /* One message, so each end checks one way of making it. */
    if (rank == 0) {
        fill_with_tiles(memory);
        mpishim_mapping mapping;
        CHECK_OK(mpishim_map(&buffer, MPISHIM_MAP_READ | MPISHIM_MAP_CONTIGUOUS, &mapping));
        CHECK(mapping.address == memory && mapping.count == COUNT);
        CHECK_OK(mpishim_unmap(&mapping));
        CHECK_OK(mpishim_map(&buffer, MPISHIM_MAP_READ, &mapping));
        CHECK(mapping.address == memory && mapping.count <= INT_MAX);
        CHECK_MPI(MPI_Send(MAPPED(mapping), 1, 0, MPI_COMM_WORLD));
        CHECK_OK(mpishim_unmap(&mapping));
    } else {
        mpishim_status status;
        CHECK_OK(mpishim_recv(predefined(MPISHIM_COMM_WORLD), &buffer, 0, 0, 0, &status, NULL));
        CHECK_EQ(status.count, COUNT);
        for (int64_t at = 0; at < COUNT; at += TILE) {
            CHECK(memcmp(memory + at, tile, COUNT - at < TILE ? COUNT - at : TILE) == 0);
        }
        CHECK_EQ(memory[COUNT], 0);
        puts("arrived");
    }
    return MPI_Finalize();
}
