#include "elements.h"

#include <float.h>

#define ELEMENT(id, ...) {#id, MPISHIM_ELEMENT_##id, __VA_ARGS__}

const element elements[ELEMENT_COUNT] = {
    ELEMENT(BYTE, 1, RAW, INTEGER, MPISHIM_BYTE),
    ELEMENT(BOOL, 1, TRUTH, INTEGER, MPISHIM_C_BOOL),
    ELEMENT(INT8, 1, SIGNED, INTEGER, MPISHIM_INT8_T),
    ELEMENT(INT16, 2, SIGNED, INTEGER, MPISHIM_INT16_T),
    ELEMENT(INT32, 4, SIGNED, INTEGER, MPISHIM_INT32_T),
    ELEMENT(INT64, 8, SIGNED, INTEGER, MPISHIM_INT64_T),
    ELEMENT(INT128, 16, SIGNED, INTEGER, 0),
    ELEMENT(UINT8, 1, UNSIGNED, INTEGER, MPISHIM_UINT8_T),
    ELEMENT(UINT16, 2, UNSIGNED, INTEGER, MPISHIM_UINT16_T),
    ELEMENT(UINT32, 4, UNSIGNED, INTEGER, MPISHIM_UINT32_T),
    ELEMENT(UINT64, 8, UNSIGNED, INTEGER, MPISHIM_UINT64_T),
    ELEMENT(FLOAT16, 2, REAL, HALF, 0),
    ELEMENT(BFLOAT16, 2, REAL, BRAIN, 0),
    ELEMENT(FLOAT32, 4, REAL, SINGLE, MPISHIM_FLOAT),
    ELEMENT(FLOAT64, 8, REAL, DOUBLE, MPISHIM_DOUBLE),
    ELEMENT(FLOAT128, 16, REAL, QUAD, 0),
    ELEMENT(LONG_DOUBLE, 16, REAL, EXTENDED, MPISHIM_LONG_DOUBLE),
    ELEMENT(COMPLEX64, 8, COMPLEX, SINGLE, MPISHIM_C_FLOAT_COMPLEX),
    ELEMENT(COMPLEX128, 16, COMPLEX, DOUBLE, MPISHIM_C_DOUBLE_COMPLEX),
    ELEMENT(COMPLEX256, 32, COMPLEX, QUAD, 0),
    ELEMENT(LONG_DOUBLE_COMPLEX, 32, COMPLEX, EXTENDED, MPISHIM_C_LONG_DOUBLE_COMPLEX),
    ELEMENT(LOGICAL16, 2, TRUTH, INTEGER, 0),
    ELEMENT(LOGICAL32, 4, TRUTH, INTEGER, 0),
    ELEMENT(LOGICAL64, 8, TRUTH, INTEGER, 0),
    ELEMENT(LOGICAL128, 16, TRUTH, INTEGER, 0),
};

const element *element_of(mpishim_element id) {
    for (size_t i = 0; i < LENGTH(elements); i++) {
        if (elements[i].id == id) {
            return &elements[i];
        }
    }
    FAIL("no element %d", id);
}

/* The low `size` bytes of the result are the value, on a little-endian machine. */
static void encode_part(encoding how, long long value, size_t size, void *out) {
    union {
        __int128 integer;
        float single;
        double twice;
        long double extended;
        _Float128 quad;
        uint32_t bits;
    } as = {.integer = 0};
    switch (how) {
    case INTEGER:
        as.integer = value;
        break;
    case HALF:
        as.single = (float)value;
        as.bits =
            value ? (as.bits >> 16 & 0x8000) | (((as.bits & 0x7fffffff) >> 13) - (112 << 10)) : 0;
        break;
    case BRAIN:
        as.single = (float)value;
        as.bits >>= 16;
        break;
    case SINGLE:
        as.single = (float)value;
        break;
    case DOUBLE:
        as.twice = (double)value;
        break;
    case EXTENDED:
        as.extended = value;
        break;
    case QUAD:
        as.quad = value;
        break;
    }
    memcpy(out, &as, size);
}

void element_encode(const element *type, number value, void *out) {
    size_t part = type->family == COMPLEX ? type->size / 2 : type->size;
    encode_part(type->encoding, value.re, part, out);
    if (type->family == COMPLEX) {
        encode_part(type->encoding, value.im, part, (char *)out + part);
    }
}

static uint64_t scramble(uint64_t x) {
    for (int round = 0; round < 2; round++) {
        x = (x + 1) * 0x9e3779b97f4a7c15u;
        x ^= x >> 29;
    }
    return x;
}

void element_pattern(const element *type, int seed, int64_t index, void *out) {
    uint64_t words[ELEMENT_MAX_BYTES / 8] = {scramble((uint64_t)seed << 40 ^ (uint64_t)index)};
    for (size_t i = 1; 8 * i < (size_t)type->size; i++) {
        words[i] = scramble(words[i - 1]);
    }
    if (type->family == TRUTH) {
        element_encode(type, (number){words[0] & 1, 0}, out);
    } else if (type->encoding == EXTENDED) {
        element_encode(type, (number){(long long)words[0], (long long)words[1]}, out);
    } else {
        memcpy(out, words, type->size);
    }
}

void element_clear_padding(const element *type, void *value) {
    if (type->encoding == EXTENDED && LDBL_MANT_DIG == 64) {
        for (int64_t part = 0; part < type->size; part += 16) {
            memset((char *)value + part + 10, 0, 6);
        }
    }
}
