/* Reads the lists of counts, displacements and ranks. */
#include "descriptors.h"

#include <string.h>

/* An array of rank 1. */
typedef struct {
    /* NULL if it is absent or refused. */
    const char *start;
    ptrdiff_t step;
    int64_t length;
    /* The bytes in an element, if that is an integer that we take; otherwise 0. */
    size_t width;
} array;

__attribute__((cold)) OUTLINE array checked_array(mpishim_result *code, argument given,
                                                  const char *name) {
    given = STANDARD(given);
    if (!given || !is_usable(code, given, name))
        return (array){0};
    return (array){given->base_addr, given->dim[0].sm, extent_of(given, 0),
                   holds_integers(given) ? given->elem_len : 0};
}

INLINE array array_of(mpishim_result *code, argument given, const char *name) {
#ifdef HAS_GFORTRANS_HEADER
    const own_descriptor *own = own_of(given);
    line it = USUALLY(own && own->rank == 1) ? row_of(given, own) : (line){0};
    if (USUALLY(it.count > 0)) {
        bool is_integer = USUALLY(own->category == INTEGERS) &&
                          (USUALLY(own->elem_len == 4) || own->elem_len == 8);
        return (array){own->base_addr, it.step, it.count, is_integer ? own->elem_len : 0};
    }
#endif
    return given ? checked_array(code, given, name) : (array){0};
}

INLINE const void *element_at(array list, size_t index) {
    return list.start + (ptrdiff_t)index * list.step;
}

INLINE int64_t integer_at(array list, size_t index) {
    const void *address = element_at(list, index);
    return USUALLY(list.width == 4) ? *(const int32_t *)address : *(const int64_t *)address;
}

/* Gives `copy` the memory for `length` items of `bytes` each. */
static inline bool reserve(list_copy *copy, size_t length, size_t bytes) {
    copy->numbers = USUALLY(length <= sizeof copy->room / bytes) ? copy->room
                    : length <= SIZE_MAX / bytes                 ? malloc(length * bytes)
                                                                 : NULL;
    copy->length = length;
    return copy->numbers;
}

INLINE void widen(array list, size_t length, int64_t *numbers) {
    for (size_t i = 0; i < length; i++)
        numbers[i] = integer_at(list, i);
}

/* A list that is absent fits any length. */
INLINE bool has_length(array list, int64_t length) {
    return !list.start || USUALLY(list.length == length);
}

__attribute__((cold)) OUTLINE void refuse_length(mpishim_result *code, const char *side,
                                                 int64_t length, const char *name, int64_t other) {
    mpishim_fortran_refuse(code, MPISHIM_ERR_COUNT,
                           "%scounts has %lld elements but %s%s has %lld; give each of them "
                           "one element for each rank",
                           side, (long long)length, side, name, (long long)other);
}

OUTLINE void general_blocks(mpishim_result *code, const char *side, argument given_counts,
                            argument given_displacements, argument given_datatypes, list_copy *copy,
                            mpishim_blocks *blocks) {
    copy->numbers = NULL;
    array counts = array_of(code, given_counts, "a list of counts");
    if (RARELY(!counts.start))
        return;
    array displacements = array_of(code, given_displacements, "a list of displacements");
    array datatypes = array_of(code, given_datatypes, "a list of datatypes");
    if (!counts.width || (displacements.start && !displacements.width))
        mpishim_fortran_refuse(code, MPISHIM_ERR_ARGUMENT,
                               "%scounts and %sdisplacements must be integers of 4 or 8 bytes",
                               side, side);
    else if (!has_length(displacements, counts.length))
        refuse_length(code, side, counts.length, "displacements", displacements.length);
    else if (!has_length(datatypes, counts.length))
        refuse_length(code, side, counts.length, "datatypes", datatypes.length);
    if (RARELY(*code != MPISHIM_OK))
        return;

    size_t n = (size_t)counts.length, pair = 2 * sizeof(int64_t);
    if (!(datatypes.start ? reserve(copy, n, pair + sizeof(mpishim_handle))
                          : reserve(copy, n, pair))) {
        mpishim_fortran_refuse(code, MPISHIM_ERR_NO_MEMORY, "no memory for %zu counts", n);
        return;
    }
    int64_t *numbers = copy->numbers;
    mpishim_handle *handles = (mpishim_handle *)(numbers + 2 * n);
    *blocks = (mpishim_blocks){.length = n,
                               .counts = numbers,
                               .displacements = displacements.start ? numbers + n : NULL,
                               .datatypes = datatypes.start ? handles : NULL};
    widen(counts, n, numbers);
    if (displacements.start)
        widen(displacements, n, numbers + n);
    for (size_t i = 0; datatypes.start && i < n; i++)
        handles[i] = *(const mpishim_handle *)element_at(datatypes, i);
}

