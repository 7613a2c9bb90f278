/* Integers whose special values differ between ABIs. */
#ifndef CODES_H
#define CODES_H

#include "binding.h"

/* The constant of this role that has the value, or CONSTANTS. */
constant standard_constant(role role, native value);
constant native_constant(role role, native value);

/* UNSET for a constant that the MPI lacks, or for bits that are no mode. */
native code_to_native(role role, native value);
int code_from_native(role role, native value);

#endif
