from playwright.sync_api import expect

from tests.browser.editor import Editor, middle

WIDTH = 360
OVERFLOWING = """[document.documentElement, ...document.querySelectorAll('.toolbar, .panel, .card')]
    .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.className)"""


def test_a_trip_is_planned_and_edited_by_touch(new_page, real_map):
    page = new_page(viewport={"width": WIDTH, "height": 780}, is_mobile=True, has_touch=True)
    page.goto("/")
    example = page.get_by_role("button", name="2 days in Helsinki")
    expect(example).to_be_visible()
    assert page.evaluate(OVERFLOWING) == []
    example.tap()
    editor = Editor(page)
    editor.saved()
    first, second, third, *rest = editor.names(1)

    editor.stop(second).evaluate("row => row.scrollIntoView({block: 'center'})")
    x, y = middle(editor.button(f"Move {first}"))
    gap = editor.stop(third).locator(".gap")
    finger = page.context.new_cdp_session(page)
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    expect(page.locator(".carried")).to_be_visible()
    finger.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [{"x": x, "y": middle(gap)[1]}]})
    expect(gap).to_contain_class("over")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(editor.titles(1)).to_have_text([second, first, third, *rest])
    assert editor.saved_names(1) == [second, first, third, *rest]

    editor.button("Bigger map").tap()
    expect(editor.day(1)).to_be_hidden()
    editor.map_at_rest()
    editor.pin(2, 1).tap()
    page.get_by_role("button", name="Show the days").tap()
    picked = editor.stop(editor.names(2)[0])
    expect(picked).to_have_attribute("data-selected", "true")
    expect(picked).to_be_in_viewport()
    assert page.evaluate(OVERFLOWING) == []
    expect(editor.button("Share")).to_be_in_viewport(ratio=1)
