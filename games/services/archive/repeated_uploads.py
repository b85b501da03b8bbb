"""Hides duplicate uploads, which arise when a guest signs in to an account with the same game.

A duplicate is not deleted, because its link may have been shared, or be the page that its owner
returns to after signing in. Its `deals_from` is set to the original, which hides it from lists.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from django.db import transaction
from django.db.models import Q

from games.models import Game, Round
from games.models.policy import kinds_that_are
from games.services.core.reading import game_record

from .uploads import begins_with, uploads_of


def unlist_after_merge(*, guest_id: int, user_id: int) -> None:
    """After the commit, hide the uploaded games that a guest and their account both have.

    Call it before the guest's games are moved to the account.
    """
    pairs = [*_same_first_deal(guest_id, user_id), *_same_first_deal(user_id, guest_id)]
    if pairs:
        transaction.on_commit(partial(_unlist, pairs), robust=True)


def _same_first_deal(uploader_id: int, other_id: int) -> Iterator[tuple[int, int]]:
    """Yield (upload id, game id) where one user's upload and the other's game start alike."""
    first_rounds = Round.objects.filter(number=1)
    uploaded = defaultdict(list)
    own = first_rounds.filter(game__in=uploads_of(uploader_id).order_by())
    for hands, key in own.values_list("hands", "game"):
        uploaded[hands].append(key)
    if not uploaded:
        return
    played = Game.objects.filter(participants__player=other_id)
    theirs = Q(game__in=played.exclude(kind__in=kinds_that_are("copied")))
    theirs |= Q(game__in=uploads_of(other_id).order_by())
    alike = first_rounds.filter(theirs, hands__in=own.values("hands"))
    for hands, original in alike.values_list("hands", "game"):
        yield from ((key, original) for key in uploaded[hands])


def _unlist(pairs: list[tuple[int, int]]) -> None:
    unlisted: set[int] = set()
    for key, original in pairs:
        if unlisted & {key, original}:
            continue
        games = Game.objects.in_bulk([key, original])
        if len(games) == 2 and begins_with(game_record(games[original]), game_record(games[key])):
            copies = Q(pk=key) | Q(deals_from=key, kind__in=kinds_that_are("uploaded"))
            Game.objects.filter(copies).update(deals_from=original)
            unlisted.add(key)
