"""Who may use each route of the site, by method. A route that is missing here fails `test_routes`."""

API = "api/v1/"
TRIP = f"{API}trips/<uuid:id>/"
BINNED = f"{API}bin/<uuid:id>/"

# Under a trip's address: the least role for each method.
READ, WRITE = {"GET": "viewer"}, {"POST": "editor"}
OF_A_TRIP = {
    "": READ | {"PATCH": "editor", "DELETE": "owner"},
    "brief/": WRITE,
    "edits/": WRITE,
    "replan/": WRITE,
    "nights/": WRITE,
    "plan-around/": WRITE,
    "fits/": READ,
    "suggestions/": READ,
    "card/": READ,
    "traffic/": READ,
    "conflict/": READ,
    "alternatives/": READ,
    "remedies/": READ,
    "check/": READ,
    "story/": READ | {"PUT": "editor"},
    "publication/": {"GET": "owner", "PUT": "owner", "DELETE": "owner"},
    "history/": READ | WRITE,
    "duplicate/": {"POST": "viewer"},
    "pulse/": READ,
    "share/": {"POST": "owner", "DELETE": "owner"},
    "people/": READ,
    "people/me/": {"PATCH": "viewer", "DELETE": "viewer"},
    "people/<int:member>/": {"PATCH": "owner", "DELETE": "owner"},
    "invitations/": {"POST": "owner"},
    "invitations/<slug:role>/": {"DELETE": "owner"},
    "chat/": READ | WRITE,
    "chat/versions/<int:version>/": READ,
    "traces/": READ,
    "outlook/": READ,
    "proposals/<int:proposal>/": WRITE,
    "mishaps/": WRITE,
    "pictures/": READ | WRITE,
    "pictures/<int:picture>/": READ | {"DELETE": "editor"},
    "expenses/": READ | WRITE | {"PATCH": "editor"},
    "expenses/names/": {"PATCH": "editor"},
    "expenses/settled/": WRITE,
    "expenses/<int:expense>/": {"PUT": "editor", "DELETE": "editor"},
    "checklist/": READ | WRITE,
    "checklist/suggestions/": WRITE,
    "checklist/<int:item>/": {"PATCH": "editor", "DELETE": "editor"},
    "export/<slug:form>/": READ,
    "subscription/": READ | {"POST": "viewer", "DELETE": "viewer"},
    "saved-places/preview/": WRITE,
    "saved-places/": WRITE,
    "calendar-bookings/preview/": WRITE,
    "calendar-bookings/": WRITE,
}

# In the tables below, a route is followed by its methods.

