"""The lesson "Counting a suit"."""

from django.utils.translation import gettext_lazy as _

from games.lessons.position import Lesson, Position

LESSON = Lesson(
    slug="counting-a-suit",
    summary=_("A card is high or low only against those still out. Count them before you choose."),
    theme="endgame",
    taught=(
        Position(
            hands=("KH 2D 6C", "JH 3H 2H", "QS JC 9C", "TH 6H TC"),
            played=(
                "2C 4C 7C KC AD TD JD 5D 8S 5S 3S 6S QD 3D 8D 4D TS AS 4S 9S 3C 8C 5C QC "
                "JS 7S 2S KS KD 6D 7D 9D 5H 9H QH 7H 8H AH 4H AC"
            ),
            advice=_(
                "The rows of small tiles show the cards that the others still hold. The 2♦ "
                "looks safe to lead, but look at the diamonds first."
            ),
            right="6C",
            why=_(
                "Nobody else has a diamond, so even the 2♦ would win, and could collect the "
                "queen. Every club that is out beats your 6♣."
            ),
        ),
        Position(
            hands=("9H 5D JC", "QS AC QC", "8H 4D 3D", "7H 6H KC"),
            played=(
                "2C 6C 8C 3C KS JS 5S 7C 9S 6S 2S TC 3S 7S 8S QH AS JH TS 4S 5C 4C 9C TH "
                "TD JD 6D AD 3H 5H KH 2H KD 8D 2D QD 7D 4H 9D AH"
            ),
            advice=_(
                "Each suit has thirteen cards. In a real game, count how many have gone, and "
                "note the highest and lowest left. Which lead must lose?"
            ),
            right="JC",
            why=_(
                "The J♣ is your highest card, yet the lowest club left. The 5♦ and the 9♥ "
                "would both win."
            ),
        ),
        Position(
            hands=("AS 9H 2D", "7H 6H 3C", "4H 3H", "8H 3D"),
            played=(
                "2C KC 4C 8C 4S 5S KS 7S JS 2S 9S 6S 5D QD KD 7D 9D 8D 4D AD AC 5C TH QC "
                "9C TC QS 6C 5H KH 2H JH JD AH TD 6D 8S QH TS 3S 7C JC"
            ),
            advice=_(
                "Count before you discard, too. A card is a danger only if someone can lead "
                "its suit to you."
            ),
            right="9H",
            why=_(
                "Nobody has a spade to lead, so the A♠ is harmless. The 9♥ would beat all "
                "five hearts that are out."
            ),
        ),
    ),
    test=(
        Position(
            hands=("TD 5C 3C", "AS 9H 4H", "QS QD 6H", "AH 5H JD"),
            played=(
                "2C JC 6C AC 9S KS 8S 4S TC 4C 9C 7C KC 7D KH 8H QC 3S 5D 9D 3H QH 7H 2H "
                "6S 7S 2S JH TS 5S TH JS 6D 3D 4D AD 8C 8D 2D KD"
            ),
            right="TD",
            why=_(
                "Both diamonds that are out beat the 10♦. Nobody else has a club, so even the "
                "3♣ would win."
            ),
        ),
        Position(
            hands=("2H AD 8C", "KS QS 4S", "7C 3C", "9H 5C"),
            played=(
                "2C JC AC KC TD 6D 2D 3D 3S JS 8S 9S JD 5D 9D 7D 8D QC 6C 4D QD 8H 3H KD "
                "5S 2S 7S AS 5H 4H 6H AH JH QH 7H TH TC 9C 4C KH 6S TS"
            ),
            right="8C",
            why=_(
                "The 8♣ would win any club lead. The A♦ is harmless, since nobody has a "
                "diamond to lead."
            ),
        ),
        Position(
            hands=("8H 4D 5C", "3S AH 4C", "QH 9H 3C", "QS 7S TH"),
            played=(
                "2C KC QC 9C 2D 5D 6D QD 6C 7C TC 8C JD 9D 7D TD 8D KD 3D 2H JS 3H 4S TS "
                "8S 6H 5S 6S KS AD 9S 5H 2S JC AS AC JH KH 4H 7H"
            ),
            right="8H",
            why=_(
                "The 8♥ is the lowest heart left. The 4♦ and the 5♣ would both win, with the "
                "queen still out."
            ),
        ),
    ),
)
