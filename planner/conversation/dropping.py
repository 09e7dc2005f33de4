"""Commands that take something away: a wish from the brief, or a stop from the plan."""

from collections.abc import Callable, Sequence

from planner import wishes
from planner.algebra import Select, comparisons, places_named
from planner.brief import Brief, Constraint
from planner.chips import Chip, change, chips
from planner.chips.changes import RemoveChip
from planner.conversation.commands import Command, bare, is_a, listed_in
from planner.conversation.draft import Draft
from planner.conversation.rearranging import check_unlocked, edit_or_replan, refuse, stand_ins, swaps
from planner.conversation.referring import (
    ALL,
    Meaning,
    Spot,
    is_plural,
    meal_in,
    meaning_of,
    narrowed,
    spots,
    spots_meant,
)
from planner.conversation.settling import is_quiet
from planner.edits import operations as ops
from planner.questions import Choice
from planner.reading import constraints as stated
from planner.reading.atoms import is_han, key, words
from planner.reading.vocabulary import lexicon

# More holes than this are for the solver to fill.
_MOST_VACATED = 2


def forget(draft: Draft, command: Command) -> bool:
    return _each(draft, command, (_forget, _remove))


def remove(draft: Draft, command: Command) -> bool:
    return _each(draft, command, (_remove, _forget))


def _each(draft: Draft, command: Command, tries: Sequence[Callable[[Draft, Command, str], bool]]) -> bool:
    """Of a list, the parts that mean nothing are shown as not understood."""
    said = command.slots["what"]
    parts = listed_in(said)
    if len(parts) == 1 or (draft.plan and any(spot.place.name.casefold() in said for spot in _with_joints(draft))):
        parts = [said]
    missed = [part for part in parts if not any(act(draft, command, part) for act in tries)]
    if len(missed) < len(parts):
        draft.unread += missed
    return len(missed) < len(parts)


def _with_joints(draft: Draft) -> list[Spot]:
    """The stops whose names could pass for a list, as 颐和园 could."""
    return [spot for spot in spots(draft) if len(listed_in(spot.place.name.casefold())) > 1]


def _remove(draft: Draft, command: Command, said: str) -> bool:
    if draft.plan is None:
        return False
    days = draft.days(command)
    found = spots_meant(draft, command, said, days)
    category = lexicon().of(bare(said)[0]).get("category")
    if found and category and not days and (is_plural(said) or Meaning(category=category).kind == "food"):
        draft.wish(command, f"category:{category}", wishes.refuse_category(category))
        draft.drop(lambda old: places_named(old.rule) & {spot.place.id for spot in found} and stated.places_in(old))
        _vacate(draft, found, Meaning(category=category))
        return True
    chosen = narrowed(draft, command, said, found, several=True)
    for spot in chosen:
        check_unlocked(draft, spot)
    for spot in chosen:
        if meal_in(said) and spot.stop.meal:
            select = Select(meals=(spot.stop.meal,), days=(spot.day + 1,))
            draft.wish(command, f"category:{stated.digest(select)}", wishes.none_of(select))
            draft.attempt([[ops.Remove(op="remove", stop=spot.stop.id)]], tidy=False)
        else:
            refuse(draft, command, spot.place)
            _vacate(draft, [spot], Meaning())
    return bool(chosen)


def _vacate(draft: Draft, found: Sequence[Spot], unwanted: Meaning) -> None:
    """A sight just goes, but a meal is eaten somewhere else."""
    if sum(not spot.stop.meal for spot in found) > _MOST_VACATED:
        draft.replan = True
        return
    for spot in found:
        others = stand_ins(draft, spot, lambda place: not unwanted.covers(place)) if spot.stop.meal else []
        edit_or_replan(draft, swaps(spot, others) or [[ops.Remove(op="remove", stop=spot.stop.id)]])


