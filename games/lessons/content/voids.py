"""The lesson "Voids"."""

from django.utils.translation import gettext_lazy as _

from games.lessons.position import Lesson, Position

LESSON = Lesson(
    slug="voids",
    summary=_("Run out of a suit, and each time it is led you can throw your most dangerous card."),
    theme="queen",
    taught=(
        Position(
            hands=("QS 4S 2S 3D", "AH 2H KD JD", "JS 9S 8S 8D", "TH 3H 9D 6D"),
            played=(
                "2C 9C 5C TC 2D 7D 4D 5D 7S JC 6S TS 7C AS 6C 3C KC 4H TD 4C QC QH 6H 8C "
                "5S KS AD 3S 8H JH QD KH 7H 9H 5H AC"
            ),
            advice=_(
                "A void is a suit of which you have no cards. You need one, to throw the Q♠. "
                "Lead the card that makes it."
            ),
            right="3D",
            why=_(
                "That was your only diamond, and you keep both guards. If anything but a "
                "spade is led, the queen can go."
            ),
        ),
        Position(
            hands=("AS 4S KH 3H 2H 3C", "JS TS 8S JH 9D 6D", "QS 9H 4H 6C 4C", "9S AH QH 6H 5H"),
            played=(
                "2C TC 9C 5C 7S 5S 3S 2S KC JC QC TH AC 7C 8C 6S QD 5D KS TD 3D KD 7H AD "
                "2D 8D 4D 8H 7D JD"
            ),
            advice=_(
                "You are void in diamonds. Do not throw a heart just because it is a point: "
                "ask which card could cost you most. The Q♠ is still out."
            ),
            right="AS",
            why=_(
                "The A♠ had one guard, and could have caught the queen. The K♥ has two, and "
                "can wait."
            ),
        ),
        Position(
            hands=("2S AH 4H 3H 2H KD", "8S 7S 9H 8H 7H 5D", "QS TH 6H JC 6C", "KH 9D 7D 6D KC"),
            played=(
                "2C 9C 5C 7C QD 4D 2D 3D AS 6S TS 5H 3S 4S 9S QH AC 4C TC 3C 5S JH KS JS "
                "TD JD AD 8D 8C QC"
            ),
            advice=_(
                "A high card with low ones under it is seldom a danger, since you can duck "
                "with those. A high card on its own is."
            ),
            right="KD",
            why=_(
                "The K♦ would have taken the next diamond trick. Now you have a second void, "
                "and three low hearts still guard the A♥."
            ),
        ),
    ),
    test=(
        Position(
            hands=("QS 3S AH KD", "JS 9S 8H 5D", "KH 6H 4H", "7S 9H 3D"),
            played=(
                "2C JC AC 8C 9C 7C 4C QC 8D 9D 6D 2D AS TS 5S 2S JD 7D 3H 4D 5C 7H KC 3C "
                "2H TH 5H JH AD QH QD TD 8S KS 4S 6S 6C TC"
            ),
            right="QS",
            why=_(
                "The Q♠ goes first. You may not get another chance, and she costs far more "
                "than the A♥."
            ),
        ),
        Position(
            hands=("3S QH AD 3D 2D", "6S 9H 7H 6H", "TS 8H 5H AC", "TH 9D 4D QC"),
            played=(
                "2C JC 3C 7C 8D KD 7D QD 8C 5C TC 6C KS JS TD AS 5D JD QS 6D 5S 4S 2H 2S "
                "4H 3H JH KH 8S 9S 7S AH 9C KC 4C"
            ),
            right="QH",
            why=_(
                "The bare Q♥ would take the next heart trick. The A♦ has two low cards to guard it."
            ),
        ),
        Position(
            hands=("KS AH 3H 2H 2D", "8S QH 8H 4H 6D", "QS 9S KC 5C", "6S KH 9H 4C"),
            played=(
                "2C 6C AC QC 3D 5D 7D TD 3C 8C TC 9C KD 4D JD 5H QD AD 8D JH JS 2S 4S 3S "
                "6H 9D 7H TH 7S 5S AS TS 7C JC"
            ),
            right="KS",
            why=_("The queen is still out, and the K♠ had no guard. The A♥ has two."),
        ),
    ),
)