# They name a thing of one person's. To all others, the members of that person's trips included, it is not there.
OF_ONE_PERSON = {
    f"{API}collections/<uuid:id>/": "GET PATCH DELETE",
    f"{API}collections/<uuid:id>/clippings/<int:clipping>/": "PATCH DELETE",
    f"{API}collections/<uuid:id>/trips/": "POST",
    f"{API}collections/<uuid:id>/publication/": "PUT DELETE",
    f"{API}profile/places/<int:number>/": "PUT DELETE",
    f"{API}library/<uuid:entry>/": "DELETE",
    f"{API}account/tokens/<int:id>/": "DELETE",
}
# Anyone may call them, and they show and change only what is the caller's own.
OF_THE_CALLER = {
    f"{API}account/": "GET",
    f"{API}account/signup/": "POST",
    f"{API}account/login/": "POST",
    f"{API}account/logout/": "POST",
    f"{API}account/oidc/": "POST",
    f"{API}account/password/": "POST",
    f"{API}account/password/forgotten/": "POST",
    f"{API}account/password/reset/": "POST",
    f"{API}account/tokens/": "GET POST",
    f"{API}account/export/": "GET",
    f"{API}account/delete/": "POST",
    f"{API}trips/": "GET POST",
    f"{API}trips/blank/": "POST",
    f"{API}trips/import/": "POST",
    f"{API}bin/": "GET",
    f"{API}collections/": "GET POST",
    f"{API}profile/": "GET PUT DELETE",
    f"{API}profile/export/": "GET",
    f"{API}profile/places/": "DELETE",
    f"{API}profile/rating/": "GET PUT",
    f"{API}profile/reviews/": "POST",
    f"{API}library/<uuid:entry>/copy/": "POST",
    f"{API}check/repair/": "POST",
}
# The same for everyone.
PUBLIC = {
    f"{API}cities/": "GET",
    f"{API}cities/<str:id>/basemap/": "GET",
    f"{API}cities/<str:id>/places/": "GET",
    f"{API}cities/<str:id>/knowledge/": "GET",
    f"{API}cities/<str:id>/reports/": "POST",
    f"{API}fetches/<uuid:id>/": "GET POST",
    f"{API}articles/<slug:item>/": "GET",
    f"{API}articles/<slug:item>/picture/": "GET",
    f"{API}library/": "GET",
    f"{API}library/<uuid:entry>/": "GET",
    f"{API}categories/": "GET",
    f"{API}zones/": "GET",
    f"{API}map/": "GET",
    f"{API}pictures/": "POST",
    f"{API}check/": "POST",
}
# They read no session. Each has an address to ask, and the statuses that it may answer with.
PAGES = {
    "": ("", 200, 503),  # 503 until the front end is built
    "^(?:trips|account|profile|collections|library|check)(?:/.*)?$": ("profile/", 200, 503),
    "sw.js": ("sw.js", 200, 503),
    "favicon.ico": ("favicon.ico", 302),
    "^healthz/?$": ("healthz", 200, 503),
    "oidc/callback/": ("oidc/callback/", 404),  # no provider is set
    f"{API}schema/": (f"{API}schema/", 200),
    f"{API}docs/": (f"{API}docs/", 200),
    API: (f"{API}nothing/", 404),
}
# The secret in its address opens each.
BY_SECRET = {
    "link": {
        "s/<slug:token>/": "GET",
        "s/<slug:token>/preview.png": "GET",
        f"{API}shared/<slug:token>/": "GET",
        f"{API}shared/<slug:token>/copy/": "POST",
    },
    "invitation": {f"{API}invitations/<slug:token>/": "GET POST"},
    "feed": {f"{API}calendars/<slug:token>.ics": "GET"},
}
# A cookie grants nothing here: one takes the operator's token, and the other an API token (see `test_tools`).
METRICS, MCP = "metrics", "^mcp/?$"


def closed_to_api_tokens(route):
    return route.startswith(f"{API}account/") and route != f"{API}account/"


# What the admin holds. True is for curators, and False for administrators only.
ADMIN_MODELS = {
    "places/city": True,
    "places/place": True,
    "places/batch": True,
    "library/entry": True,
    "knowledge/link": True,
    "traces/trace": False,
    "traces/spend": False,
    "accounts/user": False,
    "accounts/invitation": False,
    "accounts/token": False,
    "auth/group": False,
}
ADMIN_PAGES_OF_A_MODEL = (
    "",
    "add/",
    *(f"<path:object_id>/{page}" for page in ("", "history/", "delete/", "change/")),
)
ADMIN_OWN_PAGES = {
    "places/city": ("<slug:city_id>/coverage/",),
    "places/place": (
        *("import/", "queue/<slug:name>/", "export.<str:extension>", "week/"),
        *("compare/<int:first>/<int:second>/", "merge/<int:survivor>/<int:double>/"),
    ),
    "library/entry": ("import/",),
    "accounts/user": ("<id>/password/",),
}
# Django's own, for anyone on the staff. Only `login/` is open.
ADMIN_SITE = (
    *("", "login/", "logout/", "password_change/", "password_change/done/", "autocomplete/", "jsi18n/"),
    "r/<path:content_type_id>/<path:object_id>/",
)

# A body that passes, where a route reads its body before it looks for the thing that it names.
BODIES = {
    "duplicate/": {"title": ""},
    "shared/<slug:token>/copy/": {"title": ""},
    "invitations/<slug:token>/": {"name": "Eve"},
    "people/<int:member>/": {"role": "editor"},
    "checklist/<int:item>/": {"done": True},
    "proposals/<int:proposal>/": {"accept": False},
    "<int:expense>/": {"amount": "1", "currency": "EUR", "payer": "A", "parts": [{"name": "A"}], "version": 1},
    "collections/<uuid:id>/": {"title": "Mine now"},
    "collections/<uuid:id>/trips/": {"days": 1},
    "clippings/<int:clipping>/": {"avoid": True},
    "profile/places/<int:number>/": {"stars": 1, "been": True},
    "account/delete/": {"confirm": True, "password": "a long walk by the river"},
}
QUERIES = {
    "fits/": "stop=art",
    "card/": "place=way/2",
    "suggestions/": "day=0",
    "traffic/": "place=way/2",
    "knowledge/": "place=way/2",
    "profile/rating/": "city=alderby&place=way/2",
    "zones/": "q=Oslo",
}
