import pytest

from tests.release.breaking import api_breaks, command_breaks

TEXT, WHOLE, NULL = {"type": "string"}, {"type": "integer"}, {"type": "null"}
ITSELF = {"$ref": "#/components/schemas/Thing"}


def thing(*required, **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


def either(*options):
    return {"anyOf": list(options)}


def op(name, *required, **properties):
    return thing(*required, op={"const": name}, **properties)


def api(schema=TEXT, *, given_in="response", method="post", status="200", parameters=()):
    content = {"content": {"application/json": {"schema": ITSELF}}}
    operation = {"responses": {status: content if given_in == "response" else {}}, "parameters": parameters}
    operation |= {"requestBody": content} if given_in == "request" else {}
    return {"paths": {"/trips/": {method: operation}}, "schemas": {"Thing": schema}}


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (thing(a=TEXT), thing(), "body.a is gone"),
        (thing(a=TEXT), thing("a", a=TEXT), "body.a is now required"),
        (thing(), thing("a", a=TEXT), "body.a is now required"),
        ({"enum": ["a", "b"]}, {"enum": ["a"]}, "body takes fewer values"),
        (TEXT, TEXT | {"enum": ["a"]}, "body takes fewer values"),
        ({"type": "number"}, WHOLE, "body no longer takes number"),
        (either(TEXT, NULL), TEXT, "body no longer takes null"),
        (TEXT | {"maxLength": 9}, TEXT | {"maxLength": 8}, "body has a tighter maxLength"),
        (WHOLE, WHOLE | {"minimum": 0}, "body has a tighter minimum"),
        (TEXT, TEXT | {"pattern": "^a"}, "body has another pattern"),
        (either(op("add"), op("move")), either(op("add")), "body no longer takes object move"),
        (either(op("add"), op("move", to=TEXT)), either(op("add", to=TEXT), op("move")), "body.to is gone"),
        ({"type": "array", "items": TEXT}, {"type": "array", "items": WHOLE}, "body[] no longer takes string"),
        (thing(), thing(a=TEXT), None),
        (thing("a", a=WHOLE | {"maximum": 1}), thing(a=either({"type": "number", "maximum": 2}, NULL)), None),
        ({"const": "a"}, {"enum": ["a", "b"]}, None),
        (op("add"), either(op("move", "to", to=TEXT), op("add")), None),
        (thing(part=ITSELF), thing(part=ITSELF, a=TEXT), None),
    ],
)
def test_a_request_may_only_accept_more(old, new, said):
    expected = [f"POST /trips/: {said}"] if said else []
    assert api_breaks(api(old, given_in="request"), api(new, given_in="request")) == expected


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (thing(a=either(thing(b=TEXT), NULL)), thing(a=either(thing(), NULL)), ".a.b is gone"),
        (thing("a", a=TEXT), thing(a=TEXT), ".a may now be missing"),
        (TEXT, either(TEXT, NULL), " may now be null"),
        (WHOLE, TEXT, " may now be string"),
        (thing(a=TEXT), thing("a", "b", a=TEXT, b=TEXT), None),
        (either(TEXT, NULL), TEXT, None),
        ({"enum": ["a"]}, {"enum": ["a", "b"]}, None),
    ],
)
def test_a_response_may_only_say_more(old, new, said):
    assert api_breaks(api(old), api(new)) == ([f"POST /trips/: response 200{said}"] if said else [])


def test_routes_statuses_and_parameters_stay():
    query = {"name": "q", "in": "query", "schema": TEXT}
    old, empty = api(parameters=[query]), {"paths": {}, "schemas": {}}
    assert api_breaks(old, empty) == api_breaks(old, api(method="put")) == ["POST /trips/: it is gone"]
    assert api_breaks(api(), api(status="201")) == ["POST /trips/: it no longer answers 200"]
    assert api_breaks(old, api()) == ["POST /trips/: parameters.q in the query is gone"]
    assert "now required" in api_breaks(api(), api(parameters=[query | {"required": True}]))[0]
    assert api_breaks(empty, old) == api_breaks(api(), old) == []


def plan(**flags):
    usual = {"required": False, "value": True, "choices": None}
    return {"plan": {f"--{name}": usual | facts for name, facts in flags.items()}}


@pytest.mark.parametrize(
    ("new", "said"),
    [
        ({}, "plan is gone"),
        (plan(), "plan: --format is gone"),
        (plan(format={"choices": ["json"]}), "plan: --format has fewer choices"),
        (plan(format={"value": False}), "plan: --format now takes no value"),
        (plan(format={}, city={"required": True}), "plan: --city is now required"),
        (plan(format={"choices": ["ics", "json", "text"]}, city={}) | {"check": {}}, None),
    ],
)
def test_a_command_may_only_accept_more(new, said):
    assert command_breaks(plan(format={"choices": ["json", "text"]}), new) == ([said] if said else [])
