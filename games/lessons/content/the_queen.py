"""The lesson "Holding the queen"."""

from django.utils.translation import gettext_lazy as _

from games.lessons.position import Lesson, Position

LESSON = Lesson(
    slug="the-queen",
    summary=_("Save her guards, and watch for the ace or king of spades to drop her on."),
    theme="queen",
    taught=(
        Position(
            hands=("QS 4S 3D 3C", "KD 8D JC 9C", "9S 8S 7S 9D", "JS 6D 8C 6C"),
            played=(
                "2C AC KC 4C 2D TD 4D AD 7D 5D QD JD AS 6S TS 3S 2S 7H 5S KS TC QC 7C 5C "
                "4H 6H AH 5H JH 8H 2H TH 3H QH KH 9H"
            ),
            advice=_(
                "You hold the Q♠ with one guard. Every spade trick uses up a guard, so do not "
                "do your opponents’ work for them."
            ),
            right="3D 3C",
            why=_(
                "That empties a suit and keeps the 4♠. You want a void before the spades run out."
            ),
        ),
        Position(
            hands=("QS 7S 3S 5H 8D", "8S KH 3H 2H 9D", "TS 7H AD 9C", "JS 9S KC 5C"),
            played=(
                "2C JC 7C AC 2D TD 6D 5D 8C 9H 4C 3C 7D QD 4D TH JD 3D 4H KD 5S AS 2S 4S "
                "JH 8H 6H AH TC QH QC 6C 6S KS"
            ),
            advice=_(
                "A spade lead is not always bad news. Look at the card that is winning this trick."
            ),
            right="QS",
            why=_(
                "The K♠ is higher, so the queen cannot come back to you. Take such a chance "
                "at once."
            ),
        ),
        Position(
            hands=("QS 8S 2S 4H 3C", "JS AH JH TH 7H", "KS QH 6D KC", "AS KH 7D 5D"),
            played=(
                "2C 5C AC JC TD 2D 8D 3D 4D AD JD 3S 6S 7S TS 4S 7C 9C 6C QC 9D 2H KD QD "
                "8C TC 6H 4C 9H 5H 3H 8H 9S 5S"
            ),
            advice=_(
                "The A♠ and K♠ are out, but neither is on the table. Only Milo plays after "
                "you, and he will not take the queen if he can help it."
            ),
            right="8S 2S",
            why=_("That is what guards are for. Duck, and wait for a void or for a higher spade."),
        ),
    ),
    test=(
        Position(
            hands=("QS JS 4S 6H 7C", "9S KH 7H 2H TC", "TS AH 4H AC QC", "8S 7S 8H 5H"),
            played=(
                "2C 6C 3C 9C TD QD AD 7D 2D 3S 9D JD KD 5D 4C 8D 6D 4D JC 3D 5S 6S KS 2S "
                "8C KC JH 5C 9H QH 3H TH AS"
            ),
            right="QS",
            why=_("Nothing beats the A♠, so Otto takes the queen."),
        ),
        Position(
            hands=("AS QS 3H 2D", "TH 9D 4D", "KS KH 5C", "7H KD 7C"),
            played=(
                "2C 9C 4C 8C JC AC KC QC 4S 9S 5S 2S 5D 6D AD TS QD 6S 8D JD TD 8S 3D 7D "
                "TC 3C 6C AH 5H 6H 2H 4H 9H 8H JH QH 7S 3S JS"
            ),
            right="AS",
            why=_(
                "You take this trick either way, so keep the queen out of it. The only other "
                "spade left is the K♠, which is above her."
            ),
        ),
        Position(
            hands=("QS KD KC", "KH JH 6C", "KS 4H 2H", "9H 8H 5D"),
            played=(
                "2C AC 5C 3C 9D AD 8D 6D 4D 2D 7D 3D 3S JS 8S 9S 6S TS 2S 5S 7S 7H 4S TH "
                "3H 6H AS 5H JC QC 7C TC JD QH QD TD 8C AH 9C 4C"
            ),
            right="QS",
            why=_(
                "The K♠ is the only spade out, and its holder must follow suit. For once, "
                "leading the queen is safe."
            ),
        ),
    ),
)
