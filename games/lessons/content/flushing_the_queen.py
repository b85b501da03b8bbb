"""The lesson "Flushing out the queen"."""

from django.utils.translation import gettext_lazy as _

from games.lessons.position import Lesson, Position

LESSON = Lesson(
    slug="flushing-the-queen",
    summary=_("With no spade above the jack, lead spades until someone has to play the queen."),
    theme="queen",
    taught=(
        Position(
            hands=("JS TS 9S QH KD", "QS 4S 8H 7C 3C", "KS 5S 5H KC 9C", "8S 6S 6D 8C 6C"),
            played=(
                "2C AC 5C TC 4C JC 3D QC 4D 2D 5D JD QD KH 8D TD 7D 7H AD 9D 3S 7S 2S AS "
                "JH TH 4H 3H 9H 6H 2H AH"
            ),
            advice=_(
                "Someone is waiting to throw the Q♠ on one of your high cards. Strike first: "
                "a spade below the queen can never catch her."
            ),
            right="JS TS 9S",
            why=_(
                "Her holder must follow suit, and so loses a guard or plays her. Keep leading "
                "spades whenever you can."
            ),
        ),
        Position(
            hands=("AS 4S 2D 3C", "JS TS KD JC", "QS 9S 9D 6C", "8D 6D 9C 8C"),
            played=(
                "2C 7C AC KC QD 5D 4D TD KS 5S 6S 7S 8S 2S 4H 3S QC TC 4C 5C 7D JD 3D AD "
                "3H AH QH 2H 8H TH JH 7H 9H KH 5H 6H"
            ),
            advice=_(
                "This time you hold the A♠, with one guard. Each spade trick brings you "
                "nearer to catching the queen yourself."
            ),
            right="2D 3C",
            why=_(
                "With a poorly guarded A♠ or K♠, leave spades alone. Make a void, and throw "
                "the high spade there."
            ),
        ),
        Position(
            hands=("KS JS 3S 4H 2D", "TS 8S 6S AH 9H", "QS 9S 5H 9D 7C", "QH TH KD 8C"),
            played=(
                "2C 9C 5C QC TC 2H 4C 6C JC KH 3C KC 2S 4S 7S AS AD 3D QD JD 7H 6H 3H 8H "
                "7D JH 6D TD 8D 4D AC 5D 5S"
            ),
            advice=_(
                "Now Otto is leading spades. Milo and Luna play after you, and either may "
                "hold the queen."
            ),
            right="JS 3S",
            why=_(
                "Stay below the queen while she may still come after you. The K♠ must wait "
                "until you play last."
            ),
        ),
    ),
    test=(
        Position(
            hands=("TS 9S KD AC", "AS 7S 6S KH", "QS 8S 9H 4H", "TH 2H 4D 5C"),
            played=(
                "2C QC KC JC 3D JD TD 8D 9D 7D QD 2D 4C 3C 5H 6C TC 9C 8C JH 5D 6D 7C QH "
                "5S 3S JS AH 2S AD KS 4S 8H 7H 6H 3H"
            ),
            right="TS 9S",
            why=_(
                "A spade below the queen cannot catch her. Your K♦ or A♣ would win, and she "
                "might be thrown on it."
            ),
        ),
        Position(
            hands=("KS 6S 2D 3C", "QS JS QC", "9S 7S QD", "AH 3H 3D"),
            played=(
                "2C 4C 5C 8C 6D KD 7D 8D 4S AS 2S 5S 7C 6C KC 9C 9D 4D AD 7H 9H 2H JC KH "
                "JD TD 6H 5D 5H 4H QH TC JH AC TH 8H 8S TS 3S"
            ),
            right="KS",
            why=_("You play last and the queen is not in the trick: the safe moment for the K♠."),
        ),
        Position(
            hands=("7S TD JC", "QS KH 8H", "3H 2H 8D", "AH JH 5C"),
            played=(
                "2C 6C 8C AC AS 4S KS TS 7C 9C QC 9S 3S 2S 8S KC TC 3C 4C QH JD 6D 7D KD "
                "3D 2D QD AD 5D 9D 4D TH JS 6S 5H 5S 7H 6H 4H 9H"
            ),
            right="7S",
            why=_("The Q♠ is the only spade out. Her holder must play her, and takes the trick."),
        ),
    ),
)
