from playwright.sync_api import expect

from tests.browser.axe import assert_accessible


def test_a_pasted_plan_is_judged_line_by_line_and_repaired(page):
    page.goto("/check/")
    page.get_by_role("button", name="Try an example").click()
    page.get_by_role("button", name="Check it").click()
    lines = page.get_by_role("list", name="Your plan, line by line").get_by_role("listitem")
    expect(lines.filter(has_text="Ateneum")).to_contain_text("is closed on Monday")
    expect(lines.filter(has_text="Northern Lights")).to_contain_text("is not in our data")
    page.get_by_role("button", name="Repair it").click()
    expect(page.get_by_role("status").filter(has_text="repaired")).to_contain_text(
        "Ateneum is closed for the whole trip"
    )
    assert_accessible(page)
    page.get_by_role("link", name="Open the trip").click()
    expect(page.locator(".stop").first).to_contain_text("Helsinki Cathedral")
