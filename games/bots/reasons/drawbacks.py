"""What was wrong with a card next to a better one: the first of these rules that applies."""

from games.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES

from .play import Play
from .plays import play_reason
from .words import counted


def play_drawback(played: Play, better: Play) -> str:
    for rule in (_moon, _jack, _points, _queen, _lead, _risk, _paint, _hand_left):
        if text := rule(played, better):
            return f"The {played.card.name} {text}"
    merit = play_reason(better)
    if merit != play_reason(played) and better.paints is None and not merit.startswith("You"):
        return f"The {better.card.name} was better: it {merit[0].lower()}{merit[1:]}"
    return f"A matter of judgement: the {better.card.name} was likely to work out better"


def _moon(played: Play, better: Play) -> str | None:
    shooter = played.rival_shooter
    if shooter is not None and better.stops_moon and not played.stops_moon:
        name = played.names[shooter]
        return f"leaves {name} a chance of the moon, which the {better.card.name} would have ended"
    own = played.shooter == played.sight.seat
    if own and better.takes and played.penalties and not played.heads:
        prize = "a jack by taking all 13 hearts" if played.rules.for_chips else "your moon"
        return f"gives up {prize}, which the {better.card.name} would have kept alive"
    return None


def _jack(played: Play, better: Play) -> str | None:
    if not played.rules.jack_of_diamonds or played.takes_jack:
        return None
    if better.takes_jack:
        return f"does not make sure of the −10, which the {better.card.name} would have taken"
    if played.card is JACK_OF_DIAMONDS and not played.heads:
        return "gives its −10 to another seat"
    return None


def _points(played: Play, better: Play) -> str | None:
    if not played.takes or not played.cost or played.takes_jack:
        return None
    cost = counted(played.cost, played.unit)
    if not better.heads:
        return f"takes a trick with {cost} in it, which the {better.card.name} would have ducked"
    if played.is_queen:
        return "is sure to win the trick, so her 13 points are yours"
    return None


def _queen(played: Play, better: Play) -> str | None:
    sight = played.sight
    if better.is_queen and not better.heads:
        return "leaves you holding the queen of spades, when you could have been rid of her"
    may_fall = any(QUEEN_OF_SPADES in sight.possible[seat] for seat in sight.still_to_play)
    if played.could_catch_queen and played.heads and may_fall and not better.could_catch_queen:
        return "lets the queen of spades be dropped on you"
    safe = not better.heads or better.last
    if better.could_catch_queen and safe and not played.could_catch_queen:
        return f"leaves you holding the {better.card.name}, which could catch the queen"
    return None


def _lead(played: Play, better: Play) -> str | None:
    if not played.leads:
        return None
    sight = played.sight
    if not sight.out[played.suit] and sight.out[better.suit]:
        return "is of a suit that nobody else holds: you must win it, and they throw what they like"
    if sight.lower_out(played.card) or played.takes:
        if sight.out[better.suit] and not sight.lower_out(better.card):
            return f"may keep you on lead, where the {better.card.name} was sure to lose it"
        if played.void_behind is not None and better.void_behind is None:
            name = played.names[played.void_behind]
            return f"gives a free discard to {name}, who has shown out of {played.suit.plural}"
    if better.takes and not played.takes:
        return f"may lose the lead, which the {better.card.name} was sure to keep"
    ducks, fewer = (len(sight.lower_out(play.card)) for play in (played, better))
    if ducks > fewer:
        lower = counted(ducks, "lower card")
        return f"is easier to duck than the {better.card.name}, with {lower} still out"
    return None


def _risk(played: Play, better: Play) -> str | None:
    if not played.heads or better.heads:
        return None
    if played.takes:
        return f"puts you on lead, where the {better.card.name} would have ducked"
    return f"risks taking a trick that the {better.card.name} was sure to lose"


def _paint(played: Play, better: Play) -> str | None:
    if better.paints is None or played.paints is not None:
        return None
    return f"misses a sure chance to give {played.names[better.paints]} a first heart"


def _hand_left(played: Play, better: Play) -> str | None:
    name = better.card.name
    if better.empties_suit and not played.empties_suit:
        return f"leaves you holding the {name}, your last {better.suit.singular}"
    if better.card.rank <= played.card.rank:
        follows = played.suit is played.sight.trick.led
        if follows and played.suit is better.suit and not played.heads:
            return f"spends a higher card than the {name}, which would also have lost the trick"
        return None
    if not better.heads:
        return f"leaves you holding the {name}, a higher card that was sure to lose this trick"
    if better.last and not better.penalties:
        return f"leaves you holding the {name}, which could have gone on a harmless trick"
    if played.suit is not better.suit or played.shooter == played.sight.seat:
        return None
    return f"leaves you holding the {name}, a higher card that may be harder to lose later"
