"""Django signals for account events, received by the apps that `accounts` may not import."""

from django.dispatch import Signal

# A guest signed in to an account, or as another guest by a device link.
# Sent inside the transaction that then deletes the guest.
# Arguments: guest, user.
guest_merged = Signal()

# A user's `name` has changed: a guest picked one or signed up, or staff changed it.
# Sent inside the transaction, so a receiver can refuse the name with a ValidationError.
# Arguments: user.
renamed = Signal()

# An account is being deleted. Sent inside the transaction, once its name is gone.
# Arguments: user.
deleting = Signal()

# A player has been suspended. Sent inside the transaction.
# Arguments: user.
suspended = Signal()

# A session has ended, so its sockets must close.
# Arguments: user_id, session_key (None means all of that user's sessions).
session_ended = Signal()

# The site has been made private, so the sockets of guests and visitors must close.
made_private = Signal()
