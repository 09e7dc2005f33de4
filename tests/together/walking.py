"""A traveller with one of everything, the people around them, and a way to ask any route as any of them."""

import copy
import io
import re
import zipfile
from contextlib import contextmanager

from django.core.cache import cache
from django.db import transaction
from django.urls import get_resolver

from backend.accounts.models import User
from backend.accounts.tokens import create_token
from backend.fetching.models import Article, Fetch
from backend.pictures.models import KeptPicture
from backend.places.services.curators import appoint_curator
from backend.trips.models import Revision
from backend.watching.models import Proposal
from tests.support import town
from tests.support.company import REQUEST, SECRETS, call, fill_with_secrets, joined, member_id, ok, public_token
from tests.support.trips import Visitor
from tests.together.route_table import API, BODIES, QUERIES

ROLES = ("viewer", "editor", "owner")
OUTSIDERS = ("stranger", "visitor", "link holder", "curator", "administrator", "former member")

PROFILE = {
    "diets": ["kosher"],
    "mobility": ["less_walking"],
    "companions": [{"name": "Aunt Zelda", "diets": ["halal"]}],
}
POST = "Hidden Alderby\n\nFounder's Statue: where we got engaged.\nNoodle House: the best dumplings.\n"
# Not even for the members of the trip.
PERSONAL = ("ada@", "Aunt Zelda", '"how":"profile"', '"how": "profile"', "we got engaged", "Zelda's laptop")
WISHES = ("kosher", "Kosher", "halal", "Halal")
OF_THE_TRIP = tuple(secret for secrets in SECRETS.values() for secret in secrets)


def routes(patterns=None, prefix=""):
    for each in patterns or get_resolver().url_patterns:
        if hasattr(each, "url_patterns"):
            yield from routes(each.url_patterns, prefix + str(each.pattern))
        else:
            yield prefix + str(each.pattern), each.callback


def methods(callback):
    """A plain function is a page, and only reads."""
    view = getattr(callback, "view_class", None)
    names = ("get", "post", "put", "patch", "delete")
    return [name.upper() for name in names if hasattr(view, name)] if view else ["GET"]


def pairs(table):
    return [(method, route) for route, listed in table.items() for method in listed.split()]


class Scene:
    def __init__(self, owner):
        self.owner = owner
        ok(owner.api("PUT", "profile/", PROFILE))
        self.trip = trip = fill_with_secrets(owner, owner.planned_trip(REQUEST))
        assert any(chip["origin"]["how"] == "profile" for chip in trip["chips"])
        joined(owner, trip, "viewer", "Dev")
        # As if it had been made from a pasted plan, so that `check/` has something to compare it with.
        Revision.objects.filter(trip_id=trip["id"], edit__op="planned").update(edit={"op": "pasted"})
        ok(owner.api("PUT", "profile/rating/", {"city": town.ID, "place": "way/2", "stars": 5}))
        collection = ok(owner.api("POST", "collections/", {"text": POST}))
        checklist = ok(call(owner, "POST", trip, "checklist/", {"group": "do", "texts": ["Pack"]}))
        self.names = {
            "trips": trip["id"],
            "bin": trip["id"],
            "cities": town.ID,
            "collections": collection["id"],
            "clippings": collection["clippings"][0]["id"],
            "library": ok(call(owner, "PUT", trip, "publication/", {"title": ""}))["entries"][0]["id"],
            "places": ok(owner.api("GET", "profile/"))["places"][0]["id"],
            "tokens": ok(owner.api("POST", "account/tokens/", {"name": "Zelda's laptop"}))["id"],
            "fetches": Fetch.objects.create(wanted={"name": "Rowton", "whole": True}, state="asking").id,
            "articles": Article.objects.create(item="Q1", summaries={}, picture=b"jpeg").item,
            "invitations": "viewer",
            "export": "json",
            "versions": 1,
            "proposals": Proposal.objects.create(trip_id=trip["id"], revision=1, causes=[], words={}).id,
            "people": member_id(owner, trip, "Dev"),
            "expenses": ok(call(owner, "GET", trip, "expenses/"))["ledger"]["expenses"][0]["id"],
            "checklist": checklist["items"][0]["id"],
            "pictures": KeptPicture.objects.create(trip_id=trip["id"], jpeg=b"", digest="").id,
        }

    def person(self, who):
        """Signed in, except for the stranger, the visitor and the link's holder."""
        owner, trip = self.owner, self.trip
        if who == "owner":
            return owner
        role = "editor" if who == "former member" else who
        someone = joined(owner, trip, role, who) if role in ROLES else Visitor()
        if who == "visitor":
            someone.request_trip()
        elif who == "link holder":
            ok(someone.api("POST", f"shared/{public_token(owner, trip)}/copy/", {"title": ""}))
        elif who != "stranger":
            ok(someone.sign("signup", email_of(who)))
        if who == "former member":
            ok(call(owner, "DELETE", trip, f"people/{member_id(owner, trip, who)}/"))
        elif who == "curator":
            appoint_curator(user=user_of(who))
        elif who == "administrator":
            User.objects.filter(username=email_of(who)).update(is_staff=True, is_superuser=True)
        return someone

    def ask(self, someone, method, route, **names):
        """Each parameter is filled by the word before it. Whatever the request changes is taken back."""
        path = re.sub(r"(\w+)/<[^>]+>", lambda part: f"{part[1]}/{(self.names | names)[part[1]]}", route)
        path = f"{path}?{_for(route, QUERIES, '')}" if method == "GET" else path
        with taken_back(someone):
            if path.startswith(API):
                return someone.api(method, path.removeprefix(API), None if method == "GET" else _for(route, BODIES, {}))
            return someone.get(f"/{path}")


def email_of(who):
    return "ada@example.org" if who == "owner" else f"{who.replace(' ', '.')}@example.org"


def user_of(who):
    return User.objects.get(username=email_of(who))


def program_of(who):
    """A client with an API token of theirs, and no cookie."""
    return Visitor(headers={"Authorization": f"Bearer {create_token(user=user_of(who), name='test')[1]}"})


@contextmanager
def taken_back(someone):
    cookies = copy.deepcopy(someone.cookies)
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    someone.cookies = cookies
    cache.clear()


def leaks(response, secrets):
    content = b"".join(response.streaming_content) if response.streaming else response.content
    if content.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            content = b"".join(map(archive.read, archive.namelist()))
    return [secret for secret in secrets if secret.encode() in content]


def _for(route, table, usual):
    return next((value for ending, value in table.items() if route.endswith(ending)), usual)
