"""The lesson "Exit cards"."""

from django.utils.translation import gettext_lazy as _

from games.lessons.position import Lesson, Position

LESSON = Lesson(
    slug="exit-cards",
    summary=_(
        "Keep a card that is sure to lose, so that you can give up the lead when you have it."
    ),
    theme="endgame",
    taught=(
        Position(
            hands=("KH AD 3D 3C", "TS 7D JC", "QS JS 9S", "8D 6D 9C"),
            played=(
                "2C 7C KC 6C 2S 8S 4S 5S KD 2D QD 4D 6S KS 7H 7S QC 8C AC 8H AH 6H 2H 4H "
                "TC 9H 5C 4C JH TH 3H 5H AS 3S QH TD 9D 5D JD"
            ),
            advice=_(
                "An exit card is one that is sure to lose when you lead it. With one in hand, "
                "you can afford to take a free trick like this."
            ),
            right="AD",
            why=_("The A♦ is gone at no cost. Now you have the lead, and must get rid of it."),
        ),
        Position(
            hands=("KH 3D 3C", "TS 7D JC", "QS JS 9S", "8D 6D 9C"),
            played=(
                "2C 7C KC 6C 2S 8S 4S 5S KD 2D QD 4D 6S KS 7H 7S QC 8C AC 8H AH 6H 2H 4H "
                "TC 9H 5C 4C JH TH 3H 5H AS 3S QH TD 9D 5D JD AD"
            ),
            advice=_("Now exit: lead a card that someone else has to beat."),
            right="3D 3C",
            why=_(
                "You are off lead for good. Nobody else has a heart, so your K♥ can never "
                "take a trick."
            ),
        ),
        Position(
            hands=("AD KD 3C", "9D 5D 8C", "JC 9C", "QS 7D"),
            played=(
                "2C 7C KC 6C TD 4D 8D 6D 4C TC 4S QC AS 3S 5C 8S 6S 7S 3H 5S JS 5H 9S 2S "
                "2H 4H KH TS 8H KS QH TH 2D QD JD 3D AH 7H AC 9H 6H JH"
            ),
            advice=_(
                "You must discard. If diamonds are led, you will take that trick whatever you "
                "throw now. Think of what you will lead after it."
            ),
            right="AD KD",
            why=_(
                "The 3♣ is your only exit. Without it, one diamond lead would give you all "
                "the remaining tricks."
            ),
        ),
        Position(
            hands=("8S 7S KC 7C", "JH 9H 8H", "KH 6H 5H", "KD 9D 4D"),
            played=(
                "2C AC 8C 6C 3S 4S 6S 5S 5D 3H 2D 3D JC QC 3C TC 2S AD TS JS TD QS JD 8D "
                "6D QD 7D AS KS TH 9S 7H QH 4H 2H AH 9C 5C 4C"
            ),
            advice=_("Another free trick. But before you take it, check that you have an exit."),
            right="7C",
            why=_(
                "Nobody else has a spade or a club. On lead you would take every trick; off "
                "lead, none."
            ),
        ),
    ),
    test=(
        Position(
            hands=("AS KH 5H 9D", "6H TC 5C", "9H 8H 7C", "7H KC 4C"),
            played=(
                "2C QC AC 3C AD 2D 4D 5D 8S JS 6S 2S 8C JC 9C QS 3D 6D 7D TD QD 3S KS KD "
                "5S 7S AH 4S 8D QH TH JD 9S TS 6C JH 4H 3H 2H"
            ),
            right="KH",
            why=_(
                "You take this trick either way. The 5♥ is now the lowest heart left, so it "
                "is an exit."
            ),
        ),
        Position(
            hands=("AS QH 3D KC", "KS QS JS 9S", "6S 4S 8H JD", "5H 9D 6D 6C"),
            played=(
                "2C QC AC 8C TD 2D 7D 8D 8S 7H TS 2S 5D AD 4D QD 3C 4C 9C TC 7C AH JC 5C "
                "6H 3H 4H KH 3S 7S JH 5S 9H 2H TH KD"
            ),
            right="3D",
            why=_("The 3♦ is your only exit. Each of your other cards is the highest of its suit."),
        ),
        Position(
            hands=("QD 6D 9C 5C", "7H 5H 4H", "3S AH 9H", "QS TH 6H"),
            played=(
                "2C JC 3C TC KS 9S 6S 7S KD 2D JD AD 5D 4D 9D TD 8S TS 4S 5S QC KC 8C AC "
                "AS KH 2S JS 4C 6C JH 7C 8H 3H 2H QH 8D 3D 7D"
            ),
            right="6D",
            why=_(
                "Nobody else has a diamond or a club, so you have no exit. Duck, and you "
                "never take another trick."
            ),
        ),
    ),
)
