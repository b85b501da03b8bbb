from accounts.services import bot_accounts, tokens
from tests.support.bot_accounts import bot_of


def test_a_bot_has_a_marked_name_and_a_token_that_plays(ann):
    bot = bot_of(ann, "Deep", online=True)
    token = tokens.authenticate(bot.secret)
    assert (token.user.name, token.scope) == (f"[bot] Deep ({ann.name})", "play")
    assert [*bot_accounts.online_bots()] == [bot]
