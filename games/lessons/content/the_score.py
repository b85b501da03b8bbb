"""The lesson "Playing to the score"."""

from django.utils.translation import gettext_lazy as _

from games.lessons.position import Lesson, Position

LESSON = Lesson(
    slug="the-score",
    summary=_(
        "The game ends at 100. End it when you are lowest, and keep it going when you are not."
    ),
    taught=(
        Position(
            totals=(46, 86, 44, 62),
            hands=("QS 4C 3C", "3D AC", "QD 5D", "QC 8C"),
            played=(
                "2C 9C 7C 5C JS 2D AS 6S 7S 3S 8S 8D 2S JD 5S 9S 4S TS 3H KS 2H 6H QH 7H "
                "JC KC TC 6C 9H 5H KH JH 4H AD AH TH 8H TD 6D 9D KD 7D 4D"
            ),
            advice=_(
                "With this round’s points, you have 50, Luna 45 and Milo 90. Milo is taking "
                "this trick. Who wins if he reaches 100 now?"
            ),
            right="4C 3C",
            why=_(
                "The queen would end the game, with Luna the winner. Nobody can lead a spade, "
                "so it is safe to hold her for someone else."
            ),
        ),
        Position(
            totals=(47, 96, 44, 52),
            hands=("KH 2H", "QD", "JS", "6D"),
            played=(
                "2C QC AC TC 4C 3C 8C KC 4D TD 2D 3D 6S KS 6H QS JC 6C 7C 5C 2S 8H 7S 8S "
                "7D KD 5D JD JH 5H 7H TH 3S AD 4S AS 5S 9S QH TS 9C 8D 9D AH 9H 4H 3H"
            ),
            advice=_(
                "Now you have 47, Luna 45 and Milo 98. He is about to take four hearts. "
                "Sometimes it pays to take points yourself."
            ),
            right="KH",
            why=_(
                "Ducking would end the game with Luna the winner. You fall a little further "
                "behind, but get another round in which to catch Luna."
            ),
        ),
        Position(
            totals=(58, 77, 52, 94),
            hands=("QS 3D 2D", "KD 4D", "QD KC", "8D 6C"),
            played=(
                "2C 7C JC TC 3S KS 7S 9S 4S 9H JS 6S 8S 5S 2S 4H TS AS JH TH 7D AD 9D 5D "
                "9C 3C QC 4C AH 6H 7H TD KH 8H QH 6D 3H 2H 5H JD AC 8C 5C"
            ),
            advice=_(
                "Otto has passed 100, so this is the last round. You have 60, Luna 52 and "
                "Milo 80. Whose points help you?"
            ),
            right="3D 2D",
            why=_(
                "Only the queen on one of Luna’s tricks wins you the game. Save your points "
                "for the leader."
            ),
        ),
    ),
    test=(
        Position(
            totals=(61, 77, 53, 96),
            hands=("QS AH 3D", "JH 9D", "9H 8H", "5H 3H"),
            played=(
                "2C 3C 5C TC TS 5S 6S KS 4S 3S AS JS 8S 2S 9S 7S 8D 2D 5D AD 4D 6D KD TD "
                "AC 4C 4H QC 8C JC 6H 7C KH QH 7H 2H 7D JD QD TH 6C KC 9C"
            ),
            right="QS",
            why=_(
                "This is the last round, and Luna led you by 54 to 61. The queen takes her to 67."
            ),
        ),
        Position(
            totals=(43, 88, 45, 67),
            hands=("QS 4C 3C", "9S KD", "JS JH", "4H 7D"),
            played=(
                "2C 6C 8C KC QD 2D 4D 6D 3D 9D JD TD TC 8S 9C 5C 6S AH 7S 3S 7C JC AC 7H "
                "6H KH 9H 2H 3H 5H QC 8H KS TH TS 2S 4S QH 5S AS AD 8D 5D"
            ),
            right="QS",
            why=_("You are lowest, so end the game: the queen takes Milo from 89 to 102."),
        ),
        Position(
            totals=(52, 50, 50, 94),
            hands=("AH 5H", "JD", "JS", "TS"),
            played=(
                "2C JC 8C 4C 8D 4D 9D 6D AD 7D KD 3D 6C 9H KC 3C TD 5D 2D QD 5S AS 4S 3H "
                "9S 8S QC 2S 3S 7S 9C 6S 7C 5C TH AC 7H 8H KH 4H TC KS QH QS 6H 2H JH"
            ),
            right="AH",
            why=_(
                "Four hearts would take Otto from 97 to 101, and Luna would win. By taking "
                "them you keep the game going."
            ),
        ),
    ),
)
