#include "arrays.h"

#include "device.h"

enum { GUARD = 0xa5, PLACEMENTS = 6, SMALL_COUNTS = 10, LONG_RUN = 1024 };

static array live[96];
static size_t live_count;

int next_scenario(scenario *s, int every_type) {
    static const int64_t doubles[] = {6, LARGE_COUNT, 10007};
    const char *setting = getenv("SCENARIO_STEP");
    const int step = setting ? atoi(setting) : 1;
    int position = s->position, shape = position / PLACEMENTS;
    free_arrays();
    s->turn++;
    s->layout = position % PLACEMENTS / 2;
    s->on_device = position % 2;
    if (shape < (int)LENGTH(doubles)) {
        s->type = element_of(MPISHIM_ELEMENT_FLOAT64);
        s->count = doubles[shape];
        s->position += 1 + step / PLACEMENTS;
    } else if (every_type && (shape -= LENGTH(doubles)) < ELEMENT_COUNT * SMALL_COUNTS) {
        s->type = &elements[shape / SMALL_COUNTS];
        s->count = shape % SMALL_COUNTS;
        s->position += step;
    } else {
        CONTEXT("%s", "");
        return 0;
    }
    CONTEXT("%s", scenario_name(*s));
    return 1;
}

const char *scenario_name(scenario s) {
    static const char *const layouts[] = {"dense", "in padded rows", "transposed backwards"};
    static char name[128];
    snprintf(name, sizeof name, "%lld %s, %s, on the %s", (long long)s.count, s.type->name,
             layouts[s.layout], s.on_device ? "device" : "host");
    return name;
}

scenario with_count(scenario s, int64_t count) {
    s.count = count;
    return s;
}

scenario on_host_dense(scenario s) {
    s.layout = DENSE;
    s.on_device = 0;
    return s;
}

static int64_t row_length(int64_t count) {
    static const int64_t lengths[] = {LONG_RUN, 3, 2};
    for (size_t i = 0; i < LENGTH(lengths); i++) {
        if (count > lengths[i] && count % lengths[i] == 0) {
            return lengths[i];
        }
    }
    return 1;
}

static void lay_out(array *a) {
    int64_t size = a->of.type->size, run = row_length(a->of.count), rows = a->of.count / run;
    a->shape[0] = rows;
    a->shape[1] = run;
    if (a->of.layout == TRANSPOSED_BACKWARDS) {
        a->strides[0] = -size;
        a->strides[1] = (rows + 1) * size;
        a->origin = rows * size;
        a->nbytes = (run * (rows + 1) + 1) * size;
    } else {
        a->strides[0] = (run + (a->of.layout == PADDED_ROWS)) * size;
        a->strides[1] = size;
        a->origin = size;
        a->nbytes = rows * a->strides[0] + 2 * size;
    }
}

static int64_t offset(const array *a, int64_t index) {
    CHECK(0 <= index && index < a->of.count);
    int64_t row = (uint32_t)index / (uint32_t)a->shape[1], column = index - row * a->shape[1];
    return a->origin + row * a->strides[0] + column * a->strides[1];
}

static array *create(void *memory, scenario s, int seed) {
    CHECK(live_count < LENGTH(live));
    array *a = &live[live_count++];
    *a = (array){.of = s, .borrowed = memory != NULL};
    lay_out(a);
    a->actual = memory ? memory : malloc(a->nbytes);
    a->expected = malloc(a->nbytes);
    CHECK(a->actual && a->expected);
    memset(a->expected, GUARD, a->nbytes);
    fill(a, seed);
    a->device = s.on_device ? device_attach(a->actual, a->nbytes) : NULL;
    char *base = s.on_device ? a->device : a->actual;
    CHECK_OK(mpishim_buffer_strided(base + a->origin, s.type->id, 2, a->shape, a->strides, 0,
                                    &a->buffer));
    CHECK(s.count == 0 || (a->buffer.memory == MPISHIM_MEMORY_DEVICE) == s.on_device);
    return a;
}

array *new_array(scenario s, int seed) {
    return create(NULL, s, seed);
}

array *new_array_in(void *memory, scenario s, int seed) {
    return create(memory, on_host_dense(s), seed);
}

void free_arrays(void) {
    while (live_count > 0) {
        array *a = &live[--live_count];
        if (a->device) {
            device_detach(a->device);
        }
        if (!a->borrowed) {
            free(a->actual);
        }
        free(a->expected);
    }
}

void fill(array *a, int seed) {
    expect_all(a, seed);
    memcpy(a->actual, a->expected, a->nbytes);
}

void set_number(array *a, int64_t index, number value) {
    expect_number(a, index, value);
    element_encode(a->of.type, value, a->actual + offset(a, index));
}

void expect_run(array *a, int64_t first, int64_t count, int seed, int64_t from) {
    for (int64_t i = 0; i < count; i++) {
        element_pattern(a->of.type, seed, from + i, a->expected + offset(a, first + i));
    }
}

void expect_all(array *a, int seed) {
    expect_run(a, 0, a->of.count, seed, 0);
}

void expect_number(array *a, int64_t index, number value) {
    element_encode(a->of.type, value, a->expected + offset(a, index));
}

static const char *difference(array *a) {
    static char fault[256];
    for (int64_t i = 0; a->of.type->encoding == EXTENDED && i < a->of.count; i++) {
        element_clear_padding(a->of.type, a->actual + offset(a, i));
        element_clear_padding(a->of.type, a->expected + offset(a, i));
    }
    if (memcmp(a->actual, a->expected, a->nbytes) == 0) {
        return NULL;
    }
    int64_t at = 0;
    while (a->actual[at] == a->expected[at]) {
        at++;
    }
    snprintf(fault, sizeof fault, "array %d (%s) has 0x%02x, not 0x%02x, at byte %lld",
             (int)(a - live), scenario_name(a->of), a->actual[at], a->expected[at],
             (long long)(at - a->origin));
    return fault;
}

const char *array_fault(array *a) {
    const char *fault = a ? difference(a) : NULL;
    for (size_t i = 0; !a && !fault && i < live_count; i++) {
        fault = difference(&live[i]);
    }
    return fault;
}
