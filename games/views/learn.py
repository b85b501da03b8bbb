"""The pages that teach the game. The words are in templates/learn/; the example hands are here."""

from dataclasses import dataclass

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import path
from django.views.generic import TemplateView

from games.models import Game
from games.presenters import presenter_for
from games.rules import NAMED_GAMES, SEAT_COUNTS, Board, Rules, Suit, format_cards, parse_cards
from games.views.common import read_only_page
from games.views.review import weaknesses
from games.words import named_games


@dataclass(frozen=True)
class Example:
    """An example hand for the tips page, with the advised card or pass."""

    hand: str
    advice: str
    plays: str = ""

    @property
    def board(self) -> Board:
        return Board.replay(Rules(), opener=0, plays=tuple(parse_cards(self.plays)))

    @property
    def trick(self) -> str:
        return format_cards(self.board.trick.cards)

    @property
    def hearts_gone(self) -> str:
        return format_cards(sorted(card for card in self.board.plays if card.suit is Suit.HEARTS))


EXAMPLES = {
    "danger": Example("3C 6C 9C JC 4D 7D TD 5S QS AS 2H 6H AH", advice="QS AS AH"),
    "void": Example("3C 5C 8C TC JD KD 3S 4S 7S 9S 3H 5H KH", advice="JD KD KH"),
    "duck": Example(
        "8C JC 3D 6D QD 2S 6S 8S 4H 9H KH",
        advice="9H",
        plays="2C 9C KC 5C 4C 7C 3C 6H 5H TH 2H",
    ),
    "flush": Example("4C 8C 5D 9D KD 3S 6S 9S JS 2H 7H TH", advice="JS", plays="2C 9C AC 5C"),
    "count": Example(
        "TC QC 8D JD AD 7S KS 5H KH",
        advice="5H",
        plays="2C 9C KC 5C 4C 7C 3C 6H 3H TH 2H 9H 4H JH 8H QH",
    ),
    "moon": Example(
        "2D 5D 8D TD 3S 6S 9S 3H QH",
        advice="QH",
        plays="2C 9C AC 5C KC 7C 3C QS QC 8C 4C 6H AH 2H 4H 5H JH 7H 8H",
    ),
}

# A table's rules show as many of these cards as it has seats.
TRICKS = {
    "taken": "7D JD AS 4D 9D 5D",
    "breaking": "6C TC 8H 4C 9C 5C",
    "painting": "KS 2H QS 9S 4S 6S",
}


def _taught(rules: Rules) -> dict[str, object]:
    tricks = {name: " ".join(cards.split()[: rules.seats]) for name, cards in TRICKS.items()}
    return {"rules": rules, "presenter": presenter_for(rules), "tricks": tricks}


NAMED = [(game, named_games.NAMES[game], named_games.LINES[game]) for game in NAMED_GAMES]
USUAL = {
    "named_games": NAMED,
    **_taught(Rules()),
    "both_games": True,
    "table_sizes": [Rules(seats=count) for count in SEAT_COUNTS],
}


@read_only_page
def rules_fragment(request: HttpRequest) -> HttpResponse:
    """Render the rules for a dialog. With `?game=ID`, only that game's rules are explained."""
    if not (token := request.GET.get("game")):
        return render(request, "learn/fragment.html", USUAL)
    game = get_object_or_404(Game, token=token.replace("\0", ""))
    context = {"game": game, **_taught(game.rules)}
    return render(request, "learn/fragment.html", context)


@read_only_page
def named_game(request: HttpRequest, game: str) -> HttpResponse:
    if (rules := NAMED_GAMES.get(game)) is None:
        raise Http404("There is no such game")
    context = {"game": game, "named_games": NAMED, "intro": named_games.INTROS[game]}
    return render(request, "learn/named_game.html", context | _taught(rules))


page = TemplateView.as_view

urlpatterns = [
    path("", page(template_name="learn/rules.html", extra_context=USUAL), name="learn"),
    path("games/<slug:game>/", named_game, name="learn_game"),
    path("rules/", rules_fragment, name="learn_rules_fragment"),
    path(
        "tips/",
        page(template_name="learn/tips.html", extra_context={"examples": EXAMPLES}),
        name="learn_tips",
    ),
    path("work-on/", weaknesses.page, name="weaknesses"),
    path("history/", page(template_name="learn/history.html"), name="learn_history"),
    path("faq/", page(template_name="learn/faq.html"), name="learn_faq"),
]
