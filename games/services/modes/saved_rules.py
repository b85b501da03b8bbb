"""Saving house rules under a name. Names that differ only in case count as the same."""

from itertools import count
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.models.saved_rules import LONGEST_NAME, MOST_SAVED, SavedRules
from games.rules import Rules
from games.services.core.errors import RefusedError


@transaction.atomic
def save(*, owner: User, name: str, rules: Rules) -> SavedRules:
    """Save the rules, in place of any that the owner has under this name."""
    own = _locked_by_name(owner)
    saved = own.get(name.casefold(), SavedRules(owner=owner))
    if saved.pk is None and len(own) >= MOST_SAVED:
        raise RefusedError("saved_rules_full", most=MOST_SAVED)
    saved.name, saved.house_rules, saved.changed_at = name, rules.to_dict(), timezone.now()
    saved.save()
    return saved


@transaction.atomic
def rename(*, owner: User, saved_id: int, name: str) -> None:
    namesake = _locked_by_name(owner).get(name.casefold())
    if namesake and namesake.pk != saved_id:
        raise RefusedError("saved_rules_name_taken", name=namesake.name)
    owner.saved_rules.filter(pk=saved_id).update(name=name, changed_at=timezone.now())


def export(owner: User) -> list[dict[str, Any]]:
    return [
        {"name": each.name, "rules": each.house_rules, "changed": each.changed_at}
        for each in owner.saved_rules.order_by("pk")
    ]


@transaction.atomic
def merge_guest(guest: User, user: User) -> None:
    """Move a guest's saved rules to their account, even past its limit. Number clashing names."""
    own = _locked_by_name(user)
    for saved in guest.saved_rules.order_by("pk"):
        name, numbers = saved.name, count(2)
        while (namesake := own.get(name.casefold())) and namesake.rules != saved.rules:
            suffix = f" {next(numbers)}"
            name = saved.name[: LONGEST_NAME - len(suffix)] + suffix
        if namesake is None:
            saved.owner, saved.name = user, name
            saved.save()
            own[name.casefold()] = saved


def _locked_by_name(owner: User) -> dict[str, SavedRules]:
    User.objects.select_for_update(no_key=True).get(pk=owner.pk)  # Two saves could pass the limit.
    return {each.name.casefold(): each for each in owner.saved_rules.all()}
