"""The friends page, friend links, invitations to a table, and the choice of an avatar."""
