"""The lesson "Chip pool"."""

from django.utils.translation import gettext_lazy as _

from games.lessons.position import CHIPS, Lesson, Position

LESSON = Lesson(
    slug="chip-game",
    summary=_("Take no heart at all, and give one to everyone who would share the pool with you."),
    theme="chips",
    taught=(
        Position(
            rules=CHIPS,
            hands=("AS 3S 2H 2D", "8S 4H 8C", "TH 9H 7H", "7S 6S QH"),
            played=(
                "2C 5C 7C JC 3D 6D 7D AD 8D JD 4D KD QD 3H 2S TD 9D KH JH 5D JS KS 4S TS "
                "TC QC 3C AC 5H AH 8H 6H 9C 4C 6C KC 5S QS 9S"
            ),
            advice=_(
                "In Chip pool, those who take no heart share the pool. The Q♠ is an ordinary "
                "card here, so this trick is free."
            ),
            right="AS",
            why=_(
                "The queen costs nothing. Kept, the A♠ might have taken a heart, and you "
                "still have low cards to exit with."
            ),
        ),
        Position(
            rules=CHIPS,
            hands=("3S 2H KD 7D", "9S 6S 6H", "KH 9H 5H", "8H TC 3C"),
            played=(
                "2C 7C QC 4C QD 9C 5D 4D 6C 8C 5C 3H 5S 2S 4S TS KS QH 8S 7S 3D JC AD 9D "
                "AS QS JS AC 7H JH AH TH JD KC 2D TD 8D 4H 6D"
            ),
            advice=_(
                "You are clear, which means that you have taken no heart. In Black Lady one "
                "heart is a trifle. Here it costs your whole share."
            ),
            right="7D",
            why=_("You stay clear. The first heart is the only one that matters."),
        ),
        Position(
            rules=CHIPS,
            hands=("2H 3D 2D", "3S 9D", "5S 5D", "4S 3C"),
            played=(
                "2C 8C 7C JC 9S 6S 8S TS TD JD 7D QS AD QD AH KD QH KH JH 8H 2S AS JS 7S "
                "6H 7H TH 4H 4C 6C TC QC 5H 9H 3H AC 8D 4D KS 6D 5C 9C KC"
            ),
            advice=_(
                "You and Otto are both clear, so you would split the pool. He is taking this trick."
            ),
            right="2H",
            why=_("Even the 2♥ paints him. That was the last heart, so the whole pool is yours."),
        ),
    ),
    test=(
        Position(
            rules=CHIPS,
            hands=("QS 9H 2D", "8H 4H QD", "7H 3D", "6H 6C"),
            played=(
                "2C KC 5C 4C TS 2S KS 3H AD TD 5D 6D TC 9C 8C 3C 4D 8D KD 7D 3S 4S 7S JH "
                "JS TH 9S 8S AS KH 5S 6S 5H 2H AH QH QC JD 9D AC 7C JC"
            ),
            right="9H",
            why=_(
                "The 9♥ would win any heart lead, and paint you. The Q♠ costs nothing in this game."
            ),
        ),
        Position(
            rules=CHIPS,
            hands=("5H 4C 3C", "AS QC", "JS JC", "3S 7D"),
            played=(
                "2C AC 5C TC 7S 5S 2S 3H QD 3D 4D TD 2D 5D JD KD 6C 8C 7C 9C TH QH QS 9H "
                "AH KC 8H 2H 7H KS 6H 4H JH 9S TS KH 4S 8D 8S 6S 6D AD 9D"
            ),
            right="5H",
            why=_(
                "Luna was the only one clear. Now nobody is, so the pool stays, and you can "
                "play for it in the next round."
            ),
        ),
        Position(
            rules=CHIPS,
            hands=("2S TH 3H 3C", "9S 8S 9H 9C", "3S 7H 6H", "KS 5H 8D"),
            played=(
                "2C AC 7C 8C AD 5C 7D TD 6D 4H 3D KD 4D 5D QC QD 9D 2D JD TC 5S AS JS QS "
                "2H AH JH KH 4S 6S 7S TS JC 6C KC 4C QH 8H"
            ),
            right="TH",
            why=_("The 10♥ goes under the Q♥, and your 3♥ ducks every heart that is left."),
        ),
    ),
)
