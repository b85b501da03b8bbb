from playwright.sync_api import expect


def open_preferences(server, new_page, **options):
    page = new_page(360, 640, **options)
    page.goto(f"{server.url}/accounts/preferences/")
    return page, page.locator("html"), page.locator(".preferences-status")


def test_a_change_shows_at_once_is_announced_and_lasts(server, new_page):
    page, html, status = open_preferences(server, new_page)
    page.evaluate("document.addEventListener('preferences:changed', e => window.heard = e.detail)")
    page.get_by_role("switch", name="Sound").uncheck()
    assert html.get_attribute("data-sound") == "off"
    assert page.evaluate("heard") == {"name": "sound", "value": "off"}
    expect(status).to_have_text("Saved.")
    page.reload()
    expect(html).to_have_attribute("data-sound", "off")
    expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()


def test_a_change_that_could_not_be_saved_goes_with_the_next(server, new_page):
    new_page.allow_errors("ERR_INTERNET_DISCONNECTED")
    page, html, status = open_preferences(server, new_page)
    page.wait_for_load_state("networkidle")
    page.context.set_offline(True)
    page.get_by_label("Wine").check()
    expect(status).to_contain_text("could not save")
    page.context.set_offline(False)
    page.get_by_label("Four colours").check()
    expect(status).to_have_text("Saved.")
    page.reload()
    expect(html).to_have_attribute("data-felt", "wine")
    expect(html).to_have_attribute("data-deck", "four")


def test_the_form_works_without_javascript(server, new_page):
    page, html, _ = open_preferences(server, new_page, java_script_enabled=False)
    page.get_by_role("switch", name="Sound").uncheck()
    page.get_by_role("switch", name="Card counter").check()
    page.get_by_role("button", name="Save").click()
    expect(html).to_have_attribute("data-sound", "off")
    expect(html).to_have_attribute("data-counter", "on")


def test_a_form_still_works_after_the_csrf_token_has_changed(server, new_page):
    page, _, _ = open_preferences(server, new_page)
    (name,) = (each["name"] for each in page.context.cookies() if "csrftoken" in each["name"])
    page.context.add_cookies([{"name": name, "value": "a" * 32, "url": server.url}])
    page.locator("form[data-preferences]").evaluate("form => form.requestSubmit()")
    expect(page.get_by_text("Your preferences are saved.")).to_be_visible()
