#include "call.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "errors.h"

void refuse(call *call, int class, const char *format, ...) {
    if (call->refusal) {
        return;
    }
    char sentence[MPI_MAX_ERROR_STRING];
    int used = snprintf(sentence, sizeof sentence, "%s: ", function_name(call->function));
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence + used, sizeof sentence - (size_t)used, format, arguments);
    va_end(arguments);
    call->refusal = new_error(class, sentence);
}

void refuse_lacking(call *call) {
    refuse(call, MPI_ERR_UNSUPPORTED_OPERATION, "%s %s does not have this function", mpi.vendor,
           mpi.version);
}

void *allocate(call *call, int64_t count, size_t size) {
    if (call->refusal) {
        return NULL;
    }
    /* MPI itself refuses a negative count. No array can have more items than this. */
    size_t nbytes = count < 0 ? 0 : count >> 48 ? SIZE_MAX / 2 : ((size_t)count * size + 7) / 8 * 8;
    if (call->spare && nbytes <= call->spare_size) {
        call->spare_size -= nbytes;
        return call->spare + call->spare_size;
    }
    block *made = malloc(sizeof *made + nbytes);
    if (!made) {
        refuse(call, MPI_ERR_NO_MEM, "no memory to translate an array of %lld items",
               (long long)count);
        return NULL;
    }
    made->next = call->blocks;
    call->blocks = made;
    return made->bytes;
}

void free_blocks(block *blocks) {
    while (blocks) {
        block *next = blocks->next;
        free(blocks);
        blocks = next;
    }
}
