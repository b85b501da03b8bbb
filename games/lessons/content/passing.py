"""The lesson "The pass"."""

from django.utils.translation import gettext_lazy as _

from games.lessons.position import WITH_A_PASS, Lesson, Position

LESSON = Lesson(
    slug="passing",
    summary=_(
        "Look at your spades first. Pass high ones that have few guards, and keep the low ones."
    ),
    theme="pass",
    taught=(
        Position(
            rules=WITH_A_PASS,
            hands=(
                "QS 4S 8H 5H 3H 2H KD 7D 3D 2D JC 6C 2C",
                "8S 5S 2S KH QH TH 7H 5D AC QC TC 5C 3C",
                "AS KS JS TS 9S JH 6H 9D 6D 4D 9C 8C 4C",
                "7S 6S 3S AH 9H 4H AD QD JD TD 8D KC 7C",
            ),
            passing="KD JC",
            advice=_(
                "You pass three cards, and two are chosen. Count your spades: low ones guard "
                "the Q♠, as you can play them in her place. One is too few."
            ),
            right="QS",
            why=_(
                "Two spade leads would force her out of your hand. With fewer than three "
                "guards, she is usually better passed."
            ),
        ),
        Position(
            rules=WITH_A_PASS,
            hands=(
                "AS KS 7H 4H 3H 2H 9D 5D 3D 2D TC 4C 3C",
                "QS TS 8S 5S 4S KH QH JH 9H 5H TD JC 8C",
                "JS 7S 2S 6H AD KD QD 8D 4D 7C 6C 5C 2C",
                "9S 6S 3S AH TH 8H JD 7D 6D AC KC QC 9C",
            ),
            passing="AS TC",
            advice=_(
                "The A♠ and K♠ are the cards that catch the queen. With no low spade, you "
                "would have to play one on the first spade lead."
            ),
            right="KS",
            why=_("Both go. A bare K♠ is as dangerous as the ace."),
        ),
        Position(
            rules=WITH_A_PASS,
            hands=(
                "QS 7S 5S 3S 2S AH KH QH 4D 3D 2D 4C 3C",
                "AS KS TS 9H 5H 3H JD 9D 7D AC KC JC 6C",
                "9S 8S 4S JH TH 7H 2H TD 8D 5D QC 9C 7C",
                "JS 6S 8H 6H 4H AD KD QD 6D TC 8C 5C 2C",
            ),
            passing="AH KH",
            advice=_(
                "Here four low spades guard the Q♠, so you may keep her. Several passes are "
                "good, such as your last high heart. Just keep the guards."
            ),
            right="QH 3C 4C QS 2D 3D 4D",
            why=_(
                "Low spades are precious. They guard the queen, and any A♠ or K♠ that is "
                "passed to you."
            ),
        ),
    ),
    test=(
        Position(
            rules=WITH_A_PASS,
            hands=(
                "KS 6H 4H 3H 2H TD 4D 3D 2D JC 5C 3C 2C",
                "QS JS TS 7S KH 9H 8H 5H KD 9D 8D KC 9C",
                "AS 9S 8S 5S 4S 3S 2S QH AD AC QC 7C 4C",
                "6S AH JH TH 7H QD JD 7D 6D 5D TC 8C 6C",
            ),
            passing="JC TD",
            right="KS",
            why=_("The K♠ has no guard at all, so the first spade lead could bring you the queen."),
        ),
        Position(
            rules=WITH_A_PASS,
            hands=(
                "AS QS 5H 3H 2H JD 6D 4D 2D 9C 4C 3C 2C",
                "6S 5S 3S 2S KH 8H 4H KD QD TD 9D 8D 7D",
                "KS JS AH QH TH 7H 6H AD 5D 3D KC 8C 5C",
                "TS 9S 8S 7S 4S JH 9H AC QC JC TC 7C 6C",
            ),
            passing="AS JD",
            right="QS",
            why=_(
                "With the A♠ gone, the Q♠ would be alone, and would probably take her own trick."
            ),
        ),
        Position(
            rules=WITH_A_PASS,
            hands=(
                "AS KS QS 5H 3H 2H 6D 4D 3D 2D 5C 4C 3C",
                "TS 2S AH KH QH 8H 7H 6H AD KD 7D 9C 6C",
                "JS 9S 8S 6S 5S JH 9H QD JD TD 5D KC TC",
                "7S 4S 3S TH 4H 9D 8D AC QC JC 8C 7C 2C",
            ),
            passing="QS AS",
            right="KS",
            why=_(
                "You are passing the Q♠ to Milo, who plays after you. A bare K♠ would be just "
                "the card to catch her."
            ),
        ),
    ),
)
