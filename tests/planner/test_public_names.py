"""What `planner` exports must keep working. Run this file to add new names and fields to the snapshot."""

import dataclasses
import inspect
import json
import pkgutil
import re
import subprocess
import sys
import typing
from pathlib import Path

import pytest
from pydantic import BaseModel

import planner

ROOT = Path(__file__).parents[2]
SNAPSHOT = Path(__file__).with_name("public_names.txt")
MANUAL = (ROOT / "docs/python.md").read_text(encoding="utf-8")


def inner_types(annotation):
    yield annotation
    for argument in typing.get_args(annotation):
        yield from inner_types(argument)


def spelt(annotation):
    """Without the modules that types live in, which are private."""
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is typing.Annotated:
        return spelt(arguments[0])
    if origin is typing.Literal:
        return "Literal"
    if origin is None:
        return {Ellipsis: "...", type(None): "None", None: "None"}.get(annotation) or annotation.__name__
    if origin.__name__ in ("Union", "UnionType"):
        return " | ".join(map(spelt, arguments))
    return "array" if origin.__name__.lower() == "ndarray" else f"{origin.__name__}[{', '.join(map(spelt, arguments))}]"


def member(name, annotation, *, required):
    """A line for each choice of a Literal, so that a new choice is no breaking change."""
    yield f"{name}: {spelt(annotation)}" + " (required)" * required
    for each in inner_types(annotation):
        if typing.get_origin(each) is typing.Literal:
            yield from (f"{name} may be {choice!r}" for choice in typing.get_args(each))


def signature(name, function):
    hints = typing.get_type_hints(function)
    yield f"{name} -> {spelt(hints['return'])}"
    for at, each in enumerate(p for p in inspect.signature(function).parameters.values() if p.name != "self"):
        position = "*" if each.kind is each.KEYWORD_ONLY else at
        yield from member(f"{name}.{each.name} [{position}]", hints[each.name], required=each.default is each.empty)


def surface():
    lines = {*planner.__all__, *signature("Money.of", planner.Money.of)}
    waiting, seen = [getattr(planner, name) for name in planner.__all__], set()
    while waiting:
        if (thing := waiting.pop()) in seen:
            continue
        seen.add(thing)
        name = thing.__name__
        if inspect.isfunction(thing):
            lines.update(signature(name, thing))
        elif issubclass(thing, BaseModel):
            thing.model_rebuild()
            for field, info in thing.model_fields.items():
                lines.update(member(f"{name}.{field}", info.annotation, required=info.is_required()))
                waiting += [t for t in inner_types(info.annotation) if inspect.isclass(t) and issubclass(t, BaseModel)]
        elif dataclasses.is_dataclass(thing):
            for field in dataclasses.fields(thing):
                lines.update(member(f"{name}.{field.name}", field.type, required=field.default is dataclasses.MISSING))
        elif issubclass(thing, Exception):
            lines.add(f"{name} is a {thing.__base__.__name__}")
        else:  # A protocol: whoever implements it must have every member.
            for key, value in vars(thing).items():
                if not key.startswith("_"):
                    lines.add(f"{name}.{key} (required)")
                    lines.update(signature(f"{name}.{key}", getattr(value, "fget", value)))
    return lines


def breaks(released, now):
    """What is gone or changed, and what callers of a released name would now have to give."""
    names = {line.partition(".")[0] for line in released}
    demanded = {line for line in now - released if line.endswith("(required)") and line.partition(".")[0] in names}
    return sorted(released - now | demanded)


def test_nothing_that_was_released_is_gone_or_changed():
    assert breaks(set(SNAPSHOT.read_text().splitlines()), surface()) == []


def test_only_an_optional_addition_is_no_break():
    released = {"solve", "solve.seed [*]: int"}

    assert breaks(released, {*released, "solve.seconds [*]: float", "mend.trip [0]: Trip (required)"}) == []
    assert breaks(released, {"solve", "solve.seed [*]: str"}) == ["solve.seed [*]: int"]
    assert breaks(released, {*released, "solve.key [*]: str (required)"}) == ["solve.key [*]: str (required)"]


def test_every_name_is_in_the_snapshot_and_the_manual_and_no_submodule_hides_it():
    assert set(planner.__all__) <= set(SNAPSHOT.read_text().splitlines())
    assert [name for name in planner.__all__ if f"`{name}" not in MANUAL] == []
    assert {module.name for module in pkgutil.iter_modules(planner.__path__)}.isdisjoint(planner.__all__)


def test_importing_the_package_loads_none_of_it():
    program = "import sys, planner; print([name for name in sys.modules if name.startswith(('planner.', 'numba'))])"

    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True) == "[]\n"


@pytest.fixture(scope="module")
def example():
    names = {}
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], names)
    return names


def test_the_manuals_example_plans_a_valid_day_that_survives_its_file(example):
    assert {"Harbour Museum", "Market Kitchen"} <= {visit.name for visit in example["schedule"].days[0].stops}
    assert [finding for finding in example["findings"] if finding.severity == "error"] == []
    assert planner.schedule_of(example["again"], travel=example["travel"]) == example["schedule"]


def test_what_is_about_another_city_or_several_is_refused(example):
    given = {name: example[name] for name in ("city", "places", "travel")}
    tour = planner.Brief(city="turku", tour={"cities": [{"city": "turku"}, {"city": "oslo"}]})
    file = json.loads(example["text"])
    elsewhere = {"city": "Oslo", "days": [{"stops": [{"name": "Fram", "start": "10:00", "end": "11:00"}]}]}

    with pytest.raises(planner.Unreadable, match="Oslo"):
        planner.read_request("Two days in Oslo", city=given["city"], places=given["places"])
    with pytest.raises(ValueError, match="is for turku, oslo"):
        planner.solve(tour, **given)
    with pytest.raises(planner.BadFile, match="several cities"):
        planner.read_trip(json.dumps(file | {"cities": [file["city"]]}).encode(), **given)
    with pytest.raises(planner.BadFile, match="Oslo"):
        planner.read_trip(json.dumps(elsewhere).encode(), **given)


if __name__ == "__main__":
    SNAPSHOT.write_text("".join(f"{line}\n" for line in sorted(surface())))
