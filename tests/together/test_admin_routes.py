"""Every page of the admin, as every kind of person."""

import re

from django.apps import apps

from tests.support import town
from tests.together import route_table as table
from tests.together.walking import OF_THE_TRIP, PERSONAL, Scene, leaks, program_of, routes, taken_back

OF_MODELS = {
    f"admin/{model}/{page}": model
    for model in table.ADMIN_MODELS
    for page in (*table.ADMIN_PAGES_OF_A_MODEL, *table.ADMIN_OWN_PAGES.get(model, ()))
}
OF_THE_SITE = [f"admin/{page}" for page in table.ADMIN_SITE]


def address(route):
    rows = apps.get_model(OF_MODELS.get(route, "places/place").replace("/", ".")).objects.order_by("pk")
    first, second, *_ = [*rows.values_list("pk", flat=True)[:2], 1, 1]
    names = {"city_id": town.ID, "name": "hours", "extension": "csv", "second": second, "double": second}
    return "/" + re.sub(r"<(?:\w+:)?(\w+)>", lambda part: str(names.get(part[1], first)), route)


def test_every_page_of_the_admin_is_listed():
    served = {route for route, _ in routes() if route.startswith("admin/")}
    indexes_and_the_rest = {route for route in served if "(?P<" in route}
    assert len(indexes_and_the_rest) == 2
    assert served - indexes_and_the_rest == {*OF_MODELS, *OF_THE_SITE}


def test_the_admin_lets_in_only_the_staff_each_to_their_own_part_and_shows_them_no_trip(owner):
    scene = Scene(owner)
    curator, administrator = scene.person("curator"), scene.person("administrator")
    others = [scene.person(who) for who in ("owner", "editor", "viewer", "link holder", "stranger")]
    others.append(program_of("administrator"))
    for route in (*OF_MODELS, *OF_THE_SITE):
        path = address(route)
        for someone in others if route != "admin/login/" else ():
            door = "/admin/" if route == "admin/logout/" else "/admin/login/"
            assert someone.get(path).headers.get("Location", "").partition("?")[0] == door, route
        if route not in OF_MODELS or route.endswith("<path:object_id>/"):  # which only leads to `change/`
            continue
        for_curators = table.ADMIN_MODELS[OF_MODELS[route]]
        with taken_back(curator):
            response = (curator if for_curators else administrator).get(path)
            assert response.status_code in (200, 302, 403), route
            assert response.status_code == 200 or route != f"admin/{OF_MODELS[route]}/", route
            accounts = ("ada@", "ada@example.org", "Zelda's laptop") if route.startswith("admin/accounts/") else ()
            assert leaks(response, {*PERSONAL, *OF_THE_TRIP} - {*accounts}) == [], route
            assert for_curators or curator.get(path).status_code in (302, 403), route
