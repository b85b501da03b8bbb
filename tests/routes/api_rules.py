"""Who gets what from each route of the API. A new route must be given a rule here.

The game in a path is the bot's, which owes its pass. The bot's owner is in the club.
"""

WITHOUT_TOKEN = ("stranger", "signed_in")
ROLES = (*WITHOUT_TOKEN, "owner", "outsider", "bot", "other_bot")


def with_token(default, **exceptions):
    return dict.fromkeys(ROLES, default) | dict.fromkeys(WITHOUT_TOKEN, "no_token") | exceptions


def for_bots(default, **exceptions):
    return with_token(default, owner="read_only", outsider="read_only", **exceptions)


MEMBERS = with_token("members_only", owner=200)
TO_THE_PAGE = dict.fromkeys(ROLES, 302)  # The page has a rule of its own.

# A status, or an error's code.
API = {
    "GET ": TO_THE_PAGE,
    "GET docs": TO_THE_PAGE,
    "GET openapi.json": dict.fromkeys(ROLES, 200),
    "GET account": with_token(200),
    "GET history": with_token(200),
    "GET daily": with_token(200),
    "GET clubs": with_token(200),
    "GET clubs/{club}/standings": MEMBERS,
    "GET clubs/{club}/night": MEMBERS,
    "GET games/{game}": with_token(200),
    "GET games/{game}/record": with_token(200),
    "GET games/{game}/review": with_token("in_play", bot=200),
    "GET turns": for_bots(200),
    "POST games": for_bots(201),
    "POST games/{game}/moves": for_bots(200, other_bot="no_such_game"),
    "POST games/{game}/leave": for_bots(200, other_bot="no_such_game"),
}
ON_A_PRIVATE_SITE = API | {"GET openapi.json": with_token(200)}
