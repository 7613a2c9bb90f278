/* Reads the lists of counts, displacements and ranks. */
#include "descriptors.h"

static const void *element_at(argument list, size_t index) {
    return (const char *)list->base_addr + (ptrdiff_t)index * list->dim[0].sm;
}

static int64_t integer_at(argument list, size_t index) {
    const void *address = element_at(list, index);
    return list->elem_len == 4 ? *(const int32_t *)address : *(const int64_t *)address;
}

/* Gives `copy` the memory for `length` items of `bytes` each. */
static inline bool reserve(list_copy *copy, size_t length, size_t bytes) {
    copy->numbers = length <= sizeof copy->room / bytes ? copy->room
                    : length <= SIZE_MAX / bytes        ? malloc(length * bytes)
                                                        : NULL;
    copy->length = length;
    return copy->numbers;
}

void mpishim_fortran_blocks(mpishim_result *code, const char *side, argument counts,
                            argument displacements, argument datatypes, list_copy *copy,
                            mpishim_blocks *blocks) {
    copy->numbers = NULL;
    if (!counts || !is_usable(code, counts, "a list of counts") ||
        (displacements && !is_usable(code, displacements, "a list of displacements")) ||
        (datatypes && !is_usable(code, datatypes, "a list of datatypes")))
        return;
    int64_t length = extent_of(counts, 0);
    int64_t other = displacements ? extent_of(displacements, 0) : length;
    bool blames_datatypes = datatypes && other == length;
    if (blames_datatypes)
        other = extent_of(datatypes, 0);
    if (!holds_integers(counts) || (displacements && !holds_integers(displacements)))
        mpishim_fortran_refuse(code, MPISHIM_ERR_ARGUMENT,
                               "%scounts and %sdisplacements must be integers of 4 or 8 bytes",
                               side, side);
    else if (other != length)
        mpishim_fortran_refuse(code, MPISHIM_ERR_COUNT,
                               "%scounts has %lld elements but %s%s has %lld; give each of them "
                               "one element for each rank",
                               side, (long long)length, side,
                               blames_datatypes ? "datatypes" : "displacements", (long long)other);
    if (*code != MPISHIM_OK)
        return;

    size_t n = (size_t)length, pair = 2 * sizeof(int64_t);
    if (!(datatypes ? reserve(copy, n, pair + sizeof(mpishim_handle)) : reserve(copy, n, pair))) {
        mpishim_fortran_refuse(code, MPISHIM_ERR_NO_MEMORY, "no memory for %zu counts", n);
        return;
    }
    int64_t *numbers = copy->numbers;
    mpishim_handle *handles = (mpishim_handle *)(numbers + 2 * n);
    for (size_t i = 0; i < n; i++) {
        numbers[i] = integer_at(counts, i);
        if (displacements)
            numbers[n + i] = integer_at(displacements, i);
        if (datatypes)
            handles[i] = *(const mpishim_handle *)element_at(datatypes, i);
    }
    *blocks = (mpishim_blocks){.length = n,
                               .counts = numbers,
                               .displacements = displacements ? numbers + n : NULL,
                               .datatypes = datatypes ? handles : NULL};
}

void mpishim_fortran_list(mpishim_result *code, argument list, const char *name, size_t width,
                          list_copy *copy) {
    copy->numbers = NULL;
    copy->length = 0;
    if (is_usable(code, list, name) && !holds_integers(list))
        mpishim_fortran_refuse(code, MPISHIM_ERR_ARGUMENT, "%s must be integers of 4 or 8 bytes",
                               name);
    if (*code != MPISHIM_OK)
        return;
    size_t length = (size_t)extent_of(list, 0);
    if (!reserve(copy, length, sizeof(int64_t)))
        mpishim_fortran_refuse(code, MPISHIM_ERR_NO_MEMORY, "no memory for %zu %s", length, name);
    for (size_t i = 0; copy->numbers && i < length; i++) {
        if (width == sizeof(int32_t))
            ((int32_t *)copy->numbers)[i] = narrow(code, integer_at(list, i), name);
        else
            ((int64_t *)copy->numbers)[i] = integer_at(list, i);
    }
}
