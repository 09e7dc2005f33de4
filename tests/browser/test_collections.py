from playwright.sync_api import expect

from tests.browser.axe import assert_accessible

POST = """Helsinki on a rainy day

Kiasma: start on the top floor.
Golden Dragon Pagoda: lovely at dusk.
Ateneum is overrated.
"""


def test_a_pasted_post_becomes_a_collection_and_then_a_trip(phone):
    phone.goto("/collections/")
    phone.get_by_label("A post or notes").fill(POST)
    phone.get_by_role("button", name="Find the places").click()
    expect(phone.get_by_role("region", name="To go to").get_by_role("textbox")).to_have_value("start on the top floor.")
    expect(phone.get_by_role("region", name="Warned against")).to_contain_text("Ateneum")
    expect(phone.get_by_role("region", name="Not found")).to_contain_text("Golden Dragon Pagoda")
    assert_accessible(phone)
    phone.get_by_role("button", name="Plan a trip from it").click()
    phone.get_by_role("dialog").get_by_role("button", name="Plan a trip from it").click()
    expect(phone.get_by_text("start on the top floor.").first).to_be_attached()
