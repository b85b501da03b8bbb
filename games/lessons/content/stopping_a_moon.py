"""The lesson "Stopping a moon"."""

from django.utils.translation import gettext_lazy as _

from games.lessons.position import Lesson, Position

LESSON = Lesson(
    slug="stopping-a-moon",
    summary=_(
        "When one player has all the points so far, take a heart: a few points are better than 26."
    ),
    theme="stop",
    taught=(
        Position(
            hands=("4S QH 3H 5D", "JS 5S 7C 3C", "AH KH 9D", "TS QD 4D"),
            played=(
                "2C JC 6C QC 2S AS 9S 7S TC 5C 5H 8C 3D TD JD 7D 3S 6S 9C 8S 7H 6H KS TH "
                "2D AD 6D KD 4C 8D KC AC 9H 8H 2H QS JH 4H"
            ),
            advice=_(
                "Luna has every point so far. If she takes them all, she shoots the moon, and "
                "everyone else gets 26. This is no time to duck."
            ),
            right="QH",
            why=_(
                "Milo has no hearts, so your Q♥ takes the trick. It costs a few points, and "
                "the moon is stopped."
            ),
        ),
        Position(
            hands=("4S AH 5D", "6S KD 3C", "KH QH", "7S AD"),
            played=(
                "2C 4C 8C KC TD 8D 3D 9D 9S 5S TS 2S 3S KS 8S JS QD 4D 7D 2D 7C 9C 5C 3H "
                "JH 6D TH 4H 6H JD 5H 2H QC JC 9H TC 8H AS 7H QS AC 6C"
            ),
            advice=_(
                "Luna is at it again, and you must discard. Usually the A♥ would go first. "
                "But which card can still take a heart from her?"
            ),
            right="4S 5D",
            why=_(
                "The A♥ is your stopper. Milo and Otto have no hearts, so Luna has the last "
                "two, and your ace beats both."
            ),
        ),
        Position(
            hands=("3S KH 4H 5D", "AS 8S TD 9C", "AH QH KC", "6D 8C 7C"),
            played=(
                "2C TC 5C QC 3D 4D 8D 7D 2D QD 9D KD 4S 7S 9S TH KS JD 5S 6S JS 8H 2S TS "
                "JH 3H 5H 6H 9H AD 2H QS JC 4C 7H 3C AC 6C"
            ),
            advice=_(
                "This time your stopper is the K♥, and Luna must hold the A♥ and Q♥. Think of "
                "what happens when she leads the ace."
            ),
            right="3S 5D",
            why=_(
                "A stopper can need a guard. The 4♥ goes under her ace, and then your K♥ "
                "beats her Q♥."
            ),
        ),
    ),
    test=(
        Position(
            hands=("3S KH 2H 4C", "5S 6D TC 3C", "4S TD 7D 5C", "AH QH AD"),
            played=(
                "2C 9C JC QC 6C 8C AC 7C 2S 7S 8S 9S 4D 3D KD KS 8D 5H 5D 2D JH 4H 3H JD "
                "8H 6H QD 9D 9H 7H QS KC AS JS TS 6S TH"
            ),
            right="KH",
            why=_(
                "Otto has every point, and the A♥. Take this trick, or your K♥ will fall under it."
            ),
        ),
        Position(
            hands=("3S 4D JC 4C", "AD TD 8D", "6S 6D 2D", "AH KH QD"),
            played=(
                "2C 6C TC KC 9S 4S 3D 8S 9D 7D 5D KD QC 8C 5C 7C 5S TS JS JD 7S 2H 2S AS "
                "JH 9H 3H QS QH TH 7H AC 8H 4H 5H KS 9C 6H 3C"
            ),
            right="JC",
            why=_(
                "Milo has every point so far, and there is a heart in this trick. One point "
                "stops his moon."
            ),
        ),
        Position(
            hands=("3S KH 4H 2D", "4S AD TD KC", "8S TC 9C 7C", "QH JH 9D"),
            played=(
                "2C JC 8C 6C KD QD JD 4D 8D 5D 6D 7D KS AS JS 2S 6S 9S 7S TS 5C 9H 3C 4C "
                "TH 3H 8H QC 6H 5H QS 5S 7H 2H AC 3D AH"
            ),
            right="4H",
            why=_(
                "Against a moon, duck low. The K♥ is now the highest heart, and Otto cannot "
                "get past it."
            ),
        ),
    ),
)
