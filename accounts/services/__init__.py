"""Sign-in, guests, access, moderation and deletion."""
