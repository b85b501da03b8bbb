"""The lesson "Ducking"."""

from django.utils.translation import gettext_lazy as _

from games.lessons.position import Lesson, Position

LESSON = Lesson(
    slug="ducking",
    summary=_(
        "Lose a trick with your highest card that still loses, and keep the low ones for later."
    ),
    theme="ducking",
    taught=(
        Position(
            hands=("3S JH 2H 3D", "2S 7H 5H 5C", "4S 8H QD", "TH 6H 9C"),
            played=(
                "2C QC AC 4C TC TD 3C KS 8S JS 3H TS 4D 5D 7D JD 8C 6D 6C 8D JC AD KC 4H "
                "2D 9D KH KD AS AH 7S QS 9S 7C 5S 6S QH 9H"
            ),
            advice=_(
                "To duck is to play under the card that is winning. Both your hearts duck the "
                "Q♥. Which will you want next time hearts are led?"
            ),
            right="JH",
            why=_(
                "The J♥ goes for free. Kept, it would beat every heart that is out, while the "
                "2♥ ducks them all."
            ),
        ),
        Position(
            hands=("KS 3S 3H 2H 4D", "9S 7S KH TH AD", "QS QD JD KC", "JS JH 9H 6H"),
            played=(
                "2C 3C 8C 5C 2S 6S 8S 4S JC 7C 9C QC TC 6C 4C AC 5D 2D 4H KD 6D 7D 8D TS "
                "8H QH AH 7H 3D 9D TD 5H 5S AS"
            ),
            advice=_(
                "The Q♠ is still out, and only the A♠ and K♠ are above her. Otto has just "
                "played the ace. That is your chance."
            ),
            right="KS",
            why=_("Under the ace, the K♠ is safe. Your 3♠ now ducks every spade that is out."),
        ),
        Position(
            hands=("3S 2H AD 2D 3C", "AH 6D 5D KC", "QS KH 9H 4H", "7H 3H 8D 7C"),
            played=(
                "2C AC JC QC 3D JD TD KD 5C 8C TC 8H 4C TH 9C 6C 5S 9S 7S TS AS KS 8S JS "
                "2S 4S 6S QD 5H QH 6H JH 4D 9D 7D"
            ),
            advice=_(
                "Do not duck by habit. You play last, and this trick has no points in it, so "
                "it is free. Use it to get rid of a dangerous card."
            ),
            right="AD",
            why=_(
                "The A♦ took an empty trick. Later it could have taken the queen. You keep "
                "the 2♦, which can duck or give up the lead."
            ),
        ),
    ),
    test=(
        Position(
            hands=("2S 3H QD 2D 3C", "7H 4H 9D 6D", "QS 8S 9H 6C", "KH TH 8D 9C"),
            played=(
                "2C JC AC QC 3S TS 5S KS 4S AS 3D JS 5C 8C 4C 7S TD JD 4D AD 9S 2H 6S QH "
                "7C KC TC AH 5H 6H JH 8H KD 5D 7D"
            ),
            right="QD",
            why=_("The Q♦ slips under the K♦. Kept, it would be the highest diamond left."),
        ),
        Position(
            hands=("2S 9H 2H 3D", "7H 3H 7D", "4S 8H 5H", "KS 3S QC"),
            played=(
                "2C JC AC 7C 5D 8D 2D 9D TC 5C 9C 8C 3C QD 6C KH JS 5S 7S 6S AD 6D TD QS "
                "8S TS AS 9S KC JH 4C AH KD QH JD 4D 6H TH 4H"
            ),
            right="9H",
            why=_("The 9♥ loses to the 10♥ now, and would beat every heart that is left."),
        ),
        Position(
            hands=("KD AC 6C", "QS KH", "9C 8C", "4H 7C"),
            played=(
                "2C KC TC JC 2D 4D 6S 7D 5D AD 9D KS 8D 3D 8S TD 4S QD 5S 3S JD 2S 7S 6D "
                "9S TS 7H 6H AH 9H QH JS 8H 3H JH AS 2H QC TH 5H 3C 5C 4C"
            ),
            right="AC",
            why=_(
                "Either club takes this trick, so use the A♣. The 6♣ is lower than every club "
                "that is out."
            ),
        ),
    ),
)
