"""A trip goes into the library, a stranger copies it, and its owner takes it out again."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.conftest import BLANK_COMPONENT
from tests.browser.editor import Editor

TITLE = "<b>Herring</b> & harbours"


def test_a_published_trip_is_found_copied_and_withdrawn(editor, phone):
    editor.button("More").click()
    editor.button("Publish in the library").click()
    dialog = editor.page.get_by_role("dialog")
    dialog.get_by_label("A public title").fill(TITLE)
    editor.button("Publish").click()
    expect(dialog).to_contain_text("It is in the library")

    phone.route("**/assets/EntryMap-*.js", lambda route: route.fulfill(**BLANK_COMPONENT))
    phone.goto("/library/?q=herring")
    phone.get_by_role("link", name=TITLE).click()
    expect(phone.get_by_role("heading", name="Day 2")).to_be_visible()
    assert_accessible(phone)
    phone.get_by_role("button", name="Copy to my trips").click()
    expect(phone.locator(".stop").first).to_be_visible()
    assert Editor(phone).saved_names(1) == editor.saved_names(1)

    editor.button("Withdraw").click()
    expect(dialog).to_contain_text("It has been withdrawn")
    assert phone.request.get("/api/v1/library/?q=herring").json()["total"] == 0
