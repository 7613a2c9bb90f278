/* The steps of a function. Each that comes before RUN declares `name_`, the native form of the
   parameter `name`; each that comes after it writes back only what MPI changed. */
#ifndef TRANSLATE_H
#define TRANSLATE_H

#include "callbacks.h"
#include "codes.h"
#include "errors.h"
#include "handles.h"
#include "requests.h"
#include "shapes.h"
#include "statuses.h"

COLD void refuse_code(call *call, role role, native value, const char *name);
int finish(call *call);

void *array_in(call *call, role role, const void *items, int64_t count, const char *name);
void *array_out(call *call, role role, void *items, int64_t count);
void array_back(role role, const void *theirs, int64_t count, void *items);
int *statuses_out(call *call, MPI_Status *statuses, int64_t count);
void attribute_back(int keyval, int **value);
int narrow(call *call, int64_t value, const char *name);
int *narrow_array(call *call, const int64_t *values, int64_t count, const char *name);
void note_persistent(const MPI_Request *request);

INLINE native to_native(call *call, role role, native value, const char *name) {
    native found = role < KINDS ? handle_to_native(role, (uintptr_t)value)
                   : (role == ROLE_rank || role == ROLE_tag) && value >= 0 ? value
                   : role == ROLE_error ? error_to_native((int)value)
                                        : code_to_native(role, value);
    if (!LIKELY(found != UNSET) && (role < KINDS || value != UNSET)) {
        role < KINDS ? refuse_handle(call, role, (uintptr_t)value, name, -1)
                     : refuse_code(call, role, value, name);
    }
    return found;
}

INLINE native from_native(role role, native value) {
    return role < KINDS                           ? (native)handle_from_native(role, value)
           : role == ROLE_rank && (int)value >= 0 ? (int)value
           : role == ROLE_error ? ((int)value ? error_from_native((int)value) : MPI_SUCCESS)
                                : code_from_native(role, (int)value);
}

INLINE const void *buffer_in(const void *buffer) {
    return buffer == MPI_IN_PLACE ? (void *)NATIVE(IN_PLACE) : buffer;
}

INLINE const int *weight_in(const int *weights) {
    return weights == MPI_UNWEIGHTED      ? (int *)NATIVE(UNWEIGHTED)
           : weights == MPI_WEIGHTS_EMPTY ? (int *)NATIVE(WEIGHTS_EMPTY)
                                          : weights;
}

INLINE void *attachment_in(void *buffer) {
    return buffer == MPI_BUFFER_AUTOMATIC ? (void *)NATIVE(BUFFER_AUTOMATIC) : buffer;
}

