#include "operations.h"

#include <ctype.h>

enum {
    INTEGERS = 1 << SIGNED | 1 << UNSIGNED,
    ORDERED = INTEGERS | 1 << REAL,
    NUMBERS = ORDERED | 1 << COMPLEX,
    TRUTHS = INTEGERS | 1 << TRUTH,
    BITS = INTEGERS | 1 << RAW,
    ANY = NUMBERS | TRUTHS | BITS,
};

#define OPERATION(id, families) {#id, MPISHIM_##id, families}

const operation operations[OPERATIONS] = {
    OPERATION(SUM, NUMBERS), OPERATION(PROD, NUMBERS), OPERATION(MAX, ORDERED),
    OPERATION(MIN, ORDERED), OPERATION(LAND, TRUTHS),  OPERATION(LOR, TRUTHS),
    OPERATION(LXOR, TRUTHS), OPERATION(BAND, BITS),    OPERATION(BOR, BITS),
    OPERATION(BXOR, BITS),   OPERATION(REPLACE, ANY),  OPERATION(NO_OP, ANY),
};

number operand(const operation *op, const element *type, int contributor, int64_t index) {
    /* Negative values wrap round in unsigned types, where they show a signed comparison. There is
       no zero, nor a second imaginary factor, either of which could make a product -0.0. */
    static const long long values[] = {2, -3, 1, 3, -1, -2, 3};
    long long value = values[(3 * index + contributor * (index + 1)) % LENGTH(values)];
    /* Open MPI's one-sided sum of narrow integers saturates, so these must not wrap round. */
    if (op->id == MPISHIM_SUM && type->family == UNSIGNED && type->size <= 2) {
        value = llabs(value);
    }
    if (type->family == TRUTH || op->families == TRUTHS) {
        return (number){value > 0, 0};
    }
    return (number){value, op->id == MPISHIM_PROD && contributor > 0 ? 0 : 1 + index % 3};
}

number apply(const operation *op, const element *type, number a, number b) {
    int less = type->family == UNSIGNED ? (uint64_t)a.re < (uint64_t)b.re : a.re < b.re;
    switch (op->id) {
    case MPISHIM_SUM:
        return (number){a.re + b.re, a.im + b.im};
    case MPISHIM_PROD:
        return (number){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
    case MPISHIM_MAX:
        return less ? b : a;
    case MPISHIM_MIN:
        return less ? a : b;
    case MPISHIM_LAND:
    case MPISHIM_BAND:
        return (number){a.re & b.re, 0};
    case MPISHIM_LOR:
    case MPISHIM_BOR:
        return (number){a.re | b.re, 0};
    case MPISHIM_LXOR:
    case MPISHIM_BXOR:
        return (number){a.re ^ b.re, 0};
    case MPISHIM_REPLACE:
        return b;
    default:
        return a;
    }
}

static int message_names(const char *name) {
    for (const char *text = mpishim_last_error(); *text; text++) {
        size_t i = 0;
        while (name[i] && toupper(text[i] == ' ' ? '_' : text[i]) == name[i]) {
            i++;
        }
        if (!name[i]) {
            return 1;
        }
    }
    return 0;
}

/* The exceptions are an MPI's own wrong answers; see docs/reference/known-issues.md. */
static int is_required(const operation *op, const element *type, call_kind call) {
    if (op->families == ORDERED && type->family == UNSIGNED && call == ONE_SIDED &&
        (running_on("MPICH", "4.0") || running_on("Open MPI", "5."))) {
        return 0;
    }
    return type->datatype &&
           !(call == ONE_SIDED && (op->families == TRUTHS || op->families == BITS));
}

int went_ahead(mpishim_result result, const operation *op, const element *type, call_kind call) {
    int defined = op->families >> type->family & 1;
    int refused_by_name =
        result == MPISHIM_ERR_OP && message_names(op->name) && message_names(type->name);
    if (result == MPISHIM_OK ? !defined
                             : !refused_by_name || (defined && is_required(op, type, call))) {
        FAIL("%s on %s gave %s. %s", op->name, type->name, mpishim_result_name(result),
             result ? mpishim_last_error() : "");
    }
    return result == MPISHIM_OK;
}
