"""The lesson "Playing with a partner"."""

from django.utils.translation import gettext_lazy as _

from games.lessons.position import PARTNERS, Lesson, Position

LESSON = Lesson(
    slug="partners",
    summary=_("Your partner’s points are yours. See who is taking the trick before you add to it."),
    theme="partners",
    taught=(
        Position(
            rules=PARTNERS,
            hands=("QS 5C 4C 3C", "TH QC 6C", "7H 6H 6D", "AH QH AC"),
            played=(
                "2C 8C TC 9C JS 4S 6S 3S 5S AS 7S KS 2S 8S TS 9S 8D AD 3D 9H QD 9D 4H TD "
                "JD 2D JH 5D 2H 5H 3H 8H KC KH 7C JC 4D KD 7D"
            ),
            advice=_(
                "Luna, across from you, is your partner, and your points are added together. "
                "You have no diamonds. Who is taking this trick?"
            ),
            right="5C 4C 3C",
            why=_(
                "The queen on Luna’s trick would be 13 points for your own side. Nobody can "
                "lead a spade, so wait for Milo or Otto."
            ),
        ),
        Position(
            rules=PARTNERS,
            hands=("QS 4S 3S 2D", "TH 5H JC", "AS 2H 4D", "AH 9H QD"),
            played=(
                "2C KC 9C 7C 4C QC 6C AC 8S 2S TS 6S JD 6H AD 8D 3H QH 9S 8H 5D 6D 7H 7D "
                "4H KH 9D JH TD 3D JS KD 3C 5C 8C TC 5S KS 7S"
            ),
            advice=_(
                "On your own, you would drop the queen under the K♠ at once. But look whose "
                "king it is."
            ),
            right="4S 3S",
            why=_(
                "You let Luna get rid of her king for free, and you still have a guard for "
                "the queen."
            ),
        ),
        Position(
            rules=PARTNERS,
            hands=("2S AH 2H 3C", "6D TC 6C", "KH 8H 9C", "QH JH TH"),
            played=(
                "2C 8C 4C AC 7S JS 4S AS 6S TS QS KS 5S 3S 8S 9S 7D TD 8D QC JD 5D 3H 9D "
                "4D QD 5H 2D AD 7H KD 3D KC 7C 5C JC 4H 9H 6H"
            ),
            advice=_(
                "Luna is taking these hearts, so they are your side’s whether you duck or "
                "not. Make the trick do some work."
            ),
            right="AH",
            why=_(
                "Overtaking your partner costs nothing more. The A♥ is gone, and the 2♥ is an exit."
            ),
        ),
    ),
    test=(
        Position(
            rules=PARTNERS,
            hands=("QS 4S KH 3C", "AH 4H 3H", "8H 7H JC", "JS 9S 8S"),
            played=(
                "2C 6C 7C 5C AS KS 7S 6S TC 8C 9C 4C 9D 3D 2D 5H 6D QD 8D AC TS 5S 3S 2S "
                "5D TD KC JD 6H 9H AD QH TH JH 2H QC 4D 7D KD"
            ),
            right="QS",
            why=_(
                "Otto is taking the trick, and Luna has already played. The queen goes to the "
                "other side."
            ),
        ),
        Position(
            rules=PARTNERS,
            hands=("AD 2D 4C 3C", "AS 9H 8D", "QH 8H 6D", "KH TH 7H"),
            played=(
                "2C TC 5C QC 9S 8S 2S 5S 4S TS 3S 6S QD 4D TD 9D AC 8C JC 9C JS 6H KS 7S "
                "6C KC JH 7C AH 2H 4H 3H 3D 5H 7D KD 5D JD QS"
            ),
            right="AD",
            why=_(
                "The queen is your side’s either way. So use up the A♦, and keep the 2♦ to "
                "exit with."
            ),
        ),
        Position(
            rules=PARTNERS,
            hands=("4H 3D 2D", "6S TD", "2S 9C", "QD 3C"),
            played=(
                "2C JC 4C 8C 9S 6C JS TS 5S 7S 4S KC 3S 8S QC AH 6H 9H TH 8H QH 7H 3H JH "
                "6D AD TC 5D 5H AS 2H KH 8D 7D QS 4D JD KD KS 9D 5C AC 7C"
            ),
            right="4H",
            why=_(
                "Partners shoot the moon together. You and Luna had every other point, and "
                "this was the last heart."
            ),
        ),
    ),
)
