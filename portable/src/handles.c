#include "handles.h"

#include <stdio.h>

#include "codes.h"

/* MPI's f2c turns a wrong integer into a wrong handle, with no error. Ours keeps the integer below
   this mark, for the sentence of the call that is given it. */
#define WRONG_INTEGER ((uintptr_t)0x7f2c << 48)

/* The standard keeps the integers below this for predefined handles. */
enum { RESERVED = 4096 };

static const struct {
    int class;
    function c2f, f2c;
} kinds[KINDS] = {
#define KIND(Kind, Stem, CLASS)                                                                    \
    [ROLE_##Kind] = {MPI_ERR_##CLASS, FUNCTION_##Stem##_c2f, FUNCTION_##Stem##_f2c}
    KIND(Comm, Comm, COMM),          KIND(Group, Group, GROUP),
    KIND(Info, Info, INFO),          KIND(Win, Win, WIN),
    KIND(Datatype, Type, TYPE),      KIND(Op, Op, OP),
    KIND(Request, Request, REQUEST), KIND(Message, Message, REQUEST),
    KIND(File, File, FILE),          KIND(Errhandler, Errhandler, ERRHANDLER),
    KIND(Session, Session, SESSION),
};

/* Some handles, such as info objects, exist while MPI does not run. Those cannot be checked. */
static bool is_unchecked(mpishim_result result) {
    return result == MPISHIM_ERR_NOT_INITIALIZED || result == MPISHIM_ERR_FINALIZED;
}

static mpishim_result verify(role kind, uintptr_t handle) {
    return mpishim_verify(kind, handle, false, &(uint64_t){0});
}

uintptr_t passed[1 << PASSED_BITS];
const uint64_t *epoch = &(const uint64_t){0};

/* Hearing of an object's end takes an attribute, which costs microseconds. So only a handle that
   keeps coming gets one. A request needs none on Open MPI, where a finished one passes anyway. */
static void remember(role kind, uintptr_t handle) {
    static uint8_t checks[1 << PASSED_BITS];
    size_t place = place_of(handle);
    uint64_t when = 0;
    if (kind == ROLE_Comm || kind == ROLE_Datatype || kind == ROLE_Win) {
        uint8_t count = RELAXED(checks[place]) + 1;
        __atomic_store_n(&checks[place], count, __ATOMIC_RELAXED);
        mpishim_handle borrowed = {is_int(kind) ? (uint32_t)handle : handle, kind, (uint8_t)mpi.abi,
                                   0, 0};
        const uint64_t *word = NULL;
        if (count % 128 || mpishim_watch(borrowed, &word, &when) || !word) {
            return;
        }
        __atomic_store_n(&epoch, word, __ATOMIC_RELAXED);
    } else if (kind != ROLE_Request || mpi.abi != MPISHIM_ABI_OPEN_MPI) {
        return;
    }
    __atomic_store_n(&passed[place], key_of(kind, handle, when), __ATOMIC_RELAXED);
}

native check_handle(role kind, uintptr_t handle) {
    if (handle < RESERVED || handle >> 32 == WRONG_INTEGER >> 32) {
        return UNSET;
    }
    mpishim_result result = verify(kind, handle);
    if (LIKELY(result == MPISHIM_OK)) {
        remember(kind, handle);
    }
    return result == MPISHIM_OK || is_unchecked(result) ? (native)handle : UNSET;
}

static const char *predefined_name(uintptr_t handle, role *kind) {
    for (*kind = ROLE_Comm; *kind < KINDS; ++*kind) {
        constant it = standard_constant(*kind, (native)handle);
        if (it != CONSTANTS) {
            return constant_name(it);
        }
    }
    return NULL;
}

void refuse_handle(call *call, role kind, uintptr_t handle, const char *name, int64_t index) {
    char place[64];
    snprintf(place, sizeof place, index < 0 ? "%s" : "%s[%lld]", name, (long long)index);
    int class = kinds[kind].class;
    role given;
    const char *constant = predefined_name(handle, &given);
    if (constant && given == kind) {
        refuse(call, class, "%s is %s, which %s %s does not have", place, constant, mpi.vendor,
               mpi.version);
    } else if (constant) {
        refuse(call, class, "%s is %s, which is another kind of handle", place, constant);
    } else if (handle >> 32 == WRONG_INTEGER >> 32
                   ? mpishim_verify(kind, (uint64_t)(int)handle, true, &(uint64_t){0})
                   : verify(kind, handle)) {
        refuse(call, class, "%s: %s", place, mpishim_last_error());
    } else {
        refuse(call, class, "%s: %#zx is not a handle of the portable mpi.h", place,
               (size_t)handle);
    }
}

uintptr_t search_handles(role kind, native value) {
    constant it = native_constant(kind, is_int(kind) ? (int)value : value);
    return it != CONSTANTS ? (uintptr_t)standard_values[it]
           : is_int(kind)  ? (uint32_t)value
                           : (uintptr_t)value;
}

int handle_c2f(role kind, const void *handle) {
    bind_mpi();
    native value = handle_to_native(kind, (uintptr_t)handle);
    if (value == UNSET || is_int(kind)) {
        return value == UNSET ? -1 : (int)value;
    }
    mpishim_handle wrapped = {(uint64_t)value, kind, (uint8_t)mpi.abi, 0, 0};
    int32_t fortran = -1;
    native_function theirs = mpi.own[kinds[kind].c2f];
    return is_unchecked(mpishim_c2f(wrapped, &fortran)) && theirs ? theirs(value) : fortran;
}

void *handle_f2c(role kind, int fortran) {
    bind_mpi();
    uint64_t found;
    mpishim_result result = mpishim_verify(kind, (uint64_t)fortran, true, &found);
    if (result == MPISHIM_OK) {
        return (void *)search_handles(kind, (native)found);
    }
    native (*theirs)(int) = (native (*)(int))(void (*)(void))mpi.own[kinds[kind].f2c];
    if (is_unchecked(result) && (is_int(kind) || theirs)) {
        return (void *)search_handles(kind, is_int(kind) ? fortran : theirs(fortran));
    }
    return (void *)(WRONG_INTEGER | (uint32_t)fortran);
}

/* Whether the MPI numbers this kind from 0, among the integers that the standard keeps. */
static bool counts_from_zero(role kind) {
    return !is_int(kind) && mpi.abi != MPISHIM_ABI_STANDARD;
}

int handle_toint(role kind, const void *handle) {
    if ((uintptr_t)handle < RESERVED) {
        return (int)(uintptr_t)handle;
    }
    int fortran = handle_c2f(kind, handle);
    return fortran >= 0 && counts_from_zero(kind) ? fortran + RESERVED : fortran;
}

void *handle_fromint(role kind, int integer) {
    if (integer >= 0 && integer < RESERVED) {
        return (void *)(uintptr_t)integer;
    }
    bind_mpi();
    return handle_f2c(kind, integer >= 0 && counts_from_zero(kind) ? integer - RESERVED : integer);
}
