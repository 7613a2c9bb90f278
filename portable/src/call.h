/* One call of the user's: its temporary memory, and why it is refused. */
#ifndef CALL_H
#define CALL_H

#include "binding.h"

typedef struct block {
    struct block *next;
    _Alignas(8) char bytes[];
} block;

typedef struct {
    function function;
    /* The object whose error handler hears of a refusal. */
    role owner_kind;
    const void *owner;
    /* The code of the first refusal. MPI is not called once there is one. */
    int refusal;
    /* What the call returns otherwise. */
    int code;
    block *blocks;
    /* See requests.h. */
    struct entry *claimed;
    /* Memory on the stack, which is used before the heap. */
    char *spare;
    size_t spare_size;
} call;

/* The sentence gets the function's name before it. */
COLD __attribute__((format(printf, 3, 4))) void refuse(call *call, int class, const char *format,
                                                       ...);
COLD void refuse_lacking(call *call);

/* Memory until the call ends, or null if it is refused. */
void *allocate(call *call, int64_t count, size_t size);
void free_blocks(block *blocks);

#endif
