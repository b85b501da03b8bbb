import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import INSECURE_HOST
from tests.support.people import PASSWORD


def submit(page, button, **fields):
    for name, value in fields.items():
        page.fill(f"main [name={name}]", value)
    page.get_by_role("main").get_by_role("button", name=button).click()


@pytest.mark.slow
def test_an_account_from_sign_up_to_a_reset_on_a_phone_over_plain_http(server, new_page):
    site = f"http://{INSECURE_HOST}:{server.port}"
    page = new_page(360, 640)
    page.goto(f"{site}/accounts/signup/?next=/accounts/")
    twice = {"password1": PASSWORD, "password2": PASSWORD}
    submit(page, "Sign up", username="Zoë Phone", email="zoe@example.org", **twice)
    expect(page.get_by_role("heading", level=1)).to_have_text("Zoë Phone")
    submit(page, "Sign out")
    page.wait_for_url(f"{site}/")

    page.goto(f"{site}/accounts/login/")
    page.get_by_role("link", name="Forgot your password?").click()
    submit(page, "Make a link for the host", email="zoe@example.org")
    expect(page.get_by_role("main")).to_contain_text("server’s console")
    page.goto(re.findall(r"http\S+/reset/\S+", server.log)[-1])
    submit(page, "Set password", new_password1="new-moon-26", new_password2="new-moon-26")
    submit(page, "Sign in", username="ZOË PHONE", password="new-moon-26")
    page.wait_for_url(f"{server.url}/")


@pytest.mark.slow
def test_the_admin_panel_works_under_the_content_security_policy(server, new_page):
    flags = ["--noinput", "--username=Keeper", "--email=keeper@example.org"]
    server.run("createsuperuser", *flags, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    page = new_page()
    page.goto(f"{server.url}/admin/accounts/user/?q=keeper")
    submit(page, "Log in", username="keeper", password=PASSWORD)
    page.locator("#result_list").get_by_role("link", name="Keeper").click()
    expect(page.locator("#id_groups_to")).to_be_attached()  # Built by the panel's own script.
