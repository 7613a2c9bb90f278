/* Reads the lists of counts, displacements and ranks. */
#include "descriptors.h"

#include <stdlib.h>

static const void *element_at(argument list, size_t index) {
    return (const char *)list->base_addr + (ptrdiff_t)index * list->dim[0].sm;
}

void *mpishim_fortran_blocks(mpishim_result *code, const char *side, argument counts,
                             argument displacements, argument datatypes, mpishim_blocks *blocks) {
    if (!counts || !mpishim_fortran_is_usable(code, counts, "a list of counts") ||
        (displacements &&
         !mpishim_fortran_is_usable(code, displacements, "a list of displacements")) ||
        (datatypes && !mpishim_fortran_is_usable(code, datatypes, "a list of datatypes")))
        return NULL;
    int64_t length = mpishim_fortran_extent(counts, 0);
    int64_t other = displacements ? mpishim_fortran_extent(displacements, 0) : length;
    bool blames_datatypes = datatypes && other == length;
    if (blames_datatypes)
        other = mpishim_fortran_extent(datatypes, 0);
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
        return NULL;

    size_t n = (size_t)length;
    int64_t *numbers = malloc((n + 1) * (2 * sizeof(int64_t) + sizeof(mpishim_handle)));
    if (!numbers) {
        mpishim_fortran_refuse(code, MPISHIM_ERR_NO_MEMORY, "no memory for %zu counts", n);
        return NULL;
    }
    mpishim_handle *handles = (mpishim_handle *)(numbers + 2 * n);
    for (size_t i = 0; i < n; i++) {
        numbers[i] = load_integer(counts, element_at(counts, i));
        if (displacements)
            numbers[n + i] = load_integer(displacements, element_at(displacements, i));
        if (datatypes)
            handles[i] = *(const mpishim_handle *)element_at(datatypes, i);
    }
    *blocks = (mpishim_blocks){.length = n,
                               .counts = numbers,
                               .displacements = displacements ? numbers + n : NULL,
                               .datatypes = datatypes ? handles : NULL};
    return numbers;
}

void *mpishim_fortran_list(mpishim_result *code, argument list, const char *name, size_t width,
                           size_t *length) {
    if (mpishim_fortran_is_usable(code, list, name) && !holds_integers(list))
        mpishim_fortran_refuse(code, MPISHIM_ERR_ARGUMENT, "%s must be integers of 4 or 8 bytes",
                               name);
    if (*code != MPISHIM_OK)
        return NULL;
    *length = (size_t)mpishim_fortran_extent(list, 0);
    void *numbers = malloc((*length + 1) * width);
    if (!numbers)
        mpishim_fortran_refuse(code, MPISHIM_ERR_NO_MEMORY, "no memory for %zu %s", *length, name);
    for (size_t i = 0; numbers && i < *length; i++) {
        int64_t number = load_integer(list, element_at(list, i));
        if (width == sizeof(int32_t))
            ((int32_t *)numbers)[i] = narrow(code, number, name);
        else
            ((int64_t *)numbers)[i] = number;
    }
    return numbers;
}
