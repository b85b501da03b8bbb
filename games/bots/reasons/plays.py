"""Why play this card: the first of these rules that has something true to say."""

from games.bots.priorities import pushed_over
from games.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, TWO_OF_CLUBS, Moon, Suit

from .play import Play
from .words import counted


def play_reason(play: Play) -> str:
    for rule in (_forced, _own_moon, _rival_moon, _game, _jack, _queen, _points, _paint):
        if text := rule(play):
            return text
    if play.leads:
        return _lead_with_a_purpose(play) or _lead(play)
    if play.discards:
        return _discard(play)
    return _go_above(play) if play.heads else _duck(play)


def _forced(play: Play) -> str | None:
    if len(play.sight.view.legal) > 1:
        return None
    if play.card is TWO_OF_CLUBS:
        return "The 2 of clubs leads the first trick"
    return "The only card that you may play"


def _own_moon(play: Play) -> str | None:
    sight, rules = play.sight, play.rules
    if not play.takes or not sight.could_shoot(sight.seat) or rules.moon is Moon.SHOOTER_ADDS:
        return None
    missing = rules.penalty_cards.difference(sight.board.taken[sight.seat])
    if not missing:  # shot already; play goes on for the jack of diamonds
        return None
    if missing.issubset(play.trick):
        return "Takes all 13 hearts, which makes a jack" if rules.for_chips else "Shoots the moon"
    if play.shooter != sight.seat or not (play.penalties or play.leads):
        return None
    if rules.for_chips:
        return "Wins the trick: all 13 hearts, and a jack, are still possible"
    return "Wins the trick and keeps your moon alive"


def _rival_moon(play: Play) -> str | None:
    shooter = play.rival_shooter
    if shooter is None:
        return None
    name = play.names[shooter]
    if play.stops_moon:
        needed = not all(other.stops_moon for other in play.others)
        return f"Stops {name}'s moon" if needed or play.card in play.penalties else None
    higher, lower = (len(f(play.best)) for f in (play.sight.higher_out, play.sight.lower_out))
    has_a_part = play.heads or play.card in play.penalties
    if play.penalties and play.header != shooter and has_a_part and higher <= lower:
        return f"Stops {name}'s moon, unless {name} can beat the {play.best.rank_name}"
    if play.discards and not play.penalties and play.sight.mine[Suit.HEARTS]:
        return f"Keeps your hearts while {name} could still shoot the moon"
    return None


def _game(play: Play) -> str | None:
    sight = play.sight
    if pushed_over(sight, play.card) is not None:
        return None
    for other in play.others:
        if (seat := pushed_over(sight, other.card)) is not None:
            who = "you" if seat == sight.seat else play.names[seat]
            return f"Keeps the game going: another card could take {who} to {play.rules.target}"
    return None


def _jack(play: Play) -> str | None:
    if play.takes_jack:
        return "Takes the jack of diamonds, worth −10"
    if play.card is JACK_OF_DIAMONDS and play.rules.jack_of_diamonds and not play.heads:
        return "Loses the trick, at the price of the jack's −10"
    return None


def _queen(play: Play) -> str | None:
    if not play.is_queen or play.heads:
        return None
    if not play.discards:
        return f"Drops the queen of spades under the {play.best.rank_name}"
    if play.taker is None:
        return "Gets rid of the queen of spades"
    return f"Gives the queen of spades to {play.names[play.taker]}"


def _points(play: Play) -> str | None:
    """Points that are taken by choice are named, or the hint would read as a blunder."""
    avoidable = any(not other.heads or other.cost < play.cost for other in play.others)
    if not play.takes or not play.cost or not (avoidable or play.leads):
        return None
    cost = counted(play.cost, play.unit)
    if not play.sight.could_shoot(play.sight.seat) or play.rules.moon is Moon.SHOOTER_ADDS:
        return f"Takes {cost} now, and the lead"
    prize = "make a jack with all 13" if play.rules.for_chips else "shoot the moon"
    return f"Takes {cost}, but you could still {prize}"


