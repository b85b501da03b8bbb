"""The forms that set a game's rules."""

from .base import RulesForm
from .labels import MOON_LABELS
from .tables import NewGameForm, RoomForm, SoloGameForm

__all__ = ["MOON_LABELS", "NewGameForm", "RoomForm", "RulesForm", "SoloGameForm"]
