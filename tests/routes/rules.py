"""Who gets what from each route. A new route must be given a rule here.

The game in a path is a friends' game in its first round, which the player hosts. The pad is
the player's too.
"""

from typing import NamedTuple

ROLES = ("stranger", "guest", "player", "spectator", "staff")

SHOWN, DONE, SIGN_IN = "shown", "done, or sent on", "sent to sign in"
PLAYS = "shown a hand"
CLOSED = "closed with nothing sent"
FORBIDDEN, HIDDEN, NO_METHOD = "403", "404", "405"


def only(default, **exceptions):
    return {role: exceptions.get(role, default) for role in ROLES}


class Rule(NamedTuple):
    """What a GET gives, and what a POST with no fields gives: one outcome, or one for each role."""

    get: str | dict[str, str]
    post: str | dict[str, str]


PAGE = Rule(SHOWN, NO_METHOD)
FORM = Rule(SHOWN, SHOWN)
BUTTON = Rule(NO_METHOD, DONE)
OWN_BUTTON = Rule(NO_METHOD, only(DONE, stranger=SIGN_IN))
DOWNLOAD = Rule(only(SHOWN, stranger=DONE), NO_METHOD)
# A guest is asked for no password, so an empty form is enough.
OWN_ACCOUNT = Rule(only(SHOWN, stranger=SIGN_IN), only(SHOWN, stranger=SIGN_IN, guest=DONE))
WITH_AN_ACCOUNT = only(SHOWN, stranger=SIGN_IN, guest=SIGN_IN)
OWN_BOT = only(HIDDEN, stranger=SIGN_IN, guest=SIGN_IN, player=DONE)
WITH_A_PASSWORD = only(SHOWN, stranger=SIGN_IN, guest=DONE)

# The player is the club's organiser, and its only member.
CLUB_PAGE = Rule(only(FORBIDDEN, player=SHOWN), NO_METHOD)
CLUB_BUTTON = Rule(NO_METHOD, only(FORBIDDEN, player=DONE))
CLUB_FORM = Rule(only(FORBIDDEN, player=SHOWN), only(FORBIDDEN, player=SHOWN))
CLUB_SWITCHES = Rule(only(FORBIDDEN, player=SHOWN), only(FORBIDDEN, player=DONE))

SCRIPT_WORDS = "words/<slug:language>/<slug:build>.js"
CALENDAR = "calendar/<slug:calendar_key>.ics"

