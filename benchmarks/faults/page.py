"""A trip open in Chromium. Nobody presses Retry or reloads it."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Error, Page, Response, expect, sync_playwright

from backend.runtime.console import Refusal, first_line
from benchmarks.faults.traffic import Traffic
from benchmarks.ownsite import GaveUp

PATIENCE_MS = 60_000
_PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_NO_MAP = "export default () => null"  # Without a GPU, drawing it would take both processors.


@contextmanager
def chromium() -> Iterator[Browser]:
    named = os.environ.get("TRIPWRIGHT_CHROMIUM")
    path = next(filter(None, map(shutil.which, [named] if named else _PROGRAMS)), None)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        except Error as error:
            raise Refusal(f"Chromium did not start ({first_line(error)}); `./run test` installs it.") from error
        yield browser


class OpenTrip:
    _page: Page

    def __init__(self, browser: Browser, url: str, traffic: Traffic) -> None:
        self._browser, self._url, self._traffic = browser, url, traffic
        self.owner, trip = traffic.planned_trip()
        self.id, self._minutes, self._edited = trip["id"], 30, False
        # With an invitation out, the page follows other people's changes.
        traffic.insist(self.owner, "PATCH", f"trips/{self.id}/people/me/", {"name": "Owner"})
        traffic.insist(self.owner, "POST", f"trips/{self.id}/invitations/", {"role": "editor"})
        self.share_url = traffic.insist(self.owner, "POST", f"trips/{self.id}/share/", {}).json["url"]
        self.open()

    def open(self) -> None:
        """On a device that has no copy of the trip."""
        for context in self._browser.contexts:
            context.close()
        context = self._browser.new_context(locale="en-GB", service_workers="block", reduced_motion="reduce")
        context.set_default_timeout(PATIENCE_MS)
        context.add_cookies([{"name": k, "value": v, "url": self._url} for k, v in self.owner.cookies.items()])
        context.route(
            "**/assets/TripMap-*.js", lambda route: route.fulfill(content_type="text/javascript", body=_NO_MAP)
        )
        context.on("response", self._note)
        context.on("weberror", lambda event: self._traffic.surprises.append(f"The page threw {event.error}"))
        self._page = context.new_page()
        self._page.goto(f"{self._url}/trips/{self.id}/")

    def shows(self, selector: str) -> None:
        expect(self._page.locator(selector).first).to_be_visible()

    def edit(self) -> None:
        """Changes the first stop's length, without waiting for the answer."""
        stop = self._page.locator(".stop").first
        length = stop.get_by_label("Length in minutes")
        if not length.is_visible():
            stop.locator(".card-title").click()
        self._minutes = 31 if self._minutes >= 44 else self._minutes + 1
        length.fill(str(self._minutes))
        length.press("Enter")
        self._edited = True

    def recover(self) -> None:
        """Waits until it has saved its edit, shows somebody else's, and complains of nothing."""
        self._traffic.planned(self.owner, self.id)
        if not self._edited:
            self._catch_up()
            self.edit()
        self._edited = False
        expect(self._page.locator(".save-status")).to_have_text("Saved")
        self._catch_up()
        expect(self._page.locator("[role=alert]:visible, .offline-bar b")).to_have_count(0)
        trip = self._traffic.planned(self.owner, self.id)
        if trip["plan"]["itinerary"]["days"][0]["stops"][0]["minutes"] != self._minutes:
            raise GaveUp("The page says “Saved”, and the server does not have its edit.")

    def _catch_up(self) -> None:
        title = uuid.uuid4().hex
        self._traffic.insist(self.owner, "PATCH", f"trips/{self.id}/", {"title": title})
        expect(self._page.locator("h1 input")).to_have_value(title)

    def _note(self, response: Response) -> None:
        if response.status == 500:
            self._traffic.surprises.append(f"The page got 500 from {response.url}")
        elif response.ok and response.url.endswith("/edits/") and (sent := response.request.post_data_json):
            self._traffic.acknowledged.append(sent["key"])
