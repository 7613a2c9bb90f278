/* A registered device whose memory faults when the host touches it. */
#ifndef MPISHIM_TESTS_DEVICE_H
#define MPISHIM_TESTS_DEVICE_H

#include <stddef.h>

/* Returns a device address whose contents are kept in `backing`. */
void *device_attach(void *backing, size_t nbytes);
void device_detach(void *address);

/* How many copies to or from the device there have been. */
extern long device_copies;

#endif
