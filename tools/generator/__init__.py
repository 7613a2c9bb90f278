"""Makes each language's form of what spec/ declares."""