/* A call that needs no function of this name. */
#define BEGIN_OWN(name, Kind, object)                                                              \
    bind_mpi();                                                                                    \
    call call = {.function = FUNCTION_##name, .owner_kind = ROLE_##Kind, .owner = object}

#define BEGIN(name, Kind, object)                                                                  \
    BEGIN_OWN(name, Kind, object);                                                                 \
    const native_function callee = mpi.public[FUNCTION_##name];                                    \
    if (!LIKELY(callee))                                                                           \
    refuse_lacking(&call)

#define SCRATCH                                                                                    \
    _Alignas(8) char spare[4096];                                                                  \
    call.spare = spare, call.spare_size = sizeof spare

#define RUN(...)                                                                                   \
    if (LIKELY(!call.refusal))                                                                     \
    call.code = (int)from_native(ROLE_error, callee(__VA_ARGS__))

#define END                                                                                        \
    return LIKELY(!call.refusal && !call.blocks && !call.claimed) ? call.code : finish(&call)

#define IN(role, name) const native name##_ = to_native(&call, ROLE_##role, (native)name, #name)

/* A handle that MPI ignores may be anything, and is then passed as the null handle. */
#define IN_IF(Kind, name, is_used)                                                                 \
    native name##_ = known_handle(ROLE_##Kind, (uintptr_t)name);                                   \
    if (!LIKELY(name##_ != UNSET))                                                                 \
    name##_ =                                                                                      \
        is_used ? to_native(&call, ROLE_##Kind, (native)name, #name) : null_handle(ROLE_##Kind)

/* A null pointer is passed on, for MPI to refuse. */
#define PLACE(name, value)                                                                         \
    const native name##_before = value;                                                            \
    native name##_after = name##_before, *const name##_ = name ? &name##_after : NULL
#define OUT(role, name) PLACE(name, UNSET)
#define INOUT(role, name)                                                                          \
    PLACE(name, name ? to_native(&call, ROLE_##role, (native) * name, #name) : UNSET)
#define BACK(role, name)                                                                           \
    if (name##_after != name##_before)                                                             \
    *name = (__typeof__(*name))from_native(ROLE_##role, name##_after)

#define ARRAY(role, name, length, is_used)                                                         \
    const int64_t name##_count = is_used ? length : -1;                                            \
    void *const name##_ = array_in(&call, ROLE_##role, name, name##_count, #name)
#define ARRAY_OUT(role, name, length)                                                              \
    const int64_t name##_count = length;                                                           \
    void *const name##_ = array_out(&call, ROLE_##role, name, name##_count)
#define ARRAY_BACK(role, name)                                                                     \
    if (!call.refusal)                                                                             \
    array_back(ROLE_##role, name##_, name##_count, name)

#define STATUS_OR(name, if_null)                                                                   \
    enum { name##_count = 1 };                                                                     \
    native_status name##_storage;                                                                  \
    int *const name##_ = name ? name##_storage.ints : if_null;                                     \
    if (name)                                                                                      \
    prepare_statuses(name, 1, name##_)
#define STATUS(name) STATUS_OR(name, (int *)NATIVE(STATUS_IGNORE))
#define GIVEN_STATUS(name) STATUS_OR(name, NULL)
#define STATUSES(name, length)                                                                     \
    const int64_t name##_count = length;                                                           \
    int *const name##_ = name ? statuses_out(&call, name, length) : (int *)NATIVE(STATUSES_IGNORE)
#define STATUSES_BACK(name)                                                                        \
    if (name && !call.refusal)                                                                     \
    statuses_from_native(name##_, name##_count, name)

#define CALLBACK(form, Kind, name)                                                                 \
    void *const name##_ = callback_to_native(&call, FORM_##form, ROLE_##Kind, name)

#define ATTRIBUTE_BACK(keyval, value, flag)                                                        \
    if (!call.refusal && !call.code && *flag)                                                      \
    attribute_back(keyval, value)

#define CLAIM(requests, count)                                                                     \
    if (!LIKELY(!RELAXED(kept_entries)))                                                           \
    claim_entries(&call, requests, count)
#define KEEP(request) keep_arrays(&call, request)
#define PERSISTENT(request)                                                                        \
    if (!call.refusal && !call.code)                                                               \
    note_persistent(request)

/* A large-count function that the MPI lacks calls our ordinary one, if the counts fit. */
#define NARROW(name, is_used)                                                                      \
    const int name##_ = name == (int)name ? (int)name : is_used ? narrow(&call, name, #name) : 0
#define NARROW_ARRAY(name, length, is_used)                                                        \
    int *const name##_ = is_used ? narrow_array(&call, name, length, #name) : NULL
#define NARROW_OUT(name, start)                                                                    \
    int name##_after = name ? narrow(&call, start, #name) : 0, *const name##_ =                    \
                                                                   name ? &name##_after : NULL
#define WIDEN(name)                                                                                \
    if (name && !call.refusal && !call.code)                                                       \
    *name = name##_after
#define RUN_NARROW(name, ...)                                                                      \
    if (LIKELY(!call.refusal))                                                                     \
    call.code = PMPI_##name(__VA_ARGS__)

#endif
