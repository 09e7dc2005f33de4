"""The scripts of a place's page and of the API's docs. Nothing is saved, since other tests share the server."""

from playwright.sync_api import expect


def test_the_pin_the_fields_and_the_week_follow_each_other(stack, browser):
    with browser.new_context() as context:
        page = context.new_page()
        faults, requests = [], []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(f"{stack.url}/admin/places/place/?q=ateneum&kind__exact=sight")
        page.fill("#id_username", stack.curator)
        page.fill("#id_password", stack.password)
        page.click("[type=submit]")
        page.get_by_role("link", name="Ateneum", exact=True).click()

        pin, latitude = page.locator("#place-map .pin"), page.locator("#id_lat")
        expect(page.locator("#place-map canvas")).to_be_visible(timeout=30_000)
        before = float(latitude.input_value())
        page.locator("#place-map").scroll_into_view_if_needed()
        pin.hover()
        start = pin.bounding_box()
        page.mouse.down()
        page.mouse.move(start["x"] + 11, start["y"] + 71, steps=5)
        page.mouse.up()
        assert before - 0.001 < float(latitude.input_value()) < before

        dragged = pin.get_attribute("style")
        latitude.fill(str(before))
        latitude.blur()
        expect(pin).not_to_have_attribute("style", dragged)

        page.fill("#id_hours", "9am-4pm")
        expect(page.locator("#week").get_by_text("09:00–16:00")).to_have_count(7, timeout=30_000)
        page.fill("#id_hours", "whenever")
        expect(page.locator("#week")).to_contain_text("cannot be read", timeout=30_000)

        page.goto(f"{stack.url}/api/v1/docs/")
        expect(page.get_by_text("The loaded cities")).to_be_visible(timeout=60_000)

    assert faults == []
    assert all(url.startswith(stack.url) for url in requests)