def _forget(draft: Draft, command: Command, said: str) -> bool:
    shown = chips(
        draft.brief.replace(language=draft.language), cities=draft.situation.gazetteer.cities(), places=draft.places
    )
    meaning = meaning_of(draft, command, said, ask=False)
    found = _chips_meant(draft, said, meaning, [chip for chip in shown if chip.origin.how != "default"])
    if not found:
        if is_a("budget", bare(said)[0]):
            raise draft.stop("no_budget")
        return False
    if len({(chip.origin.turn, chip.origin.span, chip.origin.hint) for chip in found}) > 1 and not meaning:
        choices = [Choice(label=chip.label, value=chip.id) for chip in found]
        choices.append(Choice(label=draft.words("all_of_them"), value=ALL))
        chosen = draft.choose(command, f"wish:{said}", draft.words("which"), choices)
        found = [chip for chip in found if chosen in (ALL, chip.id)]
    wanted = any(_asks_for(draft.brief, chip, meaning) for chip in found)
    for chip in found:
        draft.brief = change(draft.brief, RemoveChip(field="remove", chip=chip.id), gazetteer=draft.situation.gazetteer)
    if wanted and draft.plan:
        named = draft.brief.places_named
        served = [s for s in spots(draft) if meaning.covers(s.place) and not s.stop.fixed and s.place.id not in named]
        _vacate(draft, served, meaning)
    elif any(chip.kind == "wish" for chip in found):
        draft.replan = True  # The solver may now do better.
    return True


def _chips_meant(draft: Draft, said: str, meaning: Meaning, shown: Sequence[Chip]) -> list[Chip]:
    """By kind, by what they are about, by the wish that the words would make, or by their own words."""
    plain = bare(said)[0]
    if kind := next((kind for kind in ("budget", "start", "pace", "home") if is_a(kind, plain)), None):
        return [chip for chip in shown if chip.kind == kind]
    shown = [chip for chip in shown if chip.kind not in ("city", "days")]
    by_chip = {f"wish:{wish.id}": wish for wish in draft.brief.constraints}
    if about := [c for c in shown if c.id == f"interest:{meaning.category}" or _is_about(by_chip.get(c.id), meaning)]:
        return about
    ids = {f"wish:{wish.id}" for wish in draft.read(plain).constraints}
    if same := [chip for chip in shown if chip.id in ids]:
        return same
    mode = next(
        (lexicon().of(word)["mode"] for word in (plain, *words(plain), plain[:2]) if "mode" in lexicon().of(word)), None
    )
    return [
        chip
        for chip in shown
        if _mentions(chip.label, plain) or _mentions(_source(draft, chip), plain) or _limits(by_chip.get(chip.id), mode)
    ]


def _is_about(wish: Constraint | None, meaning: Meaning) -> bool:
    if wish is None or is_quiet(wish):
        return False
    named = places_named(wish.rule)
    kinds = {name for rule in comparisons(wish.rule) for name in rule.select.categories}
    return meaning.category in kinds or any(place.id in named for place in meaning.places)


def _limits(wish: Constraint | None, mode: str | None) -> bool:
    rules = comparisons(wish.rule) if wish and mode else []
    return any(mode in rule.select.modes or (mode, rule.measure) == ("walk", "walk_metres") for rule in rules)


def _asks_for(brief: Brief, chip: Chip, meaning: Meaning) -> bool:
    wish = next((wish for wish in brief.constraints if f"wish:{wish.id}" == chip.id), None)
    rules = comparisons(wish.rule) if wish else []
    return bool(meaning) and (chip.kind == "interest" or any((r.measure, r.op) == ("count", ">=") for r in rules))


def _source(draft: Draft, chip: Chip) -> str:
    origin = chip.origin
    texts = {None: draft.brief.text, **{each.number: each.text for each in draft.situation.earlier}}
    return origin.hint or (texts.get(origin.turn, "")[slice(*origin.span)] if origin.span else "")


def _mentions(text: str, said: str) -> bool:
    if is_han(said):
        return len(key(said)) > 1 and key(said) in key(text)
    stems = {word.removesuffix("s") for word in words(text)}
    return len(key(said)) > 2 and {word.removesuffix("s") for word in words(said)} <= stems
