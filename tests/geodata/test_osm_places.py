"""Which mapped things become places, and with what facts."""

import pytest
import shapely

from geodata.osm.charges import entry
from geodata.tables import table
from planner.categories import known
from planner.money import Money
from tests.support.osm import Drawing, box, metres


@pytest.fixture
def osm(tmp_path):
    return Drawing(tmp_path / "town.osm")


def article(number):
    return {"wikidata": f"Q{number}", "wikipedia": f"en:Article {number}"}


def translated(count):
    return {f"name__{code}": f"Name {code}" for code in ["de", "fr", "es", "it", "ru", "ja", "ko", "pl"][:count]}


def test_a_place_keeps_its_facts(osm):
    id = osm.node(
        *(0, 0),
        tourism="museum",
        name="Taidemuseo",
        name__en="Art Museum",
        **{"name:zh": "美術館", "name:zh-Hans": "美术馆", "name:etymology": "Art", "name:left": "No language"},
        old_name="Vanha museo",
        opening_hours="Tu-Su 10:00-17:00",
        charge="12,50 €",
        wheelchair="limited",
        architect="A. Builder",
        website="www.example.org/art",
    )
    place = osm.places()["Taidemuseo"]
    assert (place.id, place.kind, place.categories[0]) == (id, "sight", "art_museum")
    assert place.names == {"en": "Art Museum", "zh": "美术馆"}
    assert (place.hours, place.wheelchair) == ("Tu-Su 10:00-17:00", "limited")
    assert (place.fee, place.price) == (True, Money.of("12.50", "EUR"))
    assert place.tags["website"] == "http://www.example.org/art"
    assert (place.tags["old_name"], place.tags["architect"]) == ("Vanha museo", "A. Builder")


def test_what_is_missing_or_unreadable_stays_unknown(osm):
    osm.node(0, 0, tourism="museum", name="Museum", opening_hours="ask Maija", website="javascript:alert(1)")
    place = osm.places()["Museum"]
    assert (place.hours, place.price, place.fee, place.wheelchair) == (None, None, None, None)
    assert place.tags == {"opening_hours": "ask Maija"}


@pytest.mark.parametrize(
    ("tags", "fee", "price"),
    [
        ({"fee": "no"}, False, Money.of(0, "EUR")),
        ({"fee": "yes"}, True, None),
        ({"fee": "1.5"}, True, Money.of("1.50", "EUR")),
        ({"charge": "€8"}, True, Money.of(8, "EUR")),
        ({"charge": "8,- Euro"}, True, Money.of(8, "EUR")),
        ({"charge": "10 EUR/person; 5 EUR/child"}, True, Money.of(10, "EUR")),
        ({"charge": "1,500 JPY"}, True, Money.of(1500, "JPY")),
        ({"charge": "USD 12.00"}, True, Money.of(12, "USD")),
        ({"charge": "5 EUR/hour"}, True, None),
        ({"charge": "5-15 EUR"}, True, None),
        ({"charge": "3 kids"}, True, None),
        ({"fee": "Mo-Fr 10:00-12:00"}, None, None),
    ],
)
def test_entry_charges(tags, fee, price):
    assert entry(tags, "EUR") == (fee, price)


@pytest.mark.parametrize(
    ("tags", "kind", "category"),
    [
        ({"amenity": "place_of_worship", "building": "cathedral"}, "sight", "cathedral"),
        ({"amenity": "place_of_worship", "religion": "buddhist", **article(7)}, "sight", "temple"),
        ({"building": "yes", "architect": "Someone", **article(7)}, "sight", "architecture"),
        ({"building": "train_station", "railway": "station", "tourism": "attraction"}, "sight", "landmark"),
        ({"shop": "books", "tourism": "attraction"}, "sight", "bookshop"),
        ({"tourism": "museum", "museum": "science", "amenity": "cafe"}, "sight", "science_museum"),
        ({"amenity": "restaurant", "cuisine": "Fish, steak_house"}, "food", "steak"),
        ({"amenity": "restaurant", "diet:vegan": "only"}, "food", "vegetarian"),
        ({"tourism": "hotel", "historic": "castle", **article(7)}, "hotel", "hotel"),
        (
            {"railway": "station", "building": "train_station", **article(7), **translated(8)},
            "station",
            "railway_station",
        ),
        ({"railway": "station", "station": "subway", **article(7)}, "station", "metro_station"),
    ],
)
def test_kinds_and_categories(osm, tags, kind, category):
    osm.node(0, 0, name="It", **tags)
    place = osm.places()["It"]
    assert place.kind == kind
    assert category in place.categories


