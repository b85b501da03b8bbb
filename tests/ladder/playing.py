"""Running the ladder through its services, with no server."""

from games.bots import ladder
from games.models.ladder.deals import seed_of
from games.rules import format_cards
from games.services.bot_accounts.playing import answer_turn
from games.services.core.deadlines import next_deadline
from games.services.core.reading import read_table
from games.services.ladder import dealing, scoring
from games.services.play import scheduling


def deal():
    return dealing.deal(at_once=8)


def play(token, level="medium", silent=lambda table, seat: False):
    """Play a game out. Its bots play as `level`, but let their clock run while `silent`."""
    while (table := read_table(token)).game.is_open:
        ready = (s for s in table.bots if s.index in table.to_act and s.played_by_person)
        seat = next((each for each in ready if not silent(table, each)), None)
        if seat and not table.foregone:
            cards = format_cards(ladder.choose(level, table.view(seat.index), seed_of(table.game)))
            answer_turn(token=token, bot_id=seat.player_id, turn=table.turn, cards=cards)
            continue
        deadline = next_deadline(table)
        chooser = scheduling.level_for(table, deadline)
        cards = ladder.choose(chooser, table.view(deadline.seat), seed_of(table.game))
        scheduling.perform(token=token, turn=table.turn, deadline=deadline, cards=cards)
    return table


def score():
    while job := scoring.next_job():
        assert scoring.claim(job=job)
        replays = {level: work() for level, work in scoring.replay_functions(job).items()}
        scoring.store(job=job, replays=replays)


def play_one(**how):
    table = play(deal(), **how)
    score()
    return table
