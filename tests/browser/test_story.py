"""A tour on a phone: its theme, the place card's links, and reading aloud with no connection."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible

# Headless Chromium has no voices.
LISTEN = "window.spoken = []; speechSynthesis.speak = (utterance) => spoken.push(utterance.text)"


def test_a_theme_is_picked_and_its_tour_is_read_aloud_offline(phone, open_trip, provoked):
    provoked.append("net::ERR_")
    phone.add_init_script(LISTEN)
    editor = open_trip(phone)
    phone.get_by_role("tab", name="Story").click()
    phone.get_by_role("combobox", name="Theme").select_option("person/carl-ludvig-engel")
    editor.button("Plan this tour").click()
    expect(phone.get_by_role("heading", name="In the footsteps of Carl Ludvig Engel")).to_be_visible()
    expect(phone.locator(".passages")).to_contain_text("also designed")
    assert_accessible(phone, ".story")

    phone.get_by_role("tab", name="Days").click()
    editor.open("Helsinki Cathedral")
    editor.button("Related places, and questions").click()
    phone.get_by_label("Ask about this place").fill("How old is it?")
    editor.button("Ask").click()
    expect(phone.locator(".about-place [role=status]")).to_contain_text("dates from 1852")
    expect(phone.get_by_role("group", name="Carl Ludvig Engel").get_by_role("button")).to_have_count(4)
    assert_accessible(phone, ".about-place")

    phone.route("**/story/*", lambda route: route.abort())
    phone.reload()
    phone.get_by_role("tab", name="Story").click()
    editor.button("Listen").click()
    editor.button("Next passage").click()
    editor.button("Pause").click()
    first, second = phone.evaluate("spoken")
    assert first == "Welcome to Helsinki."
    expect(phone.locator(".passage[aria-current=true]")).to_contain_text(second)
