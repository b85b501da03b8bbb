"""The coach. The advice is made up here, so no test depends on what the network prefers."""

import pytest

from games.bots.advice import Advice
from games.bots.estimates import Estimate
from games.live.render.contents import all_regions
from games.live.render.frames import header
from games.models import ChipPool, Game, Kind, Review
from games.rules import Passing, Rules, Variant, format_cards
from games.services.archive.finished_rounds import FinishedRounds
from games.services.core.errors import LateError, RefusedError
from games.services.core.reading import load_table, read_table
from games.services.modes import coach, guided, solo
from games.services.ops.verifying import faults_of
from games.services.play import hints
from games.services.play.coach_feedback import current_feedback
from tests.support.client import GAME_FORM
from tests.support.people import person
from tests.support.tables import move, play_until, room, solo_game, step, turn_of

pytestmark = pytest.mark.django_db

NO_PASS = Rules(passing=Passing.NONE)


class Pupil:
    def __init__(self, rules=NO_PASS, seed=1):
        self.player = person()
        self.token = solo_game(self.player, rules, seed=seed)
        self.who = {"token": self.token, "player_id": self.player.pk}
        coach.set_coach(**self.who, on=True)

    @property
    def table(self):
        return read_table(self.token)

    @property
    def panel(self):
        return all_regions(self.table, 0)["coach"]

    @property
    def question(self):
        return coach.open_question(self.table, self.player.pk)

    def reach_a_choice(self):
        def choosing(table):
            return turn_of(0)(table) and len(table.view(0).legal) > 1

        return play_until(self.token, choosing).view(0)

    def ask(self, value, turn=None):
        coach.ask_why_not(**self.who, turn=turn or self.table.turn, value=value)

    def hear(self, loss, question=None):
        question = question or self.question
        advice = None if loss is None else advice_against(question, loss)
        coach.answer(**self.who, question=question, advice=advice)

    def blunder(self):
        """The name of the choice, as the panel's button has it."""
        move(self.token, self.player)
        self.hear(loss=9)
        return self.offer

    @property
    def offer(self):
        name = current_feedback(self.table.seats[0], self.table.view(0)).name
        assert f'"choice": "{name}"' in self.panel
        return name

    def take_back(self, choice):
        return coach.take_back_mistake(**self.who, choice=choice)


def advice_against(question, loss):
    """Any other choice is better by `loss`."""
    view, cards = question.view, question.feedback.cards
    others = tuple(card for card in view.legal or view.hand if card not in cards)[: len(cards)]
    estimates = [(others, 0), (cards, loss)]
    return Advice(view, tuple(Estimate(c, -gap, gap, 0.01, 5, 0.25, 0, 0) for c, gap in estimates))


def test_a_question_is_answered_and_plays_nothing():
    pupil = Pupil()
    view, turn = pupil.reach_a_choice(), pupil.table.turn
    pupil.ask(view.legal[0].code.lower())
    assert "Thinking…" in pupil.panel
    assert pupil.question.view == view
    pupil.hear(loss=9)
    assert 'data-tone="answer"' in pupil.panel
    named = header(pupil.table, 0)["hand"]["named"]
    assert {*named} == {c.code for c in view.legal[:2]}
    assert (pupil.table.turn, pupil.table.view(0), pupil.question) == (turn, view, None)
    assert "take_back_mistake" not in pupil.panel
    assert "hidden" in all_regions(pupil.table, None)["coach"]


def test_the_plan_is_shown_from_the_first_turn_and_called_new_when_it_changes():
    pupil = Pupil(Rules())
    assert coach.view_without_strategy(pupil.table, pupil.player.pk) is None  # during the pass
    move(pupil.token, pupil.player)

    def name(moon):
        view = play_until(pupil.token, turn_of(0)).view(0)
        assert coach.view_without_strategy(pupil.table, pupil.player.pk) == view
        own = Estimate(view.legal[:1], 0, 0, 0, 5, 0.25, 0, 0, moon=moon)
        coach.name_strategy(**pupil.who, advice=(advice := Advice(view, (own,))))
        assert coach.view_without_strategy(pupil.table, pupil.player.pk) is None
        return advice

    first = name(moon=0.9)
    assert ">Plan: try shooting the moon<" in pupil.panel
    assert "data-news" in pupil.panel
    assert "Plan" not in all_regions(pupil.table, None)["coach"]
    move(pupil.token, pupil.player)
    version = pupil.table.game.version
    coach.name_strategy(**pupil.who, advice=first)  # too late
    assert pupil.table.game.version == version
    assert ">Plan: try shooting the moon<" in pupil.panel
    assert "data-news" not in pupil.panel
    name(moon=0)
    assert ">New plan: " in pupil.panel
    assert "moon" not in pupil.panel


