#include "handlers.h"

#include <stdio.h>

#include "errors.h"
#include "handles.h"

static const struct {
    function get, call;
} functions[KINDS] = {
#define ROW(Kind)                                                                                  \
    [ROLE_##Kind] = {FUNCTION_##Kind##_get_errhandler, FUNCTION_##Kind##_call_errhandler}
    ROW(Comm),
    ROW(Win),
    ROW(File),
    ROW(Session),
};

static bool has_handler(role kind, native object, native wanted) {
    native handler = 0;
    if (mpi.own[functions[kind].get](object, &handler)) {
        return false;
    }
    bool is_wanted = (mpi.is_narrow ? (int)handler : handler) == wanted;
    ASK(Errhandler_free, &handler);
    return is_wanted;
}

/* Some MPIs lose or garble the text of an added code as they end the job, so it is printed here. */
static void call_handler(role kind, native object, int code) {
    char sentence[MPI_MAX_ERROR_STRING];
    if ((has_handler(kind, object, NATIVE(ERRORS_ARE_FATAL)) ||
         has_handler(kind, object, NATIVE(ERRORS_ABORT))) &&
        sentence_of(code, sentence)) {
        fprintf(stderr, "mpishim: %s\n", sentence);
        mpi.own[functions[kind].call](object, error_to_native(predefined_class(code)));
    } else {
        mpi.own[functions[kind].call](object, carrier_of(code));
    }
}

static bool world_is_running(void) {
    int initialized = 0, finalized = 0;
    ASK(Initialized, &initialized);
    ASK(Finalized, &finalized);
    return initialized && !finalized;
}

void raise_refusal(const call *call) {
    role kind = call->owner_kind;
    native owner = handle_to_native(kind, (uintptr_t)call->owner);
    bool has_owner = owner != UNSET && owner != null_handle(kind);
    mpishim_runtime runtime;
    bool is_running = !mpishim_runtime_get(&runtime) && runtime.state == MPISHIM_STATE_ACTIVE;

    if (kind == ROLE_Errhandler) {
        if (has_owner && call->owner != MPI_ERRORS_ARE_FATAL && call->owner != MPI_ERRORS_ABORT) {
            return;
        }
    } else if (has_owner && is_running) {
        call_handler(kind, owner, call->refusal);
        return;
    } else if (kind == ROLE_File && is_running &&
               has_handler(ROLE_File, NATIVE(FILE_NULL), NATIVE(ERRORS_RETURN))) {
        return;
    }
    if (!world_is_running()) {
        char sentence[MPI_MAX_ERROR_STRING] = "";
        sentence_of(call->refusal, sentence);
        end_process(sentence);
    }
    /* An error with no object is MPI_COMM_SELF's since MPI 4, and was MPI_COMM_WORLD's before. */
    bool is_default = has_handler(ROLE_Comm, NATIVE(COMM_SELF), NATIVE(ERRORS_ARE_FATAL));
    call_handler(ROLE_Comm, is_default ? NATIVE(COMM_WORLD) : NATIVE(COMM_SELF), call->refusal);
}
