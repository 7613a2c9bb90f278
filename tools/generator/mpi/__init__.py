"""Reads MPI's functions and ABIs from spec/, and makes what follows from them."""
