"""The puzzle page. It shows a solution only when its URL has a submitted answer, signed."""

from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext

from accounts.models import User
from accounts.services.guests import GuestRefusedError, player_for
from games import rules
from games.bots.puzzles.mistakes import OwnMistake
from games.bots.puzzles.puzzle import PublicPuzzle, Puzzle, Theme
from games.models.puzzles import PuzzleSkill
from games.services.puzzles import own_mistakes, puzzles
from games.views.common import form_page
from games.words.saying import explain

from .context import ANY_GAME, OWN, THEMES, question, solution

_SIGNER = signing.Signer(salt="puzzle-answer")


@form_page
def page(request: HttpRequest) -> HttpResponse:
    theme = (request.POST or request.GET).get("theme", "").strip().lower()
    theme = theme if theme in THEMES else ""
    if request.method == "POST":
        return _submit_answer(request, theme)
    player_id = request.user.pk
    answered, written, change = _read_signed(request.GET.get("answer", ""))
    key = answered or request.GET.get("puzzle") or _next_key(player_id, theme)
    context: dict[str, Any] = {
        "theme": theme,
        "themes": THEMES,
        "skill": PuzzleSkill.objects.filter(player_id=player_id or 0, answered__gt=0).first(),
    }
    if key is None:
        return render(request, "puzzles/none_left.html", context)
    if (puzzle := _find(player_id, key)) is None:
        messages.info(request, gettext("That puzzle is not here, so this is another."))
        return _redirect(theme)
    context |= solution(puzzle, rules.parse_cards(written), change) if written else question(puzzle)
    return render(request, "puzzles/page.html", context)


def _submit_answer(request: HttpRequest, theme: str) -> HttpResponse:
    puzzle = _find(request.user.pk, request.POST.get("puzzle", ""))
    if puzzle is None:
        return _redirect(theme)
    answer: rules.Cards = ()
    if written := request.POST.get("cards", "")[:40]:
        try:
            answer = puzzle.read_answer(rules.parse_cards(written.upper()))
        except rules.HeartsError as error:
            messages.error(request, explain(error))
            return _redirect(theme, puzzle=puzzle.key)
    player = _player(request)
    change = _record(player, puzzle, answer) if player and "seen" not in request.POST else None
    if answer:
        signed = _SIGNER.sign_object([puzzle.key, rules.format_cards(answer), change])
        return _redirect(theme, answer=signed)
    if player:
        return _redirect(theme)
    following = puzzles.key_after(puzzle.key, _public_theme(theme), any_game=theme == ANY_GAME)
    return _redirect(theme, puzzle=following)


def _record(player: User, puzzle: Puzzle, answer: rules.Cards) -> int | None:
    """Record an answer. Returns the change in the player's rating, if this answer was rated."""
    if isinstance(puzzle, OwnMistake):
        own_mistakes.record_answer(player=player, puzzle=puzzle, solved=answer in puzzle.right)
        return None
    assert isinstance(puzzle, PublicPuzzle)
    attempt = puzzles.record_answer(player=player, puzzle=puzzle, answer=answer)
    if attempt.before is None or attempt.after is None:
        return None
    return attempt.after - attempt.before if attempt.answer == rules.format_cards(answer) else None


def _player(request: HttpRequest) -> User | None:
    """Return the request's player, creating a guest if needed. None if guests are refused."""
    with suppress(GuestRefusedError):
        return player_for(request)
    return None


def _next_key(player_id: int | None, theme: str) -> str | None:
    if theme == OWN:
        return own_mistakes.next_key(player_id)
    own = None if theme else own_mistakes.next_key(player_id, among_others=True)
    return own or puzzles.next_key(player_id, _public_theme(theme), any_game=theme == ANY_GAME)


def _public_theme(theme: str) -> Theme | None:
    return Theme(theme) if theme not in ("", OWN, ANY_GAME) else None


def _find(player_id: int | None, key: str) -> Puzzle | None:
    return puzzles.find(key) or own_mistakes.find(player_id, key)


def _read_signed(token: str) -> tuple[str, str, int | None]:
    with suppress(signing.BadSignature):
        key, written, change = _SIGNER.unsign_object(token)
        return key, written, change
    return "", "", None


def _redirect(theme: str, **query: str) -> HttpResponse:
    return redirect(reverse("puzzles", query=({"theme": theme} if theme else {}) | query))
