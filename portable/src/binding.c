#include "binding.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct mpi mpi;

void mpishim_note_portable_(void);

/* From now on, a constant that reaches one of mpishim's calls may be the portable mpi.h's. */
__attribute__((constructor)) static void announce(void) {
    mpishim_note_portable_();
}

typedef struct {
    int level;
    int number;
    const char *symbol;
} cell;

#define NUMBER(value, level) {level, (int)value, NULL}
#define SYMBOL(name, level) {level, 0, name}
#define ABSENT_CELL {INT_MAX, 0, NULL}

#define X(name, role, standard, mpich, open_mpi) {"MPI_" #name, ROLE_##role, mpich, open_mpi},
static const struct {
    const char *name;
    role role;
    cell mpich, open_mpi;
} constants[] = {EACH_CONSTANT(X)};
#undef X

#define X(name, role, standard, ...) standard,
const int standard_values[] = {EACH_CONSTANT(X)};
#undef X

#define X(name) "PMPI_" #name,
static const char *const own_names[] = {EACH_FUNCTION(X)};
#undef X

const char *function_name(function which) {
    return own_names[which] + 1;
}

const char *constant_name(constant which) {
    return constants[which].name;
}

void end_process(const char *sentence) {
    fprintf(stderr, "mpishim: %s\n", sentence);
    exit(EXIT_FAILURE);
}

static void find_symbols(const char *const *names, size_t count, void *addresses) {
    if (mpishim_runtime_symbols(names, count, addresses)) {
        end_process(mpishim_last_error());
    }
}

static void find_functions(struct mpi *found) {
    const char *names[FUNCTIONS];
    for (function it = 0; it < FUNCTIONS; it++) {
        names[it] = function_name(it);
    }
    find_symbols(names, FUNCTIONS, found->public);
    find_symbols(own_names, FUNCTIONS, found->own);
    /* These differ from the ordinary functions only in their callbacks, which adapt. */
    if (!found->public[FUNCTION_Op_create_c]) {
        found->public[FUNCTION_Op_create_c] = found->public[FUNCTION_Op_create];
        found->public[FUNCTION_Register_datarep_c] = found->public[FUNCTION_Register_datarep];
    }
}

static void find_constants(struct mpi *found) {
    const cell *cells[CONSTANTS];
    const char *symbols[CONSTANTS];
    void *addresses[CONSTANTS];
    size_t count = 0;
    for (constant it = 0; it < CONSTANTS; it++) {
        cells[it] =
            found->abi == MPISHIM_ABI_MPICH ? &constants[it].mpich : &constants[it].open_mpi;
        if (cells[it]->symbol) {
            symbols[count++] = cells[it]->symbol + (cells[it]->symbol[0] == '*');
        }
    }
    find_symbols(symbols, count, addresses);

    for (size_t value = 0; value < PREDEFINED; value++) {
        found->handles[value] = UNSET;
    }
    count = 0;
    for (constant it = 0; it < CONSTANTS; it++) {
        native value = cells[it]->number;
        if (cells[it]->symbol) {
            native *address = addresses[count++];
            value = !address ? UNSET : cells[it]->symbol[0] == '*' ? *address : (native)address;
        }
        value = found->level < cells[it]->level ? UNSET : value;
        found->values[it] = found->abi == MPISHIM_ABI_STANDARD ? standard_values[it] : value;

        role role = constants[it].role;
        if (role < KINDS) {
            found->handles[standard_values[it]] = found->values[it];
        }
        if (!found->rows[role].end) {
            found->rows[role].first = it;
        }
        found->rows[role].end = it + 1;
    }
}

/* It takes no lock, since a library's constructor may call it under the loader's. Threads that
   race here write the same values. */
bool find_mpi(void) {
    mpishim_runtime runtime;
    if (__atomic_load_n(&mpi.is_bound, __ATOMIC_ACQUIRE)) {
        return true;
    }
    mpishim_result result = mpishim_runtime_get(&runtime);
    if (result == MPISHIM_ERR_NO_MPI) {
        return false;
    }
    if (result || runtime.abi == MPISHIM_ABI_OTHER) {
        end_process(result ? mpishim_last_error()
                           : "the portable mpi.h does not know this MPI's ABI");
    }
    struct mpi *found = calloc(1, sizeof *found);
    if (!found) {
        end_process("out of memory");
    }
    found->abi = runtime.abi;
    found->is_narrow = runtime.abi == MPISHIM_ABI_MPICH;
    found->vendor = runtime.vendor;
    found->version = runtime.version;
    found->status_size = found->is_narrow ? 5 : runtime.abi == MPISHIM_ABI_OPEN_MPI ? 6 : 8;
    found->status_source = found->is_narrow ? 2 : 0;
    found->status_private = found->is_narrow ? 0 : 3;
    find_functions(found);
    found->level = 10 * runtime.mpi_version + runtime.mpi_subversion;
    if (found->level < 40 && found->own[FUNCTION_Session_init]) {
        found->level = 40;
    }
    find_constants(found);

    size_t start = offsetof(struct mpi, is_narrow);
    memcpy((char *)&mpi + start, (char *)found + start, sizeof mpi - start);
    __atomic_store_n(&mpi.is_bound, true, __ATOMIC_RELEASE);
    free(found);
    return true;
}

void load_mpi(void) {
    if (!find_mpi() && (mpishim_runtime_load() || !find_mpi())) {
        end_process(mpishim_last_error());
    }
}
