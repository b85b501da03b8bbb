"""Database helpers: leases, cached SQL, and the one use of a private part of Django."""
