/* What is kept for a request until it is freed.

   MPI may give a freed request's value to another thread at once. So a call that can free a request
   first takes its entries out of the table, and puts them back if the request is still there. */
#ifndef REQUESTS_H
#define REQUESTS_H

#include "call.h"

/* The number of entries, so that most programs never take the lock. */
extern size_t kept_entries;

/* Moves the call's arrays to the request that it made, since MPI may read them until the end. */
void keep_arrays(call *call, const MPI_Request *request);
void claim_entries(call *call, const MPI_Request *requests, int count);
void settle_entries(call *call);

/* Notes on persistent requests, for the functions that stand in for those which the MPI lacks. A
   note is forgotten by MPI_Request_free. It is false if there is no memory. */
bool add_note(MPI_Request request, void *note);
bool find_note(MPI_Request request, void **note);
void *take_note(MPI_Request request);

#endif