/* The integers of a list, if they have 4 bytes, are adjacent, and are few enough for two lists to
 * fit the room of a copy. The length is 0 for any other. */
typedef struct {
    const int32_t *numbers;
    size_t length;
} plain_list;

INLINE plain_list plain_list_of(argument given) {
#ifdef HAS_GFORTRANS_HEADER
    const own_descriptor *own = own_of(given);
    if (USUALLY(own) && USUALLY(own->rank == 1 && own->category == INTEGERS) &&
        USUALLY(own->elem_len == 4)) {
        line it = row_of(given, own);
        if (USUALLY(it.step == 4) && USUALLY(it.count <= LIST_ROOM / 2))
            return (plain_list){own->base_addr, (size_t)it.count};
    }
#endif
    (void)given;
    return (plain_list){0};
}

INLINE const int64_t *widened(plain_list list, int64_t *numbers) {
    for (size_t i = 0; i < list.length; i++)
        numbers[i] = list.numbers[i];
    return numbers;
}

void mpishim_fortran_blocks(mpishim_result *code, const char *side, argument counts,
                            argument displacements, argument datatypes, list_copy *copy,
                            mpishim_blocks *blocks) {
    plain_list first = plain_list_of(datatypes ? NULL : counts);
    plain_list second = plain_list_of(first.length ? displacements : NULL);
    if (RARELY(!first.length) || (displacements && RARELY(second.length != first.length))) {
        general_blocks(code, side, counts, displacements, datatypes, copy, blocks);
        return;
    }
    copy->numbers = copy->room;
    copy->length = first.length;
    *blocks = (mpishim_blocks){
        .length = first.length,
        .counts = widened(first, copy->room),
        .displacements = displacements ? widened(second, copy->room + first.length) : NULL};
}

OUTLINE void general_list(mpishim_result *code, argument given, const char *name, size_t width,
                          list_copy *copy) {
    copy->numbers = NULL;
    copy->length = 0;
    array list = array_of(code, given, name);
    if (!list.start)
        mpishim_fortran_refuse_unallocated(code, name);
    else if (!list.width)
        mpishim_fortran_refuse(code, MPISHIM_ERR_ARGUMENT, "%s must be integers of 4 or 8 bytes",
                               name);
    if (*code != MPISHIM_OK)
        return;
    size_t length = (size_t)list.length;
    if (!reserve(copy, length, sizeof(int64_t)))
        mpishim_fortran_refuse(code, MPISHIM_ERR_NO_MEMORY, "no memory for %zu %s", length, name);
    for (size_t i = 0; copy->numbers && i < length; i++) {
        if (width == sizeof(int32_t))
            ((int32_t *)copy->numbers)[i] = narrow(code, integer_at(list, i), name);
        else
            ((int64_t *)copy->numbers)[i] = integer_at(list, i);
    }
}

void mpishim_fortran_list(mpishim_result *code, argument given, const char *name, size_t width,
                          list_copy *copy) {
    plain_list list = plain_list_of(given);
    if (RARELY(!list.length)) {
        general_list(code, given, name, width, copy);
        return;
    }
    copy->numbers = copy->room;
    copy->length = list.length;
    if (width == sizeof(int64_t))
        widened(list, copy->room);
    else
        memcpy(copy->room, list.numbers, list.length * sizeof(int32_t));
}
