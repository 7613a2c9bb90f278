/* Tells an error handler of a refusal. */
#ifndef HANDLERS_H
#define HANDLERS_H

#include "call.h"

COLD void raise_refusal(const call *call);

#endif
