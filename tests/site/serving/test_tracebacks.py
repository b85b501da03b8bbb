"""The tests' own alarm: a traceback in a server's log."""

from tests.support.client import Visitor


def test_a_fault_in_a_server_is_noticed_once_unless_it_is_expected(start_server, tracebacks):
    server = start_server()
    server.db.query("ALTER TABLE games_rating RENAME TO mislaid")
    visitor = Visitor(server)

    visitor.get("/leaderboard/")
    tracebacks.allow("some other fault")
    (log,) = tracebacks.end_test()
    assert "games_rating" in log
    assert not tracebacks.end_test()

    visitor.get("/leaderboard/")
    assert visitor.status == 500
    tracebacks.allow("games_rating")
