"""Language-independent messages, as a code and its parameters."""
