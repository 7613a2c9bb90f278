#include "suites.h"

#define TYPED(NAME, name, Type, Prefix)                                                            \
    static void typed_##name(mpishim_handle expected, int32_t expected_fortran) {                  \
        MPI_##Type native, converted;                                                              \
        mpishim_handle wrapped;                                                                    \
        int32_t fortran;                                                                           \
        CHECK_OK(mpishim_##name##_unwrap(expected, &native));                                      \
        CHECK_EQ(VALUE(native), mpishim_handleof(expected));                                       \
        CHECK_OK(mpishim_##name##_wrap(native, &wrapped));                                         \
        CHECK(mpishim_equal(wrapped, expected));                                                   \
        CHECK_OK(mpishim_##name##_c2f(native, &fortran));                                          \
        CHECK_EQ(fortran, expected_fortran);                                                       \
        CHECK_OK(mpishim_##name##_f2c(fortran, &converted));                                       \
        CHECK(converted == native);                                                                \
        CHECK(*(MPI_##Type *)mpishim_addressof(&wrapped) == native);                               \
    }
EACH_KIND(TYPED)

#define TYPED_ENTRY(NAME, name, Type, Prefix) [MPISHIM_KIND_##NAME] = typed_##name,
static void (*const typed[])(mpishim_handle, int32_t) = {EACH_KIND(TYPED_ENTRY)};

#define CHECK_GIVES(call, expected)                                                                \
    do {                                                                                           \
        mpishim_handle out;                                                                        \
        CHECK_OK(call);                                                                            \
        CHECK(memcmp(&out, &(expected), sizeof out) == 0);                                         \
    } while (0)

mpishim_handle round_trip(const struct kind *kind, uint64_t value) {
    mpishim_handle handle;
    CHECK_OK(mpishim_from_value(kind->id, value, &handle));
    CHECK_EQ(mpishim_handleof(handle), value);
    CHECK_EQ(handle.kind, kind->id);
    CHECK_EQ(handle.abi, THIS_ABI);

    uint64_t checked;
    int32_t is_null, fortran;
    CHECK_OK(mpishim_to_value(handle, kind->id, &checked));
    CHECK_EQ(checked, value);
    CHECK_OK(mpishim_is_null(handle, &is_null));
    CHECK_EQ(is_null, value == kind->null());
    CHECK_OK(mpishim_c2f(handle, &fortran));
    CHECK_EQ(fortran, kind->c2f(value));
    CHECK_GIVES(mpishim_f2c(kind->id, fortran, &out), handle);

    /* What follows a 4-byte handle in memory is not part of it. */
    uint64_t storage = UINT64_MAX;
    memcpy(&storage, &value, kind->bytes);
    CHECK_GIVES(mpishim_from_address(kind->id, &storage, &out), handle);
    if (kind->bytes == 4) {
        CHECK_GIVES(mpishim_from_value(kind->id, (uint64_t)(int32_t)value, &out), handle);
    }
    typed[kind->id](handle, fortran);
    return handle;
}
