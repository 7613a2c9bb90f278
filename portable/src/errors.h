/* Error codes.

   The standard's predefined codes end at 16383, and MPICH's are far larger. So a code that is more
   than its class gets a slot in a ring, and becomes 64 * slot + class. The class is always right.
   The text is the class's once the ring has gone round. */
#ifndef ERRORS_H
#define ERRORS_H

#include "binding.h"

int error_to_native(int code);
COLD int error_from_native(int code);
/* For a code that the program added, or MPI_LASTUSEDCODE. */
int added_code_from_native(int code);

/* The class of a predefined code, or -1 for any other. */
int predefined_class(int code);

/* A code of this class whose text is the sentence. */
int new_error(int class, const char *sentence);
/* Copies the text of such a code, and is false for any other. */
bool sentence_of(int code, char text[MPI_MAX_ERROR_STRING]);
/* A code of the running MPI that has the same text, for its error handlers. */
int carrier_of(int code);

#endif
