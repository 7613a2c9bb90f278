/* What mpishim caches must not outlast its truth. */
#define _GNU_SOURCE
#include "suites.h"

#include <alloca.h>
#include <dlfcn.h>
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

enum { PAGE = 1 << 16 };

static mpishim_result convert_at(const void *address) {
    return mpishim_from_address(MPISHIM_KIND_COMM, address, &(mpishim_handle){0});
}

static void passes_twice(void *address) {
    *(MPI_Comm *)address = MPI_COMM_WORLD;
    CHECK_OK(convert_at(address));
    CHECK_OK(convert_at(address));
}

static void is_unreadable(uintptr_t address) {
    CHECK_ERR(convert_at((void *)address), MPISHIM_ERR_HANDLE);
    CHECK_MESSAGE("not readable");
}

static void heap_that_shrinks(void) {
    void *blocks[256];
    for (size_t i = 0; i < LENGTH(blocks); i++) {
        CHECK(blocks[i] = malloc(PAGE));
    }
    uintptr_t last = (uintptr_t)blocks[LENGTH(blocks) - 1];
    passes_twice((void *)last);
    for (size_t i = 0; i < LENGTH(blocks); i++) {
        free(blocks[i]);
    }
    malloc_trim(0);
    CHECK(last > (uintptr_t)sbrk(0) + PAGE);
    is_unreadable(last);
}

static void guard_page_in_the_heap(void) {
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *pages = aligned_alloc(page, 2 * page), *guard = pages + page;
    CHECK_EQ(mprotect(guard, page, PROT_NONE), 0);
    passes_twice(guard - sizeof(MPI_Comm));
    is_unreadable((uintptr_t)guard);
    is_unreadable((uintptr_t)guard - 2);
    CHECK_EQ(mprotect(guard, page, PROT_READ | PROT_WRITE), 0);
    free(pages);
}

static void mapping_that_goes(void) {
    void *page = mmap(NULL, PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    passes_twice(page);
    CHECK_EQ(mprotect(page, PAGE, PROT_NONE), 0);
    is_unreadable((uintptr_t)page);
    CHECK_EQ(munmap(page, PAGE), 0);
    is_unreadable((uintptr_t)page);
}

static int32_t sentinel_at(const void *address) {
    int32_t sentinel;
    CHECK_OK(mpishim_sentinel_find(address, 0, &sentinel));
    return sentinel;
}

static void library_that_comes_and_goes(void) {
    static int ordinary;
    CHECK(!sentinel_at(&ordinary) && !sentinel_at(&ordinary));
    void *library = dlopen(getenv("LIBRARY_WITH_VARIABLE"), RTLD_NOW);
    CHECK(library);
    void *variable = dlsym(library, "variable"),
         *in_place = dlsym(library, "mpi_fortran_in_place_");
    CHECK_EQ(sentinel_at(in_place), MPISHIM_SENTINEL_IN_PLACE);
    passes_twice(variable);
    CHECK_EQ(dlclose(library), 0);
    is_unreadable((uintptr_t)variable);
    CHECK_EQ(sentinel_at(in_place), 0);
}

/* The first thread's stack ends a little above its environment. */
static void beyond_the_stack(void) {
    MPI_Comm local;
    unsigned char is_resident;
    const uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    uintptr_t end = (uintptr_t)&local / page * page;
    passes_twice(&local);
    while (mincore((void *)end, 1, &is_resident) == 0) {
        end += page;
    }
    is_unreadable(end);
    is_unreadable(end - 2);
}

void test_pages(void) {
    /* What the first conversion allocates would keep the heap from shrinking. */
    passes_twice(&(MPI_Comm){0});
    heap_that_shrinks();
    guard_page_in_the_heap();
    mapping_that_goes();
    library_that_comes_and_goes();
    beyond_the_stack();
}

static uint64_t fresh;
static mpishim_handle converted;
static uintptr_t depth;

/* Whoever calls it, the conversion is made at one address of the stack. What `alloca` gives is not
   written, so the return addresses of earlier callers linger in it. */
__attribute__((noinline)) static void convert_at_depth(void) {
    void *padding = alloca((uintptr_t)__builtin_frame_address(0) - depth);
    converted = borrow(KIND(DATATYPE), fresh);
    __asm__ volatile("" : : "r"(padding) : "memory");
}

static void on_reduce(void *first, void *second, int *count, MPI_Datatype *type) {
    (void)first, (void)second, (void)count, (void)type;
    convert_at_depth();
}

/* MPICH tells of a free only through the attribute, which no callback may set. */
static bool was_watched(void) {
    KIND(DATATYPE)->destroy(fresh);
    return use(converted) == MPISHIM_ERR_FREED;
}

/* It stands in for MPI_Reduce_local, and its callee's frame lies where MPI's path has only padding.
 */
static int reduce_without_mpi(const void *in, void *in_out, int count, MPI_Datatype type,
                              MPI_Op op) {
    (void)in, (void)in_out, (void)type, (void)op;
    void *padding = alloca(PAGE / 2 * (size_t)count);
    convert_at_depth();
    __asm__ volatile("" : : "r"(padding) : "memory");
    return MPI_SUCCESS;
}

void test_walks(void) {
    MPI_Op op;
    CHECK_MPI(MPI_Op_create(on_reduce, 1, &op));
    depth = (uintptr_t)__builtin_frame_address(0) - PAGE;
    for (volatile int turn = 0; turn < 8; turn++) {
        const volatile bool is_in_callback = turn % 4 == 3;
        fresh = KIND(DATATYPE)->make();
        /* One call serves both, so that the outer return addresses are the same. */
        __typeof__(&reduce_without_mpi) volatile reduce =
            is_in_callback ? MPI_Reduce_local : reduce_without_mpi;
        CHECK_MPI(reduce(&(int){0}, &(int){0}, 1, MPI_INT, op));
        CHECK_EQ(was_watched(), !is_in_callback);
    }
    CHECK_MPI(MPI_Op_free(&op));
}

static int number_another(MPI_Datatype dying, int key, void *integer, void *extra) {
    (void)dying, (void)key, (void)extra;
    mpishim_handle handle;
    uint64_t value = KIND(DATATYPE)->make();
    CHECK_EQ(KIND(DATATYPE)->c2f(value), *(int32_t *)integer);
    CHECK_OK(mpishim_f2c(MPISHIM_KIND_DATATYPE, *(int32_t *)integer, &handle));
    CHECK_EQ(handle.native, value);
    KIND(DATATYPE)->destroy(value);
    return MPI_SUCCESS;
}

/* Open MPI frees a datatype's Fortran integer before it runs the delete callbacks. */
void test_reused_integer(void) {
    int key;
    int32_t integer;
    MPI_Datatype type = AS(MPI_Datatype, KIND(DATATYPE)->make());
    CHECK_MPI(MPI_Type_create_keyval(MPI_TYPE_NULL_COPY_FN, number_another, &key, NULL));
    CHECK_MPI(MPI_Type_set_attr(type, key, &integer));
    CHECK_OK(mpishim_c2f(round_trip(KIND(DATATYPE), VALUE(type)), &integer));
    CHECK_MPI(MPI_Type_free(&type));
}
