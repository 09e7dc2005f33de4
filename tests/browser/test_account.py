import uuid
import zipfile

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.posting import post
from tests.support.trips import PASSWORD


def test_a_traveller_makes_a_token_takes_their_data_and_leaves(page):
    post(page.context, "account/signup/", {"email": f"{uuid.uuid4().hex}@example.org", "password": PASSWORD})
    page.goto("/account/")
    page.get_by_label("Name of a new token").fill("Laptop")
    page.get_by_role("button", name="Create token").click()
    bearer = {"Authorization": f"Bearer {page.get_by_label('Your new token').input_value()}"}
    assert page.request.get("/api/v1/trips/", headers=bearer).status == 200
    assert_accessible(page)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download my data").click()
    assert "account.json" in zipfile.ZipFile(download.value.path()).namelist()

    page.get_by_role("button", name="Delete my account").click()
    page.get_by_role("dialog").get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Delete for good").click()
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    assert page.request.get("/api/v1/trips/", headers=bearer).status == 401
