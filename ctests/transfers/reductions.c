/* Every operation on every element type is right, or is refused by name. */
#include "operations.h"

static void allreduce(scenario s, const operation *op, int in_place) {
    array *from = new_array(s, BLANK), *to = in_place ? from : new_array(s, BLANK);
    for (int64_t i = 0; i < s.count; i++) {
        set_number(from, i, operand(op, s.type, rank, i));
    }
    CONTEXT("%s, %s%s", scenario_name(s), op->name, in_place ? " in place" : "");
    mpishim_result result =
        mpishim_allreduce(comm, in_place ? NULL : &from->buffer, &to->buffer, op->id);
    if (went_ahead(result, op, s.type, COLLECTIVE)) {
        for (int64_t i = 0; i < s.count; i++) {
            number total = operand(op, s.type, 0, i);
            for (int peer = 1; peer < size; peer++) {
                total = apply(op, s.type, total, operand(op, s.type, peer, i));
            }
            expect_number(to, i, total);
        }
    }
    CHECK_ARRAYS();
    free_arrays();
}

void test_reductions(void) {
    EACH_SCENARIO(s) {
        /* What a large count tries is the staging, for which one operation will do. */
        for (int i = 0; i < (is_large(s) ? 1 : REDUCTIONS); i++) {
            allreduce(s, &operations[i], 0);
            allreduce(s, &operations[i], 1);
        }
    }
}
