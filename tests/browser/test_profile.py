from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.editor import Editor


def test_a_profile_shapes_a_trip_and_what_it_learned_can_be_erased(page):
    page.goto("/profile/")
    page.get_by_role("group", name="Likes").get_by_role("button", name="Parks").click()
    page.get_by_role("button", name="Relaxed").click()
    page.get_by_label("Reviews, one to a line").fill("Ateneum 5/5\nNowhere Inn 2/5")
    page.get_by_role("button", name="Learn from these").click()
    expect(page.get_by_role("list", name="2 places remembered")).to_contain_text("Ateneum")
    assert_accessible(page)

    editor = Editor.plan(page, "1 day in Helsinki")
    expect(editor.chips.locator("[data-origin=profile]")).to_contain_text(["Relaxed pace", "Parks"])

    page.goto("/profile/")
    page.get_by_role("button", name="Erase what was learned").click()
    page.get_by_role("button", name="Erase", exact=True).click()
    expect(page.get_by_text("Nothing yet.")).to_be_visible()
    expect(page.get_by_role("button", name="Parks")).to_have_attribute("aria-pressed", "true")
