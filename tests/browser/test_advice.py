"""Advice in the editor: each fix or other plan is one click, and can be undone."""

import re

from playwright.sync_api import expect

from tests.browser.editor import Editor, coming_saturday


def test_an_impossible_budget_and_a_bad_drag_are_fixed_and_another_plan_chosen(page):
    editor = Editor.plan(page, f"2 days in Helsinki from {coming_saturday()}, budget €10, we want to see Ateneum")
    errors, score = page.locator("[data-severity=error]"), page.get_by_role("button", name=re.compile(r"^Quality \d+"))
    conflict = page.get_by_role("region", name="Wishes in conflict")

    expect(conflict.get_by_role("heading")).to_have_text("Proved impossible")
    expect(conflict).to_contain_text(re.compile(r"“Budget €10” cannot be met.*The trip costs at least €\d+"))
    expect(editor.summary).to_contain_text(re.compile(r"\d problem"))
    expect(score).to_have_count(0)

    conflict.get_by_role("button", name=re.compile("^Raise the budget to €")).click()

    expect(errors).to_have_count(0)
    expect(conflict).to_have_count(0)
    expect(editor.chips).not_to_contain_text(re.compile(r"Budget €10\b"))
    assert all(finding["severity"] != "error" for finding in editor.on_server()["plan"]["findings"])
    editor.button("Undo").click()
    expect(conflict).to_contain_text("Proved impossible")
    editor.button("Redo").click()
    expect(score).to_be_visible()

    museum = next(name for name in editor.saved_names(1) + editor.saved_names(2) if "Ateneum" in name)
    editor.lift(museum)
    editor.drop_in(editor.end_of(1))
    closed = editor.stop(museum).locator("[data-severity=error]")
    expect(closed).to_contain_text("closes at")
    closed.get_by_role("button").first.click()

    expect(errors).to_have_count(0)
    mended = [editor.saved_names(1), editor.saved_names(2)]
    assert museum in mended[0] + mended[1]

    score.click()
    expect(editor.summary).to_contain_text("Meal timing")
    page.get_by_role("region", name="Other plans").get_by_role("button").first.click()

    assert [editor.saved_names(1), editor.saved_names(2)] != mended
    expect(errors).to_have_count(0)
    editor.button("Undo").click()
    assert [editor.saved_names(1), editor.saved_names(2)] == mended


def test_fixes_that_a_busy_server_skipped_can_be_asked_for(page, open_trip):
    page.route(
        "**/remedies/?optional=true", lambda route: route.fulfill(json={"revision": 0, "findings": [], "skipped": True})
    )
    editor = open_trip(page)
    length = editor.open(editor.names(1)[0]).get_by_label("Length in minutes")
    length.fill("720")
    length.press("Enter")
    page.get_by_role("button", name="Find fixes").first.click()
    expect(page.get_by_role("button", name="Find fixes")).to_have_count(0)
    expect(page.locator(".remedies button").first).to_be_visible()
