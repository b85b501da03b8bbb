"""Push and mail on a real server, and the service worker in Chromium."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.browser.table.steps import start
from tests.support import mail
from tests.support.browser import INSECURE_HOST
from tests.support.client import PATIENCE, Visitor
from tests.support.mail import MailServer, path_in
from tests.support.people import PASSWORD
from tests.support.push import PushService

pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:Session.login_data is deprecated"),
]

# The real `subscribe` would contact Google.
SUBSCRIBE_AT_STAND_IN = """
    const subscription = { ...%s, unsubscribe() {} };
    PushManager.prototype.subscribe = async () => (localStorage.subscribed = "yes") && subscription;
    PushManager.prototype.getSubscription = async () => localStorage.subscribed && subscription;
"""
TELL_EVERYONE = """
from accounts.models import User
from games.rules.messages.message import Message
from games.services.notifications import notify
notify(player_ids=User.objects.values_list("pk", flat=True), kind="challenge_answered", key="k",
    message=Message("challenge_answered"), url="/history/",
    sender_id=User.objects.create_guest().pk)
"""
SHOWN = """async () => {
    const registration = await navigator.serviceWorker.ready;
    return (await registration.getNotifications()).map((each) => each.body);
}"""


@pytest.fixture(scope="module")
def full_chromium(_chromium):
    with _chromium.in_use():
        running = _chromium.launch_full()
    yield running
    with _chromium.in_use():
        running.close()


@pytest.fixture
def browser(full_chromium, browser):
    """The headless shell refuses notifications."""
    return full_chromium


def wait_for(found):
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def sign_up(page, site, name):
    page.goto(f"{site}/accounts/signup/?next=/notifications/")
    for field, value in {"username": name, "password1": PASSWORD, "password2": PASSWORD}.items():
        page.fill(f"main [name={field}]", value)
    page.get_by_role("main").get_by_role("button", name="Sign up").click()
    page.wait_for_url(f"{site}/notifications/")


def test_a_push_is_shown_and_a_lost_network_has_its_page(start_server, new_page):
    with PushService() as service:
        server = start_server(HEARTS_PUSH_ORIGINS=service.origin)
        page = new_page(360, 640, service_workers="allow", permissions=["notifications"])
        page.add_init_script(SUBSCRIBE_AT_STAND_IN % json.dumps(service.subscription()))
        sign_up(page, server.url, "Ann")
        page.get_by_role("button", name="Turn on notifications").click()
        expect(page.get_by_text("This device gets notifications")).to_be_visible()
        server.run("shell", "--no-imports", "-c", TELL_EVERYONE)
        message = service.read(wait_for(lambda: service.received)[0])

    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: registrations.extend(event["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    wait_for(lambda: page.title() and registrations)
    push = {"origin": server.url, "registrationId": registrations[0]["registrationId"]}
    shown, notifications = [], {"service": "notifications"}
    devtools.on("BackgroundService.backgroundServiceEventReceived", shown.append)
    devtools.send("BackgroundService.setRecording", notifications | {"shouldRecord": True})
    devtools.send("BackgroundService.startObserving", notifications)
    devtools.send("ServiceWorker.deliverPushMessage", push | {"data": json.dumps(message)})
    # Chromium forgets a notification if the list is read while it is being shown.
    wait_for(lambda: page.title() and shown)
    assert page.evaluate(SHOWN) == [message["body"]]

    new_page.allow_errors("WebSocket", "503", "ERR_CONNECTION_REFUSED")
    page.goto(f"{server.url}/accounts/")
    server.stop()
    page.reload()
    expect(page.get_by_role("heading")).to_have_text("No connection")
    assert page.evaluate("caches.keys()") == []
    server.start()
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Ann")


@pytest.mark.parametrize(
    ("host", "browser_differs", "advice"),
    [
        (INSECURE_HOST, "", "only over HTTPS"),
        ("127.0.0.1", "navigator.standalone = false", "Add to Home Screen"),
        (
            "localhost",
            "Object.defineProperty(Notification, 'permission', {value: 'denied'})",
            "blocks",
        ),
    ],
)
def test_where_push_cannot_work_the_page_says_why(server, new_page, host, browser_differs, advice):
    page = new_page(360, 640, has_touch=True)
    page.add_init_script(browser_differs)
    sign_up(page, f"http://{host}:{server.port}", f"push {host}")
    expect(page.locator("#push [data-push-state]:visible")).to_contain_text(advice)


def test_queued_mail_outlasts_a_dead_mail_server_and_a_kill(start_server):
    smtp = MailServer("smtp+ssl")
    with mail.AUTHORITY.cert_pem.tempfile() as trusted:
        server = start_server(
            EMAIL_URL=smtp.url, HEARTS_ORIGIN="http://localhost", SSL_CERT_FILE=trusted
        )
        visitor, twice = Visitor(server), {"password1": PASSWORD, "password2": PASSWORD}
        visitor.post("/accounts/signup/", username="Ann", email="ann@example.org", **twice)
        wait_for(lambda: server.db.query("SELECT 1 FROM accounts_outgoingmail WHERE error <> ''"))
        server.kill()
        try:
            smtp.start()
            server.start()
            (confirmation,) = wait_for(lambda: smtp.received)
        finally:
            smtp.stop()
    assert "is confirmed" in visitor.get(path_in(confirmation))


def test_push_is_offered_at_a_game_by_turns_until_it_is_declined(server, new_page):
    page = new_page(360, 640, permissions=["notifications"])
    offer = page.get_by_role("button", name="Turn on notifications")
    page.goto(server.url)
    page.get_by_role("button", name="Play by turns").click()
    expect(offer).to_be_visible()
    page.get_by_role("button", name="Not now").click()
    page.reload()
    expect(page.get_by_role("button", name="Start")).to_be_visible()
    expect(offer).to_be_hidden()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_the_offer_of_push_keeps_its_buttons_on_one_line(server, new_page, language):
    page = new_page(360, 640, permissions=["notifications"], locale=language)
    start(page, server, "/play/turns/")
    expect(page.locator("[data-push-on]")).to_be_visible()
    on, off = (page.locator(f"[data-push-{each}]").bounding_box() for each in ("on", "dismiss"))
    assert on["y"] < off["y"] + off["height"] / 2 < on["y"] + on["height"]
    assert off["x"] + off["width"] < 360
