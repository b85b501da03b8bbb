"""Signal receivers that update games when a guest is merged or a player is renamed."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Q

from accounts.models import User
from games.models import Block, ChatMessage, Club, EndReason, Game, Participant, WaitlistEntry
from games.models.tables.chat import Mute
from games.services.archive.repeated_uploads import unlist_after_merge
from games.services.core.editing import edit_table
from games.services.core.refreshing import is_in_use, refresh, refresh_tables, tables_of, tokens_of
from games.services.core.relations import remove_from_waitlist
from games.services.core.table import Draft
from games.services.modes import saved_rules
from games.services.modes.claims import move_seat, seat_to_take_back
from games.services.play.attendance import drop_claim
from games.services.play.naming import NameTakenError, ensure_unique_name, neighbours_of
from games.services.play.seating import vacate


def merge_guest(guest: User, user: User, **_: Any) -> None:
    """Move a guest's games, chat, blocks, score pads and saved rules to their account."""
    pairs = Q(player=guest) | Q(blocked=guest)
    blockers = Block.objects.filter(blocked=guest).values("player")
    touched = Game.objects.filter(
        Q(pk__in=tables_of(guest.pk))
        | Q(pk__in=Mute.objects.filter(muted=guest).values("game"))
        | (Q(seats__player__in=blockers) & is_in_use())
    )
    tokens = list(tokens_of(touched.distinct()))
    unlist_after_merge(guest_id=guest.pk, user_id=user.pk)
    ChatMessage.objects.filter(author=guest).update(author=user)
    _reassign_pairs(Block.objects.filter(pairs), "blocked", guest, user)
    _reassign_pairs(Mute.objects.filter(Q(player=guest) | Q(muted=guest)), "muted", guest, user)
    for token in tokens:
        with edit_table(token) as draft:
            _merge_claims(draft, guest, user)
            _merge_at_table(draft, guest, user)
    Game.objects.filter(host=guest).update(host=user)
    guest.pads.update(owner=user)
    saved_rules.merge_guest(guest, user)
    guest.uploads.update(owner=user)
    company = (each for each in neighbours_of(user) if each != guest)
    ensure_unique_name(user, company, may_refuse=False)
    refresh_tables(user)


def apply_rename(user: User, **_: Any) -> None:
    """Show a user's new name at their tables, or raise `ValidationError` if it clashes there."""
    clubs = Club.objects.filter(pk__in=user.memberships.values("club")).order_by("pk")
    list(clubs.select_for_update(no_key=True).values_list("pk"))
    refresh_tables(user)
    try:
        ensure_unique_name(user, neighbours_of(user))
    except NameTakenError as refusal:
        raise ValidationError(str(refusal), code="unique") from None


def _reassign_pairs(rows: Any, other: str, guest: User, user: User) -> None:
    """Replace the guest with the user in block or mute rows, dropping any between those two."""
    ends, moved = ("player_id", f"{other}_id"), list(rows)
    rows.delete()
    for row in moved:
        row.pk = None
        for end in ends:
            if getattr(row, end) == guest.pk:
                setattr(row, end, user.pk)
    apart = [row for row in moved if len({getattr(row, end) for end in ends}) == 2]
    rows.bulk_create(apart, ignore_conflicts=True)


def _merge_at_table(draft: Draft, guest: User, user: User) -> None:
    game, seat = draft.game, draft.seat_of(guest.pk)
    participants = Participant.objects.filter(game_id=game.pk)
    if seat or user.pk in game.barred:
        remove_from_waitlist(draft, user.pk)
    if draft.seat_of(user.pk) or draft.waitlisted(user.pk) or user.pk in game.barred:
        remove_from_waitlist(draft, guest.pk)
    WaitlistEntry.objects.filter(game_id=game.pk, player=guest).update(player=user)
    if draft.seat_of(user.pk) or participants.filter(player=user).exists():
        # The account has seen another hand of this game, so a computer takes the guest's.
        if seat and game.is_open:
            vacate(draft, seat, EndReason.MOVED)
        if seat:
            seat.player = None
        participants.filter(player=guest).delete()
    else:
        participants.filter(player=guest).update(player=user)
        if seat:
            private, seat.player = draft.private_of(seat), user
            draft.private = {**draft.private, user.pk: private}
            game.agreed = [user.pk if each == guest.pk else each for each in game.agreed]
    if game.host_id == guest.pk:
        game.host_id = user.pk
    if guest.pk in game.barred:
        game.barred = [*game.barred, user.pk]
    refresh(draft)


def _merge_claims(draft: Draft, guest: User, user: User) -> None:
    """Cancel a merged guest's seat claims, and give the account their right to retake a seat."""
    has_played = Participant.objects.filter(game_id=draft.game.pk, player=user).exists()
    for seat in draft.seats:
        if seat.claimant_id == guest.pk:
            drop_claim(seat)
        if seat.first_holder_id == guest.pk:
            seat.first_holder = None if has_played or draft.seat_of(user.pk) else user
    if (own := seat_to_take_back(draft, user.pk)) and (held := draft.seat_of(guest.pk)):
        if held is own:
            move_seat(draft, own, user)
        elif draft.game.started_at is None:
            own.first_holder = None
