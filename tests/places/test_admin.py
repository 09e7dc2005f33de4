from html.parser import HTMLParser

import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile

from backend.places import selectors
from backend.places.rows import place_value
from planner.money import Money
from tests.support.town import ID, PLACES, correct, hide, import_town, stored

LIST = "/admin/places/place/"

pytestmark = pytest.mark.usefixtures("town")


class Form(HTMLParser):
    """What a browser would send from a page."""

    def __init__(self, response):
        super().__init__()
        self.data = {}
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "select":
            self.select = given["name"]
        elif tag == "option" and "selected" in given:
            self.data.setdefault(self.select, []).append(given["value"])
        elif tag == "input" and given["type"] != "submit" and (given["type"] != "checkbox" or "checked" in given):
            self.data[given.get("name", "")] = given.get("value", "on" if given["type"] == "checkbox" else "")


def page(place_id):
    return f"{LIST}{stored(place_id).pk}/change/"


def save(client, url, **edits):
    return client.post(url, Form(client.get(url)).data | edits)


def listed(client, **query):
    return [row.name for row in client.get(LIST, query).context["cl"].result_list]


def test_search_and_filters(admin_client):
    correct("way/2", prominence=0.8)
    hide("way/3")
    assert listed(admin_client, q="akero") == listed(admin_client, q="node/27") == ["Café Åkerö"]
    assert listed(admin_client, lacks_hours="yes") == ["St Olaf's Church"]
    assert listed(admin_client, corrected="yes") == ["Museum of Art"]
    assert listed(admin_client, category="museum", hidden__exact=1, city__id__exact=ID) == ["Town Museum"]


def test_saving_an_untouched_form_changes_nothing(admin_client, everything):
    before = everything()
    for place_id in ("way/1", "way/10", "node/31"):
        assert save(admin_client, page(place_id)).status_code == 302
    assert everything() == before


def test_edits_become_corrections_that_can_be_dropped(admin_client):
    save(admin_client, page("way/2"), hours="周二至周日 9:00-12:00", price="12,50", lat="61.51", category="park")
    museum = place_value(stored("way/2"))
    assert (museum.hours, museum.price, museum.lat) == ("Tu-Su 09:00-12:00", Money.of(12.5, "EUR"), 61.51)
    assert museum.categories == ("park", "nature")
    text = admin_client.get(page("way/2")).text
    assert "Alderby survey says: Tu-Su 10:00-17:00" in text
    assert text.count("09:00–12:00") == 6 and "Closed" in text

    save(admin_client, page("way/2"), drop=list(museum.corrected))
    assert place_value(stored("way/2")) == PLACES[1]


def test_a_page_left_open_does_not_undo_a_newer_import(admin_client):
    form = Form(admin_client.get(page("way/2"))).data
    import_town([PLACES[1].replace(hours="08:00-20:00")])
    admin_client.post(page("way/2"), form | {"prominence": "0.5"})
    assert (stored("way/2").hours, list(stored("way/2").corrected)) == ("08:00-20:00", ["prominence"])


@pytest.mark.parametrize(
    ("edits", "cause"),
    [({"hours": "whenever"}, "cannot be read"), ({"price": "-1"}, "negative"), ({"lat": 25.5, "lon": 61.5}, "swapped")],
)
def test_bad_edits_are_refused(admin_client, edits, cause):
    assert cause in save(admin_client, page("way/2"), **edits).text
    assert stored("way/2").corrected == {}


def test_the_week_while_typing(admin_client):
    assert admin_client.get(f"{LIST}week/", {"hours": "5pm-2am", "city": ID}).text.count("17:00–02:00") == 7
    assert "&lt;b&gt;" in admin_client.get(f"{LIST}week/", {"hours": "<b>", "city": ID}).text


def test_hiding_and_showing(admin_client):
    save(admin_client, page("way/2"), hidden="on")
    assert selectors.current_places(ID, ["way/2"]) == {"way/2": None}
    admin_client.post(LIST, {"action": "unhide", "_selected_action": stored("way/2").pk})
    assert selectors.current_places(ID, ["way/2"]) == {"way/2": PLACES[1]}


def test_an_added_place_outlives_imports(admin_client):
    save(admin_client, f"{LIST}add/", city=ID, name="Sauna", category="baths", lat=61.5, lon=25.51, price="free")
    import_town()
    (sauna,) = selectors.search_places(ID, text="sauna")
    assert (sauna.categories, sauna.fee, sauna.source.name) == (("baths",), False, "Curator")


def test_a_citys_currency_can_be_put_right(admin_client):
    assert "currency&#x27;s code" in save(admin_client, f"/admin/places/city/{ID}/change/", currency="abc").text
    save(admin_client, f"/admin/places/city/{ID}/change/", currency="sek")
    assert selectors.get_city(ID).currency == "SEK"
    assert ">22</a>" in admin_client.get("/admin/places/city/").text


def test_export_then_import(admin_client):
    def upload(content):
        file = SimpleUploadedFile("places.csv", content)
        return admin_client.post(f"{LIST}import/", {"city": "alderby", "file": file}, follow=True).text

    exported = admin_client.get(f"{LIST}export.csv", {"kind__exact": "hotel"}).content
    assert "nothing changed (2 places already up to date)" in upload(exported)
    assert "Row 2: the latitude &#x27;&lt;b&gt;&#x27; is not a number." in upload(b"name,lat,lon\nA,<b>,25.5\n")
    assert "1 place added" in upload(b"name,lat,lon\nA,61.5,25.5\n")


def test_an_export_holds_one_city(admin_client, import_file):
    import_file("name,lat,lon\nA,41.1,-8.6\n", city="Porto")
    assert "A file holds one city" in admin_client.get(f"{LIST}export.xlsx", follow=True).text


def test_who_may_do_what(client, django_user_model):
    urls = [page("way/2"), f"{LIST}export.csv", f"{LIST}week/", f"{LIST}import/"]

    def answers():
        return [client.get(url).status_code for url in urls]

    assert answers() == [302] * 4
    client.force_login(user := django_user_model.objects.create_user("staff", is_staff=True))
    assert answers() == [403] * 4
    user.user_permissions.add(Permission.objects.get(codename="view_place"))
    assert answers() == [200, 200, 200, 403]
