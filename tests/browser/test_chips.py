from playwright.sync_api import expect

from tests.browser.editor import Editor, coming_saturday


def chip(editor, text):
    return editor.chips.locator(".chip").filter(has_text=text)


def test_chips_tell_what_was_said_from_what_was_assumed_or_not_understood(page):
    editor = Editor.plan(page, "2 days in Helsinki, we like museums, and zorbing at dawn")
    expect(chip(editor, "2 days")).to_have_attribute("data-origin", "stated")
    expect(chip(editor, "Moderate")).to_have_attribute("data-origin", "default")
    expect(editor.chips.get_by_role("list", name="Not understood")).to_contain_text("zorbing")


def test_dates_and_a_budget_keep_the_stops_and_recheck_them(editor, page):
    planned = editor.names(1)
    editor.button("No dates").click()
    page.get_by_label("First day").fill(str(coming_saturday()))
    editor.button("Apply").click()
    expect(editor.day(2).locator(".eyebrow time")).to_contain_text("Sun")

    editor.button("No budget limit").click()
    page.get_by_label("Amount (EUR)").fill("10")
    page.keyboard.press("Enter")
    expect(editor.summary).to_contain_text("of €10")
    expect(editor.summary.locator("[data-severity=error]")).to_contain_text("€10")
    assert editor.saved_names(1) == planned


def test_other_changes_plan_again_and_can_be_undone(editor, page, provoked):
    editor.button("2 days").click()
    provoked.append("status of 400")
    page.get_by_role("spinbutton", name="Days").fill("400")
    editor.button("Apply").click()
    expect(page.get_by_role("alert")).to_contain_text("30")

    editor.button("2 days").click()
    page.get_by_role("spinbutton", name="Days").fill("3")
    editor.button("Apply").click()
    expect(editor.day(3)).to_be_visible()
    editor.button("Undo").click()
    expect(chip(editor, "2 days")).to_be_visible()
    expect(editor.day(3)).to_have_count(0)


def test_wishes_are_added_and_removed(editor, page):
    name = editor.names(1)[0]
    editor.button("Add a wish").click()
    editor.button("A place to avoid").click()
    page.get_by_label("Search places").fill(name)
    page.get_by_role("option", name=name).first.click()
    expect(chip(editor, name)).to_be_visible()
    assert name not in editor.saved_names(1) + editor.saved_names(2)

    editor.button("Add a wish").click()
    editor.button("An interest").click()
    editor.button("History").click()
    editor.button("Remove Architecture").click()
    editor.saved()
    assert {interest["category"] for interest in editor.on_server()["brief"]["interests"]} == {"museum", "history"}
