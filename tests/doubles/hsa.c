/* A double of libhsa-runtime64.so.1, which tells whether anything has initialised ROCm. */
#include <stdint.h>

static int initialized;

int hsa_init(void) {
    initialized = 1;
    return 0;
}

int hsa_system_get_info(int attribute, void *value) {
    enum { VERSION_MAJOR = 0, INVALID_ARGUMENT = 0x1001, NOT_INITIALIZED = 0x100B };
    if (!initialized) {
        return NOT_INITIALIZED;
    }
    if (attribute != VERSION_MAJOR) {
        return INVALID_ARGUMENT;
    }
    *(uint16_t *)value = 1;
    return 0;
}
