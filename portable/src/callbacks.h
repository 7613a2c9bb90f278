/* The functions that MPI calls in place of the user's, to translate their arguments. */
#ifndef CALLBACKS_H
#define CALLBACKS_H

#include "call.h"

typedef enum {
    FORM_REDUCE = 1,
    FORM_LARGE_REDUCE,
    FORM_HANDLER,
    FORM_COPY,
    FORM_DELETE,
    FORM_QUERY,
    FORM_FREE,
    FORM_CANCEL,
    FORM_CONVERSION,
    FORM_LARGE_CONVERSION,
    FORM_EXTENT,
} form;

/* `kind` is that of the callback's handle. */
void *callback_to_native(call *call, form form, role kind, void *theirs);

#endif
