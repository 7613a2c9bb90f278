#include "errors.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "codes.h"

enum { CLASSES = 64, SLOTS = (MPI_ERR_LASTCODE + 1) / CLASSES };
_Static_assert(MPI_ERR_ABI < CLASSES - 1, "MPI_ERR_LASTCODE must be no slot's code");

/* The shortest limit of any MPI. */
enum { NATIVE_ERROR_STRING = 256 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
/* Slot 0 is not used, as its codes are the classes. */
static struct {
    int code, native;
    char sentence[MPI_MAX_ERROR_STRING];
} ring[SLOTS];
static int newest;

/* The codes that a program adds come after MPI_ERR_LASTCODE, on both sides. */
static int shift(void) {
    return NATIVE(ERR_LASTCODE) < MPI_ERR_LASTCODE ? MPI_ERR_LASTCODE - (int)NATIVE(ERR_LASTCODE)
                                                   : 0;
}

int added_code_from_native(int code) {
    return code <= NATIVE(ERR_LASTCODE) ? MPI_ERR_LASTCODE : code + shift();
}

int predefined_class(int code) {
    return code >= 0 && code < MPI_ERR_LASTCODE && code % CLASSES <= MPI_ERR_ABI ? code % CLASSES
                                                                                 : -1;
}

static int class_to_native(int class) {
    native found = code_to_native(ROLE_error, class);
    return (int)(found == UNSET ? NATIVE(ERR_OTHER) : found);
}

static int record(int class, int native, const char *sentence) {
    pthread_mutex_lock(&lock);
    int slot = newest = newest % (SLOTS - 1) + 1;
    ring[slot].code = CLASSES * slot + class;
    ring[slot].native = native;
    snprintf(ring[slot].sentence, sizeof ring[slot].sentence, "%s", sentence);
    pthread_mutex_unlock(&lock);
    return CLASSES * slot + class;
}

int new_error(int class, const char *sentence) {
    return record(class, 0, sentence);
}

int error_to_native(int code) {
    int class = predefined_class(code);
    if (class < 0) {
        return code == MPI_ERR_LASTCODE  ? (int)NATIVE(ERR_LASTCODE)
               : code > MPI_ERR_LASTCODE ? code - shift()
               : code < 0                ? code
                                         : (int)NATIVE(ERR_UNKNOWN);
    }
    pthread_mutex_lock(&lock);
    int found = ring[code / CLASSES].code == code ? ring[code / CLASSES].native : 0;
    pthread_mutex_unlock(&lock);
    /* A code is not success, whatever its remainder. */
    return found ? found : class_to_native(code && !class ? MPI_ERR_UNKNOWN : class);
}

int error_from_native(int code) {
    constant known = native_constant(ROLE_error, code);
    if (known != CONSTANTS || code < 0) {
        return known != CONSTANTS ? standard_values[known] : code;
    }
    int found = 0;
    pthread_mutex_lock(&lock);
    for (int age = 0; age < SLOTS && !found; age++) {
        int slot = (newest + SLOTS - age) % SLOTS;
        found = ring[slot].native == code ? ring[slot].code : 0;
    }
    pthread_mutex_unlock(&lock);
    if (found) {
        return found;
    }
    /* Open MPI's predefined codes are all classes. */
    int class = code;
    if (mpi.abi != MPISHIM_ABI_OPEN_MPI) {
        ASK(Error_class, code, &class);
    }
    known = native_constant(ROLE_error, class);
    if (code > NATIVE(ERR_LASTCODE)) {
        return added_code_from_native(code);
    }
    bool is_known = known != CONSTANTS && standard_values[known] % MPI_ERR_LASTCODE != 0;
    return record(is_known ? standard_values[known] : MPI_ERR_OTHER, code, "");
}

bool sentence_of(int code, char text[MPI_MAX_ERROR_STRING]) {
    if (predefined_class(code) < 0) {
        return false;
    }
    pthread_mutex_lock(&lock);
    bool found = ring[code / CLASSES].code == code && ring[code / CLASSES].sentence[0];
    if (found) {
        strcpy(text, ring[code / CLASSES].sentence);
    }
    pthread_mutex_unlock(&lock);
    return found;
}

/* MPI never takes a code back, so there is one for each class, and its text is rewritten. A thread
   that finds another doing that gives the bare class: it cannot wait, as the other may need a lock
   that MPI holds on this one. */
int carrier_of(int code) {
    static bool is_in_use[CLASSES];
    static int carriers[CLASSES];
    int class = code % CLASSES, carrier = class_to_native(class);
    char text[MPI_MAX_ERROR_STRING] = "";
    sentence_of(code, text);
    text[NATIVE_ERROR_STRING - 1] = '\0';

    if (!__atomic_test_and_set(&is_in_use[class], __ATOMIC_ACQUIRE)) {
        if (!carriers[class]) {
            ASK(Add_error_code, carrier, &carriers[class]);
        }
        if (carriers[class] && !ASK(Add_error_string, carriers[class], text)) {
            carrier = carriers[class];
        }
        __atomic_clear(&is_in_use[class], __ATOMIC_RELEASE);
    }

    pthread_mutex_lock(&lock);
    if (ring[code / CLASSES].code == code) {
        ring[code / CLASSES].native = carrier;
    }
    pthread_mutex_unlock(&lock);
    return carrier;
}