PAGES = {
    "": PAGE,
    "favicon.ico": Rule(DONE, DONE),
    "manifest.json": PAGE,
    "service-worker.js": PAGE,
    "healthz": Rule("503", NO_METHOD),  # It answers anyone. No scheduler runs in this test.
    "metrics": Rule("401", NO_METHOD),
    "api/": PAGE,
    "doctor/": Rule(HIDDEN, "400"),
    SCRIPT_WORDS: PAGE,
    "accounts/": OWN_ACCOUNT,
    "accounts/bots/": Rule(WITH_AN_ACCOUNT, WITH_AN_ACCOUNT),
    "accounts/bots/bots.json": Rule(WITH_AN_ACCOUNT, NO_METHOD),
    "accounts/bots/<int:bot_id>/token/": Rule(OWN_BOT, OWN_BOT),
    "accounts/bots/<int:bot_id>/revoke/": Rule(NO_METHOD, OWN_BOT),
    "accounts/bots/<int:bot_id>/delete/": Rule(OWN_BOT | {"player": SHOWN}, OWN_BOT),
    "accounts/tokens/": Rule(WITH_AN_ACCOUNT, WITH_AN_ACCOUNT),
    "accounts/tokens/<int:token_id>/revoke/": Rule(
        NO_METHOD, only(DONE, stranger=SIGN_IN, guest=SIGN_IN)
    ),
    "accounts/delete/": OWN_ACCOUNT,
    "accounts/device/": Rule(DONE, only(DONE, guest=SHOWN)),
    "accounts/device/<str:secret>/": Rule(SHOWN, only(DONE, guest=SHOWN)),
    "accounts/email/": Rule(NO_METHOD, only(DONE, stranger=SIGN_IN)),
    "accounts/email/<str:token>/": Rule("410", "410"),  # The token here is a game's.
    "accounts/preferences/": Rule(SHOWN, DONE),
    "accounts/signup/": FORM,
    "accounts/invitation/<str:token>/": FORM,
    "accounts/administrator/<str:token>/": Rule("410", "410"),  # This site has an administrator.
    "accounts/login/": FORM,
    "accounts/logout/": BUTTON,
    "accounts/language/": Rule(NO_METHOD, "400"),
    "accounts/password_change/": Rule(WITH_A_PASSWORD, WITH_A_PASSWORD),
    "accounts/password_reset/": FORM,
    "accounts/password_reset/done/": PAGE,
    "accounts/reset/<uidb64>/<token>/": FORM,
    "play/": BUTTON,
    "play/new/": FORM,
    "play/saved/": PAGE,
    "play/saved/rules.json": DOWNLOAD,
    "play/saved/<int:saved_id>/": Rule(*[only(HIDDEN, player=SHOWN)] * 2),
    "play/saved/<int:saved_id>/delete/": BUTTON,
    "play/guided/": BUTTON,
    "play/online/": BUTTON,
    "play/friend/": BUTTON,
    "play/turns/": BUTTON,
    "play/name/": Rule(NO_METHOD, only(FORBIDDEN, guest=SHOWN)),
    "lobby/": PAGE,
    "lobby/unblock/": BUTTON,
    "join/": PAGE,
    "join/<str:code>/": Rule(only(SHOWN, player=DONE), DONE),
    "games/<slug:token>/": PAGE,
    "games/<slug:token>/record.json": PAGE,
    "games/<slug:token>/bots/": Rule(only(FORBIDDEN, player=SHOWN), NO_METHOD),
    "games/<slug:token>/settings/": Rule(*[only(FORBIDDEN, player=DONE)] * 2),
    "games/<slug:token>/report/": Rule(*[only(FORBIDDEN, player=SHOWN)] * 2),
    "games/<slug:token>/recap/": Rule(only(FORBIDDEN, player=SHOWN), NO_METHOD),
    "games/<slug:token>/next/": Rule(DONE, NO_METHOD),
    "games/<slug:token>/summary/": PAGE,
    "games/<slug:token>/review/": PAGE,
    "games/<slug:token>/review/analysis/": FORM,
    "games/<slug:token>/review/practice/": Rule(NO_METHOD, SHOWN),
    "games/<slug:token>/review/retry/": PAGE,
    "games/<slug:token>/review/sheet/": Rule(FORBIDDEN, NO_METHOD),  # Not while friends play.
    "games/<slug:token>/delete/": BUTTON,
    "history/": PAGE,
    "history/statistics/": PAGE,
    "history/data/": FORM,
    "history/data/progress/": PAGE,
    "history/games.jsonl": DOWNLOAD,
    "history/games.csv": DOWNLOAD,
    "history/friends.csv": DOWNLOAD,
    "history/ladder.csv": DOWNLOAD,
    "history/lessons.csv": DOWNLOAD,
    "history/milestones.csv": DOWNLOAD,
    "games/<slug:token>/milestones/": Rule(NO_METHOD, SHOWN),  # Only ever the asker's own.
    "history/puzzles.csv": DOWNLOAD,
    "history/runs.csv": DOWNLOAD,
    "puzzles/": Rule(SHOWN, DONE),
    "puzzles/run/": Rule(SHOWN, DONE),
    "players/<str:name>/": PAGE,
    "leaderboard/": PAGE,
    "ladder/": PAGE,
    "ladder/<int:contest_id>/": PAGE,
    "ladder/<int:contest_id>/results.csv": PAGE,
    "ladder/<int:contest_id>/<int:entry_id>/": PAGE,
    "ladder/bots/<int:bot_id>/": Rule(NO_METHOD, only(HIDDEN, stranger=SIGN_IN, player=DONE)),
    "daily/": Rule(SHOWN, only(DONE, stranger=SIGN_IN, guest=SIGN_IN)),
    "daily/<slug:day>/": Rule(DONE, NO_METHOD),  # Today's leads to /daily/.
    "notifications/": Rule(*[only(SHOWN, stranger=SIGN_IN)] * 2),
    "notifications/devices/": Rule(NO_METHOD, only("400", stranger=SIGN_IN)),
    "notifications/devices/remove/": Rule(NO_METHOD, only(DONE, stranger=SIGN_IN)),
    "notifications/unsubscribe/<str:token>/": Rule("410", "410"),
    "notifications/notifications.json": Rule(only(SHOWN, stranger=SIGN_IN), NO_METHOD),
    "pad/": FORM,
    "pad/pads.json": DOWNLOAD,
    "pad/follow/<slug:pad_token>/": PAGE,
    "pad/<slug:key>/": FORM,
    "pad/<slug:key>/names/": FORM,
    "pad/<slug:key>/delete/": Rule(NO_METHOD, only(FORBIDDEN, player=DONE)),
    "pad/<slug:key>/rounds/<int:round_id>/": FORM,
    "pad/<slug:key>/rounds/<int:round_id>/remove/": BUTTON,
    "pad/<slug:key>/rounds/<int:round_id>/restore/": BUTTON,
    "friends/": Rule(SHOWN, DONE),
    "friends/change/": OWN_BUTTON,
    "friends/visibility/": OWN_BUTTON,
    "friends/face/": Rule(SHOWN, DONE),
    "friends/link/": OWN_BUTTON,
    "friends/link/<slug:link_token>/": Rule(only(SHOWN, player=DONE), DONE),
    "friends/invite/": OWN_BUTTON,
    # The spectator has been invited to the game, which has since begun.
    "friends/invitations/<int:invitation_id>/": Rule(
        *[only(HIDDEN, stranger=SIGN_IN, spectator=SHOWN)] * 2
    ),
    "games/<slug:token>/friends/": Rule(*[only(FORBIDDEN, player=SHOWN)] * 2),
    "games/<slug:token>/again/": OWN_BUTTON,
    "clubs/": PAGE,
    "clubs/new/": Rule(*[only(SHOWN, stranger=SIGN_IN, guest=SIGN_IN)] * 2),
    "clubs/join/<slug:invitation>/": Rule(only(SHOWN, player=DONE), DONE),
    "clubs/<slug:slug>/": CLUB_PAGE,
    "clubs/<slug:slug>/news/": Rule(only(FORBIDDEN, player=SHOWN), NO_METHOD),
    "clubs/<slug:slug>/sit/": CLUB_BUTTON,
    "clubs/<slug:slug>/start/": CLUB_BUTTON,
    "clubs/<slug:slug>/end/": CLUB_BUTTON,
    "clubs/<slug:slug>/turns/": CLUB_BUTTON,
    "clubs/<slug:slug>/night.ics": CLUB_PAGE,
    "clubs/<slug:slug>/nights/": CLUB_PAGE,
    "clubs/<slug:slug>/nights/answer/": CLUB_BUTTON,
    "clubs/<slug:slug>/nights/calendar/": CLUB_BUTTON,
    "clubs/<slug:slug>/nights/<int:night_id>/": CLUB_FORM,
    "clubs/answers.csv": DOWNLOAD,
    CALENDAR: PAGE,
    "clubs/<slug:slug>/events/<int:number>/": Rule(only(FORBIDDEN, player=HIDDEN), NO_METHOD),
    "clubs/<slug:slug>/standings/": CLUB_PAGE,
    "clubs/<slug:slug>/standings.csv": CLUB_PAGE,
    "clubs/<slug:slug>/standings/new/": CLUB_BUTTON,
    "clubs/<slug:slug>/standings/strike/": CLUB_BUTTON,
    "clubs/<slug:slug>/standings/pad/": CLUB_FORM,
    "clubs/<slug:slug>/members/": CLUB_SWITCHES,
    "clubs/<slug:slug>/settings/": CLUB_FORM,
    "clubs/<slug:slug>/rules/": CLUB_FORM,
    "clubs/<slug:slug>/invitation/": CLUB_BUTTON,
    "clubs/<slug:slug>/close/": CLUB_BUTTON,
    "games/<slug:token>/challenge/": Rule(*[only(HIDDEN, player=DONE)] * 2),
    "challenges/<slug:challenge_token>/": Rule(SHOWN, DONE),
    "learn/": PAGE,
    "learn/rules/": PAGE,
    "learn/games/<slug:game>/": PAGE,
    "learn/lessons/": PAGE,
    "learn/lessons/<slug:lesson>/": PAGE,
    "learn/lessons/<slug:lesson>/frames/": Rule("400", "400"),
    "learn/tips/": PAGE,
    "learn/work-on/": PAGE,
    "learn/history/": PAGE,
    "learn/faq/": PAGE,
}

