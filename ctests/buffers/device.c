#define _DEFAULT_SOURCE
#include "device.h"

#include <sys/mman.h>

#include "suite.h"

enum { SLOTS = 128, SLOT_BYTES = 1 << 23 };

long device_copies;

static char *space;
static struct slot {
    char *backing;
    size_t nbytes;
} slots[SLOTS];

static struct slot *slot_of(const void *address) {
    size_t index = ((uintptr_t)address - (uintptr_t)space) / SLOT_BYTES;
    return index < SLOTS && slots[index].backing ? &slots[index] : NULL;
}

static char *contents(const void *address, size_t nbytes) {
    const struct slot *slot = slot_of(address);
    size_t offset = (size_t)((const char *)address - space) % SLOT_BYTES;
    CHECK(slot != NULL && offset + nbytes <= slot->nbytes);
    device_copies++;
    return slot->backing + offset;
}

static int32_t locate(void *context, const void *address, void **base, size_t *nbytes) {
    CHECK(context == slots);
    const struct slot *slot = slot_of(address);
    if (slot) {
        *base = space + (slot - slots) * SLOT_BYTES;
        *nbytes = slot->nbytes;
    }
    return slot != NULL;
}

static int32_t to_host(void *context, void *host, const void *device, size_t nbytes, void *stream) {
    CHECK(context == slots && stream == NULL);
    memcpy(host, contents(device, nbytes), nbytes);
    return 0;
}

static int32_t to_device(void *context, void *device, const void *host, size_t nbytes,
                         void *stream) {
    CHECK(context == slots && stream == NULL);
    memcpy(contents(device, nbytes), host, nbytes);
    return 0;
}

static int32_t synchronize(void *context, void *stream) {
    CHECK(context == slots && stream == NULL);
    return 0;
}

void *device_attach(void *backing, size_t nbytes) {
    if (!space) {
        space =
            mmap(NULL, (size_t)SLOTS * SLOT_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        CHECK(space != MAP_FAILED);
        mpishim_device_callbacks callbacks = {
            sizeof callbacks, slots, locate, to_host, to_device, synchronize,
        };
        mpishim_device device;
        CHECK_OK(mpishim_device_register(&callbacks, &device));
    }
    CHECK(nbytes <= SLOT_BYTES);
    for (size_t i = 0; i < SLOTS; i++) {
        if (!slots[i].backing) {
            slots[i] = (struct slot){backing, nbytes};
            return space + i * SLOT_BYTES;
        }
    }
    FAIL("the test device is full");
}

void device_detach(void *address) {
    slot_of(address)->backing = NULL;
}
