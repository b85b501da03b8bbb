"""The lesson "Shooting the moon"."""

from django.utils.translation import gettext_lazy as _

from games.lessons.position import Lesson, Position

LESSON = Lesson(
    slug="shooting-the-moon",
    summary=_(
        "Go for every point only with top cards, above all in hearts, and stop when it cannot work."
    ),
    theme="moon",
    taught=(
        Position(
            hands=("AH KH 4H AD", "QD AC KC 8C", "AS 9S 4S QH", "7H TD 6D JC"),
            played=(
                "2C QC 5C 7C 7S KS 6S 5S KD JD 6H 9D 8S 9H 3S 3H 8D 7D QS 4D 6C 4C 9C 3C "
                "2S 5H JS TC JH 8H 2H TH 5D 3D TS 2D"
            ),
            advice=_(
                "You have every point so far. Take the rest, and you score 0 while the others "
                "get 26. Two hearts are out, and both beat your 4♥."
            ),
            right="AH KH AD",
            then="AH KH AD",
            why=_(
                "Lead from the top. Once the A♥ and K♥ have drawn the other hearts, even the "
                "4♥ is a winner."
            ),
        ),
        Position(
            hands=("AS AH 5H AC", "2S TC 8C 4C", "5S 4H TD", "2H 8D 7D"),
            played=(
                "2C 3C 9C JC 9D 4D 6D 5D 3S 8S KH JS AD 2D 3D KD TH QC 8H 6H TS 7S 4S 5C "
                "KS 9S 6S JD QH QS JH 7H 6C 7C KC QD 9H 3H"
            ),
            advice=_(
                "When you are shooting, every habit is reversed. One heart in someone else’s "
                "trick ends the moon, and leaves you with all your points."
            ),
            right="AH",
            why=_(
                "You take the trick, and every card that you have left is the highest of its suit."
            ),
        ),
        Position(
            hands=("AH KH AD 4D", "QD JD 9D", "QH 8H 7D", "TH 9H 6D"),
            played=(
                "2C QC JC 3C AS 7S 2S 3S TS 9S JH 5S 4S 6S 8D 8S 2H 7H JS 5H 6H QS 3H 4H "
                "TD 5D 2D KD 4C 3D 9C AC 7C 6C KS TC KC 5C 8C"
            ),
            advice=_(
                "You may lose a trick that has no points in it. So do not put one in, and use "
                "the chance to shed your only loser."
            ),
            right="4D",
            why=_(
                "Only hearts and diamonds are out, and you have the top of both. Whatever "
                "Milo leads, you take the rest."
            ),
        ),
        Position(
            hands=("AH 3H 2D", "QH 8H KD", "9S 9H 9D", "3S KH JH"),
            played=(
                "2C AC 6C 3C 5C 7C TC JC 8S 5S 6S 7S KS 2H 4S QS 8D TD AD 6D 4C QC 8C 9C "
                "2S AS 4H TS 5D JD 4D JS QD 3D KC 7D 5H 7H 6H TH"
            ),
            advice=_(
                "Count before you go on. Five hearts are out, and your A♥ can draw only one "
                "from each player. Can you still take them all?"
            ),
            right="3H 2D",
            why=_(
                "The moon is off, so give up the lead and stop collecting. It is often a low "
                "heart that spoils a moon."
            ),
        ),
    ),
    test=(
        Position(
            hands=("AS KS 5S AC", "QS JS 8C 5C", "AD JD 7D 3C", "5H 5D TC 4C"),
            played=(
                "2C JC QC 6C 8D 7C 4D 2D 6S 8S 3S 7S 2S 9H TH 4S TS 9S KC 9C AH 3H 2H 6H "
                "QD 8H 3D 9D KH 7H 4H QH KD JH 6D TD"
            ),
            right="AS KS AC",
            then="AS KS AC",
            why=_(
                "A moon needs the Q♠ too. The A♠ and K♠ draw both spades that are out, and "
                "then the 5♠ wins."
            ),
        ),
        Position(
            hands=("AH KH KD 3D", "TS QH 9H", "KC 8C 4C", "KS 5S 3S"),
            played=(
                "2C 5C 6C JC 6S 2H 2S 9S 8S 7S 3H 4S TH 7H 5H QS JH 8H 4H AS 9C 3C QC 7C "
                "6D 9D AD JD 7D TD 2D 5D AC TC JS QD 8D 6H 4D"
            ),
            right="KD",
            why=_(
                "There is a heart in this trick, so you must take it. Your other three cards "
                "are all winners."
            ),
        ),
        Position(
            hands=("KH JH AD", "2S KD QD", "TS QH 6D", "5D 9C 8C"),
            played=(
                "2C 5C TC 4C 9S 5S 4S 6H KS 3S 6S 9H 7H 7S 2H 3H 2D 3D 8D 9D 7C 3C KC 8S "
                "JD TD 7D 4D 6C AH JC AC TH QC 4H 5H AS JS QS 8H"
            ),
            right="KH AD",
            then="KH AD",
            why=_(
                "The Q♥ is the only heart out. Play the K♥ before the J♥, and she must fall "
                "under it."
            ),
        ),
    ),
)