@pytest.mark.parametrize(
    "tags",
    [
        {"tourism": "museum", "name": ""},
        {"tourism": "museum", "disused": "yes"},
        {"disused:tourism": "museum", "building": "yes", **article(7)},
        {"tourism": "attraction", "access": "private"},
        {"amenity": "restaurant", "opening_hours": "closed"},
        {"amenity": "restaurant", "name": "Luigi (closed)"},
        {"amenity": "restaurant", "name": "Mensa"},
        {"amenity": "fast_food", "fast_food": "cafeteria"},
        {"tourism": "gallery", "shop": "art"},
        {"tourism": "attraction", "office": "travel_agent"},
        {"office": "company", "building": "yes", **article(7)},
        {"historic": "memorial", "memorial": "plaque"},
        {"tourism": "attraction", "attraction": "animal"},
    ],
)
def test_what_is_no_place(osm, tags):
    osm.node(0, 0, tourism="hotel", name="Hotel")
    osm.node(200, 0, **{"name": "It"} | tags)
    assert list(osm.places()) == ["Hotel"]


def test_the_data_files_name_only_known_categories():
    places, weights = table("osm_places"), table("osm_prominence")
    names = {rule["category"] for kind in ("sight", "food", "hotel", "station") for rule in places[kind]["rules"]}
    names |= {*places["cuisines"], *weights["size"]}
    names |= {name for row in weights["inside"] for key in ("hosts", "swallows", "spares") for name in row.get(key, ())}
    names |= {name for kind in ("sight", "food", "hotel") for name in table("prices")[kind]}
    names |= {name for category in known().values() for name in category.broader}
    assert names - set(known()) == {"*", "usual"}


def test_an_area_is_reached_at_its_main_entrance(osm):
    osm.corner(0, 0, entrance="emergency")
    osm.corner(60, 0, entrance="yes")
    osm.corner(60, 60, entrance="main")
    osm.way(box(0, 0, 60), tourism="museum", name="Museum")
    assert metres(osm.places()["Museum"]) == pytest.approx((60, 60), abs=0.1)


def test_the_point_of_a_ring_lies_in_the_ring(osm):
    osm.relation([osm.way(box(0, 0, 300))], [osm.way(box(50, 50, 200))], leisure="park", name="Ring")
    ring = shapely.Polygon(box(0, 0, 300), [box(50, 50, 200)])
    assert ring.contains(shapely.Point(metres(osm.places()["Ring"])))


def test_a_lake_is_visited_at_its_shore(osm):
    osm.way(box(0, 0, 2000), natural="water", tourism="attraction", name="Lake")
    assert shapely.LineString(box(0, 0, 2000)).distance(shapely.Point(metres(osm.places()["Lake"]))) < 1


def test_shapes_that_the_extract_cut_are_still_places(osm):
    osm.way(box(0, 0, 50), tourism="museum", name="Cut way")
    osm.cut(osm.corner(0, 0))
    here, gone = osm.way([(500, 0), (600, 0), (600, 100)]), osm.way([(600, 100), (500, 100), (500, 0)])
    osm.relation([here, gone], tourism="zoo", name="Cut relation")
    osm.relation([gone], tourism="zoo", name="All gone")
    osm.cut(gone)
    places = osm.places()
    assert set(places) == {"Cut way", "Cut relation"}
    assert shapely.box(500, 0, 600, 100).contains(shapely.Point(metres(places["Cut relation"])))


def test_a_node_and_its_building_are_one_place_with_the_facts_of_both(osm):
    osm.node(10, 10, tourism="museum", name="the Town Museum", opening_hours="10:00-17:00")
    building = osm.way(box(0, 0, 40), tourism="museum", building="yes", name="Town Museum", wheelchair="yes")
    (place,) = osm.read().places
    assert (place.id, place.hours, place.wheelchair) == (building, "10:00-17:00", "yes")


def test_one_wikidata_item_is_one_place_under_both_names(osm):
    osm.way(box(0, 0, 40), building="cathedral", name="Dom", **article(7))
    osm.node(90, 0, tourism="attraction", name="Our Lady", wikidata="Q7")
    (place,) = osm.read().places
    assert (place.name, place.tags["alt_name"], place.categories[0]) == ("Dom", "Our Lady", "cathedral")


def test_a_museum_and_the_notable_house_that_it_fills_are_one_place(osm):
    osm.way(box(0, 0, 40), building="yes", name="Glass House", name__de="Glashaus", **article(7))
    osm.node(10, 10, tourism="museum", name="Toy Museum")
    (place,) = osm.read().places
    assert (place.name, place.names, place.tags["alt_name"]) == ("Toy Museum", {}, "Glass House")
    assert "wikipedia" not in place.tags


def test_different_things_stay_apart(osm):
    for x in (0, 80):
        osm.node(x, 0, amenity="cafe", name="Bean", wikidata="Q9")
    for x, name in enumerate(("Pavilion 1", "Pavilion 2", "Museum of Art", "Museum of Modern Art")):
        osm.node(x, 300, tourism="museum", name=name)
    osm.node(0, 600, place="square", name="Market", **article(1))
    osm.node(1, 600, railway="station", name="Market")
    osm.node(2, 600, tourism="hotel", name="Market")
    assert len(osm.read().places) == 9


