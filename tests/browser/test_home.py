import re
import uuid

from playwright.sync_api import expect

from tests.browser.editor import Editor


def test_every_example_is_understood_in_full_and_planned_without_error(new_page):
    examples = set()
    for locale in ("en-GB", "zh-CN"):
        page = new_page(locale=locale)
        page.goto("/")
        expect(page.locator(".examples li")).to_have_count(5)
        examples |= {text.strip() for text in page.locator(".examples li").all_text_contents()}

    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")
    for text in sorted(examples):
        trip = page.request.post("/api/v1/trips/", data={"text": text}, headers={"X-CSRFToken": token}).json()
        assert trip["brief"]["unread"] == [], text
        page.goto(f"/trips/{trip['id']}/")
        expect(page.locator(".stop").first).to_be_visible()
        expect(page.locator("[data-severity=error]")).to_have_count(0)


def test_a_city_that_cannot_be_found_keeps_the_request(page, provoked):
    provoked.append("status of 40[09]")
    page.goto("/")
    box = page.get_by_label("Describe your trip")
    box.fill("3 days in Atlantis")
    box.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("no town or city called Atlantis")
    expect(box).to_have_value("3 days in Atlantis")


def test_the_browsers_language_is_used_until_another_is_chosen(new_page, real_map):
    page = new_page(locale="zh-CN")
    page.goto("/")
    page.get_by_role("button", name="两日游").click()
    expect(page.get_by_role("region", name="第 2 天")).to_be_visible()
    expect(page.locator(".pin").first).to_be_visible()

    page.get_by_role("button", name="更多", exact=True).click()
    page.get_by_role("button", name="English").click()
    expect(Editor(page).pin(1, 1)).to_be_visible()
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("lang", "en-GB")
    expect(page.get_by_role("region", name="Pick up where you left off")).to_contain_text("Helsinki")


def test_the_first_page_is_light(page):
    page.goto("/", wait_until="networkidle")
    sizes = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.encodedBodySize)")
    assert 0 < sum(sizes) < 185_000


def sign(page, submit, email, password):
    page.get_by_label("Email").fill(email)
    page.get_by_label(re.compile("^Password")).fill(password)
    page.get_by_role("button", name=submit).click()


def test_a_visitors_trips_follow_them_into_an_account(editor, page, new_page, provoked):
    provoked.append("status of 400")
    email, password, title = f"{uuid.uuid4().hex}@example.org", "harbour-tram-42", "2 days in Helsinki"
    page.get_by_role("link", name="Sign in").click()
    page.get_by_role("link", name="Create an account").click()
    sign(page, "Create account", email, password)
    expect(page.get_by_role("heading", name=title)).to_be_visible()

    page.get_by_role("button", name="Account").click()
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    expect(page.get_by_role("heading", name=title)).to_have_count(0)

    elsewhere = new_page()
    elsewhere.goto("/account/")
    sign(elsewhere, "Sign in", email, "not the password")
    expect(elsewhere.get_by_role("alert")).to_contain_text("match no account")
    sign(elsewhere, "Sign in", email, password)
    elsewhere.get_by_role("button", name=f"Delete {title}").click()
    elsewhere.get_by_role("button", name="Delete trip").click()
    expect(elsewhere.get_by_role("heading", name="No trips yet")).to_be_visible()
