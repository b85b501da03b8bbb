"""Operations: housekeeping, outages, integrity checks, and account merges and deletion."""