@pytest.mark.parametrize(
    ("host", "side", "guest", "kept"),
    [
        ({"tourism": "zoo"}, 400, {"tourism": "attraction", **article(2), **translated(8)}, False),
        ({"tourism": "zoo"}, 400, {"amenity": "restaurant"}, False),
        ({"tourism": "museum"}, 60, {"tourism": "artwork", **article(2), **translated(8)}, False),
        ({"tourism": "museum"}, 60, {"amenity": "cafe"}, True),
        ({"building": "cathedral", **article(1)}, 60, {"building": "chapel", **article(2)}, False),
        ({"building": "cathedral", **article(1)}, 60, {"tourism": "viewpoint"}, False),
        ({"leisure": "garden", **article(1)}, 80, {"tourism": "artwork", **article(2)}, False),
        ({"leisure": "park", **article(1)}, 900, {"historic": "monument", **article(2)}, True),
        ({"leisure": "park", **article(1)}, 900, {"tourism": "museum"}, True),
        ({"place": "square", **article(1)}, 100, {"tourism": "museum"}, True),
        ({"heritage": "1", **article(1)}, 300, {"building": "cathedral"}, True),
        ({"historic": "district", **article(1)}, 900, {"building": "cathedral"}, True),
    ],
)
def test_what_lies_inside_a_larger_sight(osm, host, side, guest, kept):
    osm.way(box(0, 0, side), name="Host", **host)
    osm.node(20, 20, name="Guest", **guest)
    assert set(osm.places()) == ({"Host", "Guest"} if kept else {"Host"})


def test_a_palace_takes_the_hours_of_its_own_museum(osm):
    osm.way(box(0, 0, 150), historic="palace", tourism="attraction", name="Residenz", **article(1))
    osm.node(20, 20, tourism="museum", name="Residenzmuseum", opening_hours="09:00-18:00", **article(2))
    (place,) = osm.read().places
    assert (place.hours, place.tags["includes"]) == ("09:00-18:00", "Residenzmuseum")
    assert {"palace", "museum"} <= set(place.categories)


def test_sights_rank_as_a_guidebook_would(osm):
    osm.node(0, 0, name="Cathedral", building="cathedral", tourism="attraction", **article(5000), **translated(8))
    osm.node(300, 0, name="Museum", tourism="museum", opening_hours="10:00-17:00", **article(3_000_000))
    osm.node(600, 0, name="Plaque", historic="memorial", memorial="plaque", **article(9_000_000))
    cathedral, museum, plaque = (osm.places()[name].prominence for name in ("Cathedral", "Museum", "Plaque"))
    assert cathedral > 0.8 > museum > 0.4
    assert plaque < 0.25


def test_a_second_local_language_is_no_sign_of_fame(osm):
    for x in range(60):
        osm.node(x, 500, shop="clothes", name=f"Shop {x}", name__sv=f"Butik {x}")
    osm.node(0, 0, tourism="museum", name="Bilingual", name__sv="Museet")
    osm.node(300, 0, tourism="museum", name="Plain")
    osm.node(600, 0, tourism="museum", name="Known abroad", name__ja="博物館")
    places = osm.places()
    assert places["Known abroad"].prominence > places["Bilingual"].prominence == places["Plain"].prominence


def test_local_restaurants_come_before_chains_and_fast_food(osm):
    described = {"opening_hours": "11:00-22:00", "website": "https://example.org"}
    osm.node(0, 0, amenity="fast_food", name="Burgers", brand="Burgers", **described)
    osm.node(100, 0, amenity="restaurant", name="Chain", brand="Chain", cuisine="finnish", **described)
    osm.node(200, 0, amenity="restaurant", name="Thai", cuisine="thai", **described)
    osm.node(300, 0, amenity="restaurant", name="Local", cuisine="finnish", **described)
    assert list(osm.places()) == ["Local", "Thai", "Chain", "Burgers"]


def test_a_house_that_sells_tickets_takes_longer_than_a_facade(osm):
    osm.way(box(0, 0, 20), building="yes", tourism="attraction", name="Facade")
    osm.way(box(500, 0, 20), building="yes", tourism="attraction", name="House", fee="yes")
    places = osm.places()
    assert places["Facade"].visit_minutes < 20 < 45 < places["House"].visit_minutes


def test_a_larger_park_takes_longer(osm):
    osm.way(box(0, 0, 80), leisure="park", name="Small")
    osm.way(box(500, 0, 1000), leisure="park", name="Large")
    places = osm.places()
    assert places["Small"].visit_minutes <= 25
    assert places["Large"].visit_minutes >= 90