def test_only_a_legal_choice_on_ones_own_turn_can_be_asked_about():
    pupil = Pupil(Rules())
    view = pupil.table.view(0)
    for value, why in [
        (format_cards(view.hand[:2]), "three"),
        (format_cards((*view.hand[:2], view.unseen[0])), "do not hold|not in your hand"),
        ("no card", "card"),
    ]:
        with pytest.raises(RefusedError, match=why):
            pupil.ask(value)
    with pytest.raises(LateError):
        pupil.ask(format_cards(view.hand[:3]), turn="1.play.0.7")
    move(pupil.token, pupil.player)
    with pytest.raises(RefusedError, match="when it is your turn"):
        pupil.ask(format_cards(view.hand[:3]))
    view = pupil.reach_a_choice()
    with pytest.raises(RefusedError):
        pupil.ask(next(card for card in view.hand if card not in view.legal).code)


@pytest.mark.parametrize(
    ("variant", "loss", "tone"),
    [
        (Variant.BLACK_LADY, 1.9, "quiet"),
        (Variant.BLACK_LADY, 2.1, "mistake"),
        (Variant.BLACK_LADY, None, "late"),
        (Variant.TRADITIONAL, 1.4, "quiet"),  # of a pool of 15
        (Variant.TRADITIONAL, 1.6, "mistake"),
    ],
)
def test_the_coach_speaks_up_only_after_a_real_mistake(variant, loss, tone):
    pupil = Pupil(Rules(variant, passing=Passing.NONE, seats=3))
    view = pupil.reach_a_choice()
    move(pupil.token, pupil.player)
    assert 'data-tone="quiet"' in pupil.panel
    step(pupil.token)
    assert pupil.question.view == view
    pupil.hear(loss)
    assert f'data-tone="{tone}"' in pupil.panel
    assert ("take_back_mistake" in pupil.panel) == (tone == "mistake")


def test_a_hint_that_is_followed_is_no_mistake():
    pupil = Pupil()
    card = pupil.reach_a_choice().legal[:1]
    hints.give_hint(**pupil.who, turn=pupil.table.turn, cards=card)
    move(pupil.token, pupil.player, format_cards(card))
    assert pupil.question is None


def test_an_answer_for_another_position_is_never_shown():
    pupil = Pupil()
    pupil.ask(pupil.reach_a_choice().legal[0].code)
    asked = pupil.question
    move(pupil.token, pupil.player)
    made = pupil.question
    pupil.reach_a_choice()
    move(pupil.token, pupil.player)
    version = pupil.table.game.version
    for stale in (asked, made):
        pupil.hear(9, stale)
    assert pupil.table.game.version == version

    pupil.hear(loss=9)
    choice = pupil.offer
    for _ in range(2):
        solo.take_back(**pupil.who, turn=pupil.table.turn)
    assert 'data-tone="quiet"' in pupil.panel
    with pytest.raises(LateError):
        pupil.take_back(choice)


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_a_card_is_taken_back_once_though_the_computers_have_moved_on(seats):
    pupil = Pupil(Rules(passing=Passing.NONE, seats=seats))
    pupil.reach_a_choice()
    move(pupil.token, pupil.player)
    view = pupil.reach_a_choice()
    choice = pupil.blunder()
    pupil.reach_a_choice()
    pupil.take_back(choice)
    with pytest.raises(LateError):
        pupil.take_back(choice)
    assert pupil.table.view(0) == view
    assert 'data-tone="answer"' in pupil.panel, "the reason stays while choosing again"


def test_a_pass_is_taken_back_after_play_has_begun_and_the_review_reads_the_new_one():
    pupil = Pupil(Rules(max_rounds=1))
    view = pupil.table.view(0)
    choice = pupil.blunder()
    card = pupil.reach_a_choice().legal[:1]
    hints.give_hint(**pupil.who, turn=pupil.table.turn, cards=card)
    pupil.take_back(choice)
    assert pupil.table.view(0) == load_table(pupil.token).view(0) == view
    assert not pupil.table.seats[0].hint
    move(pupil.token, pupil.player, format_cards(view.hand[:3]))
    game = play_until(pupil.token).game
    played = FinishedRounds(game).round(1)
    assert played.round.passes[0] == view.hand[:3]
    assert set(played.choosers[0].values()) <= {"person", "foregone"}
    assert faults_of(game) == []