# Every other route shows a suspended player only why.
OPEN_TO_THE_SUSPENDED = {
    "accounts/language/",
    "favicon.ico",
    "manifest.json",
    "service-worker.js",
    "notifications/unsubscribe/<str:token>/",
    "healthz",
    "metrics",
    "doctor/",
    SCRIPT_WORDS,
    CALENDAR,  # It goes by its key's owner, and ignores the cookie.
    "accounts/logout/",
}
# On a private site, every other route sends a stranger or a guest to sign in.
OPEN_ON_A_PRIVATE_SITE = OPEN_TO_THE_SUSPENDED | {
    "accounts/login/",
    "accounts/administrator/<str:token>/",
    "accounts/email/<str:token>/",
    "accounts/invitation/<str:token>/",
    "accounts/password_reset/",
    "accounts/password_reset/done/",
    "accounts/reset/<uidb64>/<token>/",
    "admin/login/",
}

# No other route may change the game for someone who has no seat there.
LET_OTHERS_IN = {"join/<str:code>/"}

SOCKETS = {
    "^games/(?P<token>[A-Za-z0-9]{1,16})/socket/$": only(SHOWN, player=PLAYS),
    "^lobby/socket/$": only(SHOWN),
    "^presence/socket/$": only(SHOWN, stranger=CLOSED),
    "": only(FORBIDDEN),
}

# Everything else under admin/ sends all but staff to sign in.
ADMIN_DOORS = {"admin/login/": SHOWN, "admin/logout/": DONE}
ADMIN_FOR_ANY_STAFF = {
    "admin/",
    "admin/jsi18n/",
    "admin/login/",
    "admin/password_change/",
    "admin/password_change/done/",
}
