"""What happens to accounts, for apps that accounts knows nothing of."""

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

# Whatever was opened under a session must now close.
# Arguments: user_id, session_key (None means all of that user's sessions).
session_ended = Signal()

# The site has been made private, so whatever is open without an account must now close.
made_private = Signal()
