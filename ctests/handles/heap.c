/* No address in the heap passes for a handle unless an object of that kind is there. This is for
   the kinds that Open MPI's tables cannot vouch for, where only the object's header tells, and for
   datatypes, some of which Open MPI makes for its own use. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <malloc.h>

#include "suites.h"

enum { LIVE = 20 };

static void find_heap(uintptr_t *start, uintptr_t *end) {
    char line[1024] = "";
    FILE *maps = fopen("/proc/self/maps", "r");
    while (!strstr(line, "[heap]")) {
        CHECK(maps && fgets(line, sizeof line, maps));
    }
    fclose(maps);
    CHECK_EQ(sscanf(line, "%lx-%lx", start, end), 2);
}

/* Whether the memory starts as an object does: with a pointer, and a count above 0. */
static bool has_header(uintptr_t address) {
    return *(const uint64_t *)address >> 32 != 0 && *(const uint64_t *)address >> 48 == 0 &&
           *(const int32_t *)(address + 8) > 0;
}

static int without_envelope;

/* MPI_Type_get_envelope ends the job on a datatype that no constructor of MPI's interface made. */
static void describe(mpishim_handle datatype) {
    mpishim_datatype_info it;
    CHECK_OK(mpishim_datatype_describe(datatype, &it));
    without_envelope += it.combiner == MPISHIM_UNDEFINED && !it.predefined;
}

static void sweep(const struct kind *kind) {
    uint64_t live[LIVE];
    uintptr_t start, end;
    int found = 0;
    for (size_t i = 0; i < LIVE; i++) {
        round_trip(kind, live[i] = kind->make());
    }
    find_heap(&start, &end);
    for (uintptr_t address = start; address + 16 <= end; address += 8) {
        if (has_header(address) &&
            mpishim_from_value(kind->id, address, &(mpishim_handle){0}) == MPISHIM_OK) {
            CONTEXT("%s %#lx", kind->name, address);
            /* A class is a variable of some library. */
            CHECK(dladdr(*(void **)address, &(Dl_info){0}));
            mpishim_handle handle = round_trip(kind, address);
            if (kind == KIND(DATATYPE)) {
                describe(handle);
            }
            found++;
        }
    }
    CHECK(found >= LIVE);
    for (size_t i = 0; i < LIVE; i++) {
        kind->destroy(live[i]);
    }
}

/* Freed memory can look just as the object did, once malloc has put a size where the count was. */
static void refuse_remains(const struct kind *kind) {
    char image[4096];
    uint64_t value = kind->make();
    size_t size = malloc_usable_size((void *)value);
    int32_t fortran;
    CONTEXT("the remains of %s", kind->name);
    CHECK_OK(mpishim_c2f(round_trip(kind, value), &fortran));
    CHECK(size <= sizeof image);
    memcpy(image, (void *)value, size);
    kind->destroy(value);
    /* The blocks of that size which were freed last come back first. */
    void *blocks[LIVE], *volatile found = NULL;
    for (size_t i = 0; i < LIVE; i++) {
        blocks[i] = malloc(size);
        found = (uint64_t)blocks[i] == value ? blocks[i] : found;
    }
    CHECK(found);
    memcpy(found, image, size);
    CHECK(mpishim_f2c(kind->id, fortran, &(mpishim_handle){0}) != MPISHIM_OK);
    CHECK(mpishim_from_value(kind->id, value, &(mpishim_handle){0}) != MPISHIM_OK);
    memset(found, 0, size);
    for (size_t i = 0; i < LIVE; i++) {
        free(blocks[i]);
    }
}

void test_heap(void) {
    refuse_remains(KIND(INFO));
    refuse_remains(KIND(OP));
    sweep(KIND(MESSAGE));
    sweep(KIND(REQUEST));
#ifdef MPI_SESSION_NULL
    sweep(KIND(SESSION));
#endif
    /* An open file holds such datatypes. */
    uint64_t file = KIND(FILE)->make();
    sweep(KIND(DATATYPE));
    CHECK(without_envelope > 0);
    KIND(FILE)->destroy(file);
}