def _paint(play: Play) -> str | None:
    seat = play.paints if play.card in play.penalties else None
    return None if seat is None else f"{play.names[seat]} takes a heart and is no longer clear"


def _lead_with_a_purpose(play: Play) -> str | None:
    sight, card = play.sight, play.card
    if sight.queen_out and play.suit is Suit.SPADES and card < QUEEN_OF_SPADES:
        return "Leads a spade below the queen, to flush her out"
    if sight.out[play.suit] and not sight.lower_out(card):
        return f"Gives up the lead: every {play.suit.singular} still out is higher"
    jack_out = play.rules.jack_of_diamonds and JACK_OF_DIAMONDS in sight.out[play.suit]
    if jack_out and card > JACK_OF_DIAMONDS:
        return "Leads above the jack of diamonds, in the hope that it falls"
    return None


def _lead(play: Play) -> str:
    higher, lower = (len(f(play.card)) for f in (play.sight.higher_out, play.sight.lower_out))
    if play.empties_suit:
        return f"Leaves you with no {play.suit.plural}"
    if not higher and not lower:
        return f"Keeps the lead: nobody else has a {play.suit.singular}"
    if not higher:
        return f"Keeps the lead: nobody has a higher {play.suit.singular}"
    if lower < higher:
        return f"Leads low, with only {counted(lower, f'lower {play.suit.singular}')} still out"
    if play.card is play.holding[-1] and play.void_behind is None:
        return f"Plays your highest {play.suit.singular} before anyone has shown out of the suit"
    return f"Could lose the lead, with {counted(higher, f'higher {play.suit.singular}')} still out"


def _discard(play: Play) -> str:
    if play.could_catch_queen:
        return f"Gets rid of the {play.card.name}, which could catch the queen"
    if play.empties_suit:
        return f"Leaves you with no {play.suit.plural}"
    if play.suit is Suit.HEARTS and play.taker is not None:
        return f"Gives a heart to {play.names[play.taker]}"
    if play.card is play.holding[-1]:
        return f"Gets rid of your highest {play.suit.singular}"
    if lower := play.holding.index(play.card):
        return (
            f"Throws a {play.suit.singular}, and keeps {counted(lower, 'lower one')} to duck with"
        )
    left = counted(len(play.holding) - 1, play.suit.singular)
    return f"Cannot take the trick, and leaves you with {left}"


def _duck(play: Play) -> str:
    text = f"Ducks under the {play.best.rank_name}"
    if play.card is max(card for card in play.holding if card < play.best) is not play.holding[0]:
        return f"{text} with your highest safe card"
    return text


def _go_above(play: Play) -> str:
    sight, suit = play.sight, play.suit.singular
    highest = play.card is play.holding[-1]
    cannot_duck = sight.heads_trick(play.holding[0])
    if play.last and not play.penalties:
        shed = f", using up your highest {suit}" if highest else ""
        return f"Takes a trick with no {play.unit}s in it{shed}"
    if not sight.board.tricks and not play.rules.first_trick_points and highest:
        return "Plays your highest club on the first trick, the safest of the round"
    if sight.queen_out and play.suit is Suit.SPADES and play.card < QUEEN_OF_SPADES:
        return "Stays below the queen of spades, which is still out"
    if cannot_duck and highest:
        return f"You cannot duck, so this gets rid of your highest {suit}"
    if play.takes:
        if play.cost:
            return f"You cannot duck, and take {counted(play.cost, play.unit)}"
        return "Takes the trick, and with it the lead"
    if play.card is play.holding[0]:
        return f"You cannot duck, and your lowest {suit} is the easiest to overtake"
    if highest and play.void_behind is None:
        return f"Plays your highest {suit}: nobody still to play has shown out of the suit"
    higher = counted(len(sight.higher_out(play.card)), f"higher {suit}")
    return f"May yet be overtaken, with {higher} still out"
