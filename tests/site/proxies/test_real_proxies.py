"""The site and its doctor behind real nginx, Caddy and Traefik."""

import pytest
from playwright.sync_api import expect

from tests.support.client import GAME_FORM, Visitor
from tests.support.cluster.part import free_port
from tests.support.proxies import PROXIES, Caddy, Nginx, Traefik
from tests.support.server import Server, hearts

pytestmark = pytest.mark.cluster


@pytest.fixture(scope="module")
def unset(tmp_path_factory):
    """A server whose host has set nothing."""
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.mark.parametrize("kind", PROXIES)
def test_https_works_with_nothing_set(kind, unset, tmp_path):
    with kind(tmp_path, https=True).before(unset) as proxy:
        ann = proxy.visitor()
        with ann.at(ann.press("/play/new/", **GAME_FORM)) as line:
            assert len(line.hand) == 13
    assert unset.log.count("Set `HEARTS_PROXIES`") == 1
    assert unset.log.count("Set `HEARTS_ORIGIN` to the site’s https address") == 1


def test_what_a_proxy_blocks_is_named_on_the_page_and_in_the_log(unset, tmp_path, new_page):
    new_page.allow_errors("WebSocket", "Content Security Policy", "403", "ERR_CONNECTION")
    page = new_page(locale="de")
    # Left to itself, this header would break the form.
    headers = {"Referrer-Policy": "no-referrer"}
    with Caddy(tmp_path, websockets=False, headers=headers).before(unset) as proxy:
        page.goto(proxy.url)
        page.locator('form[action="/play/"] button').first.click()
        expect(page.locator("#connection-state")).to_contain_text("WebSockets kommen nicht durch")
        page.goto(f"{proxy.url}/lobby/")
        expect(page.locator("#lobby-lost")).to_contain_text("WebSockets kommen nicht durch")
    assert unset.log.count("Switch on WebSockets") == 1

    with Nginx(tmp_path, pass_host=False).before(unset) as proxy:
        page.goto(proxy.url)
        page.locator('form[action="/play/friend/"] button').first.click()
        expect(page.locator("[data-cure]")).to_contain_text("HEARTS_ORIGIN")
    assert unset.log.count("its Origin differs from its Host") == 1

    policy = {"Content-Security-Policy": "form-action 'none'"}
    with Nginx(tmp_path, headers=policy).before(unset) as proxy:
        page.goto(proxy.url)
        with page.expect_response("**/doctor/"):
            page.locator('form[action="/play/friend/"] button').first.click(no_wait_after=True)
        assert "Content-Security-Policy" in page.evaluate(
            "document.querySelector('main').innerText"
        )
    assert unset.log.count("Remove the proxy’s") == 1


def test_the_doctor_names_each_proxys_faults(tmp_path, unset):
    port = free_port()
    settings = {"HEARTS_ORIGIN": f"https://127.0.0.1:{port}/hearts", "HEARTS_PROXIES": 1}

    def doctor(kind, upstream, **options):
        proxy = kind(tmp_path, port=port, https=True, prefix="/hearts", **options)
        with proxy.before(upstream):
            other_name = proxy.visitor().get("/", headers={"Host": "nas.invalid"})
            assert (f'href="{proxy.url}/"' in other_name) == (upstream is server)
            trust = {"SSL_CERT_FILE": proxy.certificate}
            result = hearts("doctor", data_dir=server.data_dir, **server.env, **trust)
        assert result.returncode == bool(result.stdout.count("FAULT")), result.stderr
        return result.stdout

    with Server(tmp_path / "data", settings | {"HEARTS_PRIVATE": 1}) as server:
        said = doctor(Caddy, server, strip=True)
        assert "answers with this site, over a WebSocket too" in said
        assert said.endswith("No faults.\n")

        headers = {"Content-Security-Policy": "default-src 'none'", "Clear-Site-Data": '"*"'}
        said = doctor(Traefik, server, websockets=False, headers=headers)
        assert said.count("FAULT") == 2
        assert "passes no WebSocket" in said
        assert "script-src" in said

        assert "answers with another site" in doctor(Nginx, unset, strip=True)


def test_the_admin_panel_checks_the_address_and_a_false_report_is_not_logged(tmp_path, new_page):
    proxy = Nginx(tmp_path)
    with Server(tmp_path / "data", {"HEARTS_ORIGIN": proxy.url}) as server, proxy.before(server):
        stranger = Visitor(proxy)
        stranger.post("/doctor/", blocked="websocket")
        assert stranger.status == 204

        options = ("--noinput", "--username=root", "--email=root@example.org")
        server.run("createsuperuser", *options, DJANGO_SUPERUSER_PASSWORD="a long password")
        page = new_page()
        page.goto(f"{server.url}/admin/")  # Not through the proxy, so only the probe can tell.
        page.fill("[name=username]", "root")
        page.fill("[name=password]", "a long password")
        page.keyboard.press("Enter")
        expect(page.locator("[data-check=fault]")).to_contain_text("Set HEARTS_PROXIES")
        assert server.log.count("confirms it. Set `HEARTS_PROXIES`") == 1
        assert "WebSocket" not in server.log
