"""Chromium for the tests. Run as a module, this makes sure that there is one."""

import asyncio
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# The same engine with less CPU, but it refuses notifications.
HEADLESS_SHELL = "chromium-headless-shell"
NO_CHROMIUM = "The tests need Chromium: install it (on Debian, `sudo apt install chromium`)."
TIMEOUT_MS = 20_000
# This name leads to 127.0.0.1, but the browser treats it as it would a LAN address: not secure.
INSECURE_HOST = "hearts.test"
# A page that has lost its socket asks here until the server is back.
UNANSWERED_PROBE = r"^Failed to load resource: .*/healthz\)$"
TRANSPARENT = """const sheet = new CSSStyleSheet();
sheet.replaceSync("body { opacity: 0 }");
document.adoptedStyleSheets = [sheet];"""
UNUSED_FEATURES = (
    # Pages of Chromium's own, which cost a second of CPU for each window.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"),
    *("WebUIReloadButton", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    # Playwright turns these off too, but this list replaces its own.
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "MediaRouter"),
    *("OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch", "LensOverlay"),
    *("DestroyProfileOnBrowserClose", "AvoidUnnecessaryBeforeUnloadCheckSync", "AimEnabled"),
)
FLAGS = [
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    f"--disable-features={','.join(UNUSED_FEATURES)}",
]


def installed_chromium():
    return next(filter(None, map(shutil.which, PROGRAMS)), None)


def find_chromium(playwright):
    """The one on the PATH, or else Playwright's own."""
    own = playwright.chromium.executable_path
    return installed_chromium() or (own if Path(own).exists() else None)


class Chromium:
    """One browser for a whole run.

    Playwright leaves its event loop marked as running in the thread that calls it, which stops
    `asyncio.run` and Django's ORM there. The mark is put back only while a test uses the browser.
    """

    def __init__(self):
        self._playwright = sync_playwright().start()
        self._loop = asyncio.get_running_loop()
        try:
            if not (path := find_chromium(self._playwright)):
                self._playwright.stop()
                raise RuntimeError(NO_CHROMIUM)
            self._full_path = path
            self.browser = self._launch(shutil.which(HEADLESS_SHELL) or path)
        finally:
            release_event_loop()

    def _launch(self, path):
        return self._playwright.chromium.launch(executable_path=path, args=FLAGS)

    def launch_full(self):
        """A second browser, which is never the headless shell. The caller closes it."""
        return self._launch(self._full_path)

    @contextmanager
    def in_use(self):
        asyncio._set_running_loop(self._loop)
        try:
            yield self.browser
        finally:
            release_event_loop()

    def close(self):
        with self.in_use():
            self.browser.close()
            self._playwright.stop()


def release_event_loop():
    asyncio._set_running_loop(None)


class Pages:
    """Opens pages, each in a browser profile of its own, and collects their errors."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self._errors = []
        self._allowed = [UNANSWERED_PROBE]

    def __call__(self, width=1440, height=900, *, transparent=True, **options):
        """A transparent page is laid out and clicked as usual, and needs no CPU for painting.

        To check its colours or take its picture, use `opaque`.
        """
        options.setdefault("service_workers", "block")  # `page.route` cannot see their requests.
        context = self._browser.new_context(viewport={"width": width, "height": height}, **options)
        context.set_default_timeout(TIMEOUT_MS)
        context.on("console", self._on_console)
        context.on("weberror", lambda error: self._errors.append(str(error.error)))
        if transparent:
            context.add_init_script(TRANSPARENT)
        self._contexts.append(context)
        return context.new_page()

    def allow_errors(self, *patterns):
        """Errors that match one of these regular expressions do not fail the test."""
        self._allowed.extend(patterns)

    def unexpected_errors(self):
        return [e for e in self._errors if not any(re.search(p, e) for p in self._allowed)]

    def close(self):
        for context in self._contexts:
            context.close()

    def _on_console(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} ({message.location.get('url')})")


@contextmanager
def opaque(page):
    page.evaluate("document.body.style.opacity = '1'")
    yield
    page.evaluate("document.body.style.opacity = ''")


def main():
    if installed_chromium():
        return
    with sync_playwright() as playwright:
        if find_chromium(playwright):
            return
    print("Fetching Chromium for the tests…", flush=True)
    install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if subprocess.run(install, capture_output=True, check=False).returncode:
        sys.exit(NO_CHROMIUM)


if __name__ == "__main__":
    main()
