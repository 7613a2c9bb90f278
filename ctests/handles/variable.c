/* A library for shortcuts.c to load and unload. */
#include <stdint.h>

uint64_t variable;
