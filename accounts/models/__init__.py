from .admission import Admission, Invitation, in_two_weeks, invitation_token
from .api_tokens import ApiToken
from .device_links import DeviceLink
from .outbox import OutgoingMail
from .push import PushDevice, PushKey
from .users import NAME_TAKEN, EmailState, User, UserManager, face_choices

__all__ = [
    "NAME_TAKEN",
    "Admission",
    "ApiToken",
    "DeviceLink",
    "EmailState",
    "Invitation",
    "OutgoingMail",
    "PushDevice",
    "PushKey",
    "User",
    "UserManager",
    "face_choices",
    "in_two_weeks",
    "invitation_token",
]
