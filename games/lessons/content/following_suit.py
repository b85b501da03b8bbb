"""The lesson "Following suit"."""

from django.utils.translation import gettext_lazy as _

from games.lessons.position import Lesson, Position

LESSON = Lesson(
    slug="following-suit",
    summary=_(
        "Follow the suit that was led. Its highest card takes the trick, and any points in it."
    ),
    has_counter=False,
    taught=(
        Position(
            hands=("7S 3H KD 4D 6C", "QH 9H 2H 7D", "TS 9S 6S TH", "JH AD 2D TC"),
            played=(
                "2C JC 7C 5C 3C KC 9C KS AC QC 5S 4S 8C 4C 5H JS 8S 2S 3S AS 7H 4H 6H 8H "
                "3D AH 6D TD 8D QD KH JD 9D QS 5D"
            ),
            advice=_(
                "Diamonds were led, so you must play one. The highest takes the trick, and "
                "with it the Q♠: 13 points. Let Milo have it."
            ),
            right="4D",
            why=_(
                "Your 4♦ stays under the 9♦, so the queen is Milo’s. In Hearts, the fewest "
                "points win."
            ),
        ),
        Position(
            hands=("3S 2H 4D TC 3C", "JH TH KD 9D", "AS 4S 8H 5H", "JS 2S 9H 5D"),
            played=(
                "2C 5C KC JC 8S 7S 6S 5S 2D TD 6D 8D JD 7D AD 3D 7C QC 4C 7H 8C 9C QD AC "
                "QH 3H 6H 4H TS QS KS 9S 6C AH KH"
            ),
            advice=_(
                "Luna and Otto have no clubs, so they threw hearts, at 1 point each. Only a "
                "club can take this trick. Which card is winning it?"
            ),
            right="3C",
            why=_(
                "The 6♣ beats the A♥, because clubs were led. Your 3♣ stays under it, and "
                "Milo takes both hearts."
            ),
        ),
        Position(
            hands=("QS 3S AH 4H 7D", "JS 8S KH KC", "5H 5D 4D QC", "JH TH 8H 3H"),
            played=(
                "2C AC 8C 6C 7C 4C 3C TC KD 6D 8D 3D KS TS QD 2S AS 6S 2H 4S 5S 7S TD 9S "
                "9D 2D AD JD QH 9H 6H 7H 5C 9C JC"
            ),
            advice=_(
                "Now it is you who have no clubs. You may play any card, and you cannot take "
                "the trick. Throw the one that could cost you most."
            ),
            right="QS",
            why=_(
                "The Q♠ costs as much as all thirteen hearts together, and now she is Otto’s "
                "problem."
            ),
        ),
    ),
    test=(
        Position(
            hands=("4S JH 5H 3D 3C", "2S KH 8C 7C", "7S AH AD 9D", "6S QH 7D 2D"),
            played=(
                "2C 4C QC JC TS 5S QS AS JD KD 6D 4D 9C KC 5C TC 8S 9S 3S JS 5D TD QD 8D "
                "AC KS 4H 6C TH 8H 6H 3H 7H 9H 2H"
            ),
            right="5H",
            why=_("The 5♥ stays under the 9♥. The J♥ would have taken four hearts."),
        ),
        Position(
            hands=("KS JS 4H 5D 3C", "9S TH 5H JC", "TS TD 8C 6C", "7S 9H 2H QC"),
            played=(
                "2C AC 4C KC AD 6D 6S 2D KD 3D 3H 4D 9D 8D KH 7D 9C 5C 7C TC 7H 6H JD AH "
                "AS 3S 2S 5S JH 8H QH QD 4S QS 8S"
            ),
            right="JS",
            why=_(
                "The J♠ is just under the Q♠, so Luna takes the queen. The K♠ would have caught it."
            ),
        ),
        Position(
            hands=("QS 6H 2H 8C 3C", "TS 2S 4H 6C 4C", "9S 7S 7C 5C", "AH JH 9H 7H"),
            played=(
                "2C JC QC TC 5D 8D JD 6D 8S KS 6S JS 4S 3S AS 5S QD QH 7D 3D 2D 3H TD 9D "
                "8H AD 5H TH KC 9C AC KH KD 4D"
            ),
            right="QS",
            why=_(
                "With no diamonds you may play anything, and nothing is better to be rid of "
                "than the Q♠."
            ),
        ),
    ),
)
