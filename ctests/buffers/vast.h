/* Memory of more one-byte elements than an int can count. It needs _DEFAULT_SOURCE. */
#ifndef MPISHIM_TESTS_VAST_H
#define MPISHIM_TESTS_VAST_H

#include <sys/mman.h>
#include <unistd.h>

#include "suite.h"

static const int64_t VAST = (1LL << 31) + 8;

/* A prime period, so that data moved by a power of two does not match. */
enum { PERIOD = 251, TILE = PERIOD * 4096 * 16 };

static inline const char *tile(void) {
    static char pattern[TILE + PERIOD];
    for (int i = 0; i < TILE + PERIOD && !pattern[i]; i++) {
        pattern[i] = (char)(1 + i % PERIOD);
    }
    return pattern;
}

/* VAST zeros, and a tile more. */
static inline char *vast_blank(void) {
    char *memory =
        mmap(NULL, VAST + 2 * TILE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(memory != MAP_FAILED);
    madvise(memory, VAST, MADV_HUGEPAGE);
    return memory;
}

/* As much of the pattern, read-only. It repeats one tile, which spares 2 GiB of page faults. */
static inline char *vast_source(void) {
    char *memory = vast_blank();
    FILE *file = tmpfile();
    CHECK(file && write(fileno(file), tile(), TILE) == TILE);
    for (int64_t at = 0; at < VAST + TILE; at += TILE) {
        CHECK(mmap(memory + at, TILE, PROT_READ, MAP_SHARED | MAP_FIXED, fileno(file), 0) !=
              MAP_FAILED);
    }
    fclose(file);
    return memory;
}

/* Whether the memory holds what the source does from offset `from` on. */
static inline int has_pattern(const char *memory, int64_t nbytes, int64_t from) {
    for (int64_t at = 0; at < nbytes; at += TILE) {
        if (memcmp(memory + at, tile() + from % PERIOD, nbytes - at < TILE ? nbytes - at : TILE)) {
            return 0;
        }
    }
    return 1;
}

#endif
