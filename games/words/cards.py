"""The names of cards, ranks and suits."""

from django.utils.translation import gettext, ngettext, pgettext_lazy

from games.rules import Card, Direction, Suit

from .numbers import number

_COURTS = {
    11: pgettext_lazy("rank", "jack"),
    12: pgettext_lazy("rank", "queen"),
    13: pgettext_lazy("rank", "king"),
    14: pgettext_lazy("rank", "ace"),
}
_ONE = {
    Suit.CLUBS: pgettext_lazy("one card of a suit", "club"),
    Suit.DIAMONDS: pgettext_lazy("one card of a suit", "diamond"),
    Suit.HEARTS: pgettext_lazy("one card of a suit", "heart"),
    Suit.SPADES: pgettext_lazy("one card of a suit", "spade"),
}
_ALL = {
    Suit.CLUBS: pgettext_lazy("suit", "clubs"),
    Suit.DIAMONDS: pgettext_lazy("suit", "diamonds"),
    Suit.HEARTS: pgettext_lazy("suit", "hearts"),
    Suit.SPADES: pgettext_lazy("suit", "spades"),
}
_LETTERS = {
    # Translators: the letter in a card's corner: the English one, or one of B, C, D, F, H, R, V.
    11: pgettext_lazy("letter on the jack", "J"),
    12: pgettext_lazy("letter on the queen", "Q"),
    13: pgettext_lazy("letter on the king", "K"),
    14: pgettext_lazy("letter on the ace", "A"),
}
_CARD_IN_A_SENTENCE = {
    # Translators: English sentences have "the" before a card's placeholder. If your article varies
    # with the card, put it in these five and leave it out of the sentences.
    0: pgettext_lazy("number card, in a sentence", "%(card)s"),
    11: pgettext_lazy("jack, in a sentence", "%(card)s"),
    12: pgettext_lazy("queen, in a sentence", "%(card)s"),
    13: pgettext_lazy("king, in a sentence", "%(card)s"),
    14: pgettext_lazy("ace, in a sentence", "%(card)s"),
}
_RANK_IN_A_SENTENCE = {
    # Translators: likewise for a rank alone, as in "stays under the king".
    0: pgettext_lazy("rank of a number card, in a sentence", "%(rank)s"),
    11: pgettext_lazy("rank, in a sentence", "jack"),
    12: pgettext_lazy("rank, in a sentence", "queen"),
    13: pgettext_lazy("rank, in a sentence", "king"),
    14: pgettext_lazy("rank, in a sentence", "ace"),
}
PASSES = {
    Direction.HOLD: pgettext_lazy("a round's pass", "no pass"),
    Direction.LEFT: pgettext_lazy("a round's pass", "left"),
    Direction.ACROSS: pgettext_lazy("a round's pass", "across"),
    Direction.RIGHT: pgettext_lazy("a round's pass", "right"),
}
SIGNS = {Suit.CLUBS: "♣", Suit.DIAMONDS: "♦", Suit.HEARTS: "♥", Suit.SPADES: "♠"}


def rank_name(rank: int) -> str:
    return str(_COURTS.get(rank, rank))


def rank_phrase(rank: int) -> str:
    """A rank for use in a sentence, with the article if needed: `queen`, `la dame`."""
    return _RANK_IN_A_SENTENCE[rank if rank in _COURTS else 0] % {"rank": rank}


def rank_letter(rank: int) -> str:
    return str(_LETTERS.get(rank, rank))


def one_of(suit: Suit) -> str:
    """The singular name of a suit: `heart`."""
    return str(_ONE[suit])


def suit_name(suit: Suit) -> str:
    """The plural name of a suit: `hearts`."""
    return str(_ALL[suit])


def card_name(card: Card) -> str:
    """A card's full name: `queen of spades`."""
    parts = {"rank": rank_name(card.rank), "suits": suit_name(card.suit)}
    return gettext("%(rank)s of %(suits)s") % parts


def worth(value: int) -> str:
    """A card's value with its unit: `10 points`."""
    return ngettext("%(count)s point", "%(count)s points", abs(value)) % {"count": number(value)}


def card_label(card: Card, value: int | None) -> str:
    """A card's name for a screen reader, with any value shown: `ace of spades (7 points)`."""
    return card_name(card) if value is None else f"{card_name(card)} ({worth(value)})"


def card_phrase(card: Card) -> str:
    """A card's name for use in a sentence, with the article if needed: `la dame de pique`."""
    words = _CARD_IN_A_SENTENCE[card.rank if card.rank in _COURTS else 0]
    return words % {"card": card_name(card)}


def short_name(card: Card) -> str:
    """A card's rank and suit symbol: `Q♠`."""
    return rank_letter(card.rank) + SIGNS[card.suit]
