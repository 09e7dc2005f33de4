"""Two people in one trip, each in a browser of their own."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.editor import Editor


def choose(editor, entry):
    editor.button("More").click()
    editor.button(entry).click()
    return editor.page.get_by_role("dialog")


def open_tab(name, *editors):
    for editor in editors:
        editor.page.get_by_role("tab", name=name).click()


def join(ada, page):
    ada.button("Share").click()
    ada.page.get_by_label("Your name").fill("Ada")
    ada.button("Create invitation").click()
    page.goto(ada.page.get_by_role("textbox", name="Invitation to edit").input_value())
    page.get_by_label("Your name").fill("Ben <b>")
    page.get_by_role("button", name="Join trip").click()
    expect(ada.page.get_by_label("What Ben <b> can do")).to_have_value("editor")
    assert_accessible(ada.page, "dialog")
    ada.page.keyboard.press("Escape")
    expect(page.get_by_role("img", name="Here now: Ada")).to_be_visible()
    return Editor(page)


def remove(editor, name):
    editor.open(name).get_by_role("button", name="Remove").click()


def test_two_people_edit_undo_restore_and_part(editor, phone, provoked):
    ada, ben = editor, join(editor, phone)
    first, second, third, *rest = planned = ada.names(1)

    provoked.append("ERR_INTERNET_DISCONNECTED|Unable to preload|dynamically imported module")
    phone.context.set_offline(True)
    remove(ada, first)
    ada.saved()
    remove(ben, third)
    phone.context.set_offline(False)
    for each in (ada, ben):
        expect(each.titles(1)).to_have_text([second, *rest])

    ada.button("Undo").click()
    expect(ben.titles(1)).to_have_text([first, second, *rest])

    history = choose(ada, "History")
    expect(history.locator(".version").nth(1)).to_contain_text(f"Removed {third} from day 1Ben <b>")
    assert_accessible(ada.page, "dialog")
    history.get_by_role("button", name="Copied a shared trip").click()
    expect(ben.titles(1)).to_have_text(planned)

    ada.button("Share").click()
    ada.page.get_by_label("What Ben <b> can do").select_option("viewer")
    expect(phone.get_by_text("View only").first).to_be_visible()
    expect(ben.button("Undo")).to_have_count(0)
    provoked.append("status of 404")
    ada.button("Remove Ben <b>").click()
    ada.page.get_by_role("dialog").get_by_role("button", name="Remove", exact=True).click()
    expect(phone.get_by_role("heading", name="This trip isn’t here")).to_be_visible()


def test_two_people_keep_expenses_and_a_checklist(editor, phone):
    ada, ben = editor, join(editor, phone)
    open_tab("Costs", ada, ben)
    ben.button("Add expense").click()
    phone.get_by_label("Amount", exact=True).fill("12,000")
    phone.get_by_label("Currency").select_option("JPY")
    phone.get_by_label("Rate: 1 JPY in EUR").fill("0,0061")
    phone.get_by_label("What for").fill("Passes")
    assert_accessible(phone, "dialog")
    ben.button("Save").click()

    expect(ada.page.locator(".expense")).to_contain_text("€73.20 JP¥12,000 × 0.0061")
    expect(ada.page.locator(".debts")).to_contain_text("Ada owes Ben <b> €36.60")
    assert_accessible(ada.page, ".money")
    ada.page.get_by_role("button", name="Mark as paid").click()
    expect(phone.get_by_text("Everyone is even.")).to_be_attached()

    open_tab("Checklist", ada, ben)
    ada.button("Add Passport or ID card").click()
    phone.get_by_role("checkbox", name="Passport").check()
    expect(ada.page.get_by_role("checkbox", name="Passport or ID card Done by Ben <b>")).to_be_checked()
    assert_accessible(ada.page, ".checklist")


def test_a_reader_copies_a_shared_trip_bins_it_and_brings_it_back(editor, phone):
    editor.button("Share").click()
    editor.button("Create link").click()
    phone.goto(editor.page.get_by_label("Share link").input_value())
    assert_accessible(phone, ".days")
    phone.get_by_role("link", name="Copy this trip").click()
    phone.get_by_label("Name of your trip").fill("Mine")
    reader = Editor(phone)
    reader.button("Make my copy").click()
    expect(reader.titles(1)).to_have_text(editor.names(1))
    assert urlsplit(phone.url).path != urlsplit(editor.page.url).path

    choose(reader, "Duplicate").get_by_role("button", name="Duplicate").click()
    expect(phone.get_by_role("heading", name="Mine (copy)")).to_be_visible()
    choose(reader, "Delete trip").get_by_role("button", name="Delete trip").click()
    expect(phone.locator(".trip-cards h3")).to_have_text(["Mine"])
    phone.get_by_text("Bin (1)").click()
    assert_accessible(phone, "main")
    reader.button("Bring back Mine (copy)").click()
    expect(phone.locator(".trip-cards h3")).to_have_text(["Mine (copy)", "Mine"])