def blunder_at_the_last_choice(pupil):
    """Every choice of the round is called a mistake, so the last one's offer is left."""
    while (table := pupil.table).phase not in ("score", "over"):
        if turn_of(0)(table) and len(table.view(0).legal) > 1:
            last = table.view(0)
            pupil.blunder()
        else:
            step(pupil.token)
    return last


@pytest.mark.parametrize(
    "rules", [NO_PASS, Rules(Variant.TRADITIONAL, seats=3), Rules(Variant.TRADITIONAL, seats=5)]
)
def test_a_rounds_last_mistake_is_taken_back_from_the_score_sheet(rules, settings):
    settings.HEARTS_AUTO_REVIEW = True
    pupil = Pupil(rules)
    pool = list(ChipPool.objects.values_list("chips", "is_jack"))
    view = blunder_at_the_last_choice(pupil)
    assert Review.objects.exists()
    pupil.take_back(pupil.offer)
    for table in (pupil.table, load_table(pupil.token)):
        assert (table.view(0), table.results, table.foregone) == (view, (), "")
    assert list(ChipPool.objects.values_list("chips", "is_jack")) == pool
    assert not Review.objects.exists()
    assert faults_of(pupil.table.game) == []
    table = play_until(pupil.token, lambda table: table.game.round_number == 2)
    assert faults_of(table.game) == []
    assert 'data-tone="quiet"' in pupil.panel


def test_a_games_last_mistake_is_tried_again_in_one_practice_game_and_the_result_stands():
    pupil = Pupil(Rules(passing=Passing.NONE, max_rounds=1))
    view = blunder_at_the_last_choice(pupil)
    assert "Try again" in pupil.panel
    first, second = (pupil.take_back(pupil.offer) for _ in range(2))
    assert (first, first.kind) == (second, Kind.PRACTICE)
    assert read_table(first.token).view(0) == view
    assert pupil.table.game.status == "finished"


def test_a_game_that_had_the_coach_counts_in_no_statistic_even_once_it_is_off(client):
    pupil = Pupil(Rules(max_rounds=1))
    pupil.blunder()
    coach.set_coach(**pupil.who, on=False)
    assert "hidden" in pupil.panel
    with pytest.raises(RefusedError, match="Turn the coach on"):
        pupil.ask("2C")
    game = play_until(pupil.token).game
    assert not game.is_counted
    assert not Game.objects.counted().exists()
    assert not pupil.table.seats[0].coach_feedback
    client.force_login(pupil.player)
    assert "Played with the coach" in client.get(f"/games/{game.token}/summary/").text
    assert ">Coach<" in client.get("/history/").text


def test_there_is_no_coach_among_people_or_in_the_guided_hand():
    player = person()
    player.preferences = {"coach": "on"}
    for token in (room(player, person()), guided.start_guided_hand(player=player).token):
        with pytest.raises(RefusedError, match="no coach"):
            coach.set_coach(token=token, player_id=player.pk, on=True)
    assert not Game.objects.filter(used_coach=True).exists()


@pytest.mark.parametrize("preferred", [False, True])
def test_the_forms_coach_is_for_one_game_and_play_now_follows_the_preference(client, preferred):
    player = person()
    player.preferences = {"coach": "on" if preferred else "off"}
    player.save()
    client.force_login(player)
    client.post("/play/new/", GAME_FORM | ({} if preferred else {"coach": "on"}))
    client.post("/play/")
    games = Game.objects.order_by("pk").values_list("coach_on", "used_coach")
    assert list(games) == [(not preferred, not preferred), (preferred, preferred)]
    assert client.get("/play/new/").context["form"]["coach"].value() is preferred
    assert ("The coach is on" in client.get("/").text) is preferred


def test_the_home_page_says_when_the_counter_keeps_games_out_of_the_statistics(client):
    player = person()
    player.preferences = {"counter": "on"}
    player.save()
    client.force_login(player)
    assert "The card counter is on" in client.get("/").text
