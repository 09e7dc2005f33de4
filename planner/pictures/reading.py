"""Reads a picture's text for what we already know: loaded places, categories, prices and dates. The rest is ignored,
so an instruction written in a picture has nothing to act on."""

import datetime as dt
from collections.abc import Iterator, Sequence

from babel.dates import format_date

from planner import categories
from planner.base import MAX_DAYS, Language
from planner.messages import locale_of
from planner.money import Money
from planner.pictures.phrases import says, worded
from planner.pictures.tastes import tastes
from planner.pictures.values import Clue, PictureKind, PictureReading, Seen
from planner.places import City
from planner.reading import Gazetteer
from planner.spotting import figures
from planner.spotting.cities import whereabouts
from planner.spotting.mentions import Mention
from planner.spotting.phrases import found_in
from planner.tables import table

MOST_LINES, LONGEST_LINE, MOST_SUBJECTS = 400, 200, 3
MOST_PLACES = 12


def read_picture(
    text: Sequence[str],
    seen: Seen | None,
    *,
    gazetteer: Gazetteer,
    city: City | None,
    language: Language,
    today: dt.date,
) -> PictureReading:
    """`text` is what OCR found, line by line. `city` is the trip's, once there is a trip."""
    seen = seen if seen and seen.sure else Seen(text=(), subjects=(), sure=False)
    lines = list(dict.fromkeys(line[:LONGEST_LINE] for line in (*text, *seen.text)[:MOST_LINES] if line.strip()))
    subjects = [subject[:LONGEST_LINE] for subject in seen.subjects[:MOST_SUBJECTS]]
    everything = [*lines, *subjects]
    where, named = whereabouts(everything, gazetteer, city)
    currency = where.currency if where else None
    prices = {line: figures.prices(line, currency) for line in everything}
    priced = {at for at, line in enumerate(lines) if prices[line]}
    kind = _kind(lines, len(priced))

    clues = []
    if where and not city:
        name = where.name_in(language)
        evidence = everything[named[0].line] if named else name
        clues.append(
            Clue(kind="city", label=name, hint=worded("hints", "city", language, name=name), evidence=evidence)
        )
    for mention in _kept(named, kind, priced):
        line = everything[mention.line]
        clues.append(_place(mention, line, prices[line], kind, language))
    if kind not in ("booking", "metro_map"):
        # A line that names 天安门广场 shows no taste for squares.
        sights = {mention.line for mention in named if mention.place.kind == "sight"}
        liked = [line for at, line in enumerate(lines) if at not in sights and not says(line, "warnings")]
        clues += [_taste(*found, language) for found in tastes(liked, subjects, menu=kind == "menu").items()]
    clues += _prices([(line, price) for line in lines for price in prices[line]], kind, language)
    if kind == "booking":
        clues += _stay(lines, today, language)

    if not clues and kind != "metro_map":
        kind = "unclear"
    notes = (worded("notes", kind, language),) if kind in table("pictures")["notes"] else ()
    return PictureReading(kind=kind, clues=tuple(clues), notes=notes)


def _kind(lines: Sequence[str], priced_lines: int) -> PictureKind:
    text = "\n".join(lines)
    signs = {kind: len(found_in(text, listed)) for kind, listed in table("pictures")["kinds"].items()}
    signs["menu"] += priced_lines >= 3
    # A post tells how to get there by metro, but in sentences.
    if sum(any(mark in line for mark in "，。,！!") for line in lines) > len(lines) / 4:
        signs["metro_map"] = 0
    best: PictureKind = max(signs, key=signs.__getitem__)
    return best if signs[best] >= 2 else "post" if lines else "photo"


def _kept(named: Sequence[Mention], kind: PictureKind, priced: set[int]) -> Sequence[Mention]:
    if kind == "metro_map":
        sights = (mention for mention in named if mention.place.kind == "sight")
        return sorted(sights, key=lambda mention: -mention.place.prominence)[: MOST_PLACES // 2]
    hotels = [mention for mention in named if mention.place.kind == "hotel"]
    if kind == "booking" and hotels:  # The sights are then only in its name and address.
        return hotels[:1]
    if kind == "menu":  # Dishes are named after places, as 西湖醋鱼 is.
        heading = [mention for mention in named if mention.place.kind == "food" and mention.line < 3][:1]
        named = [
            *heading,
            *(mention for mention in named if mention.place.kind == "sight" and mention.line not in priced),
        ]
    return [mention for mention in named if mention not in hotels[1:]][:MOST_PLACES]


def _place(mention: Mention, line: str, prices: Sequence[Money], kind: PictureKind, language: Language) -> Clue:
    place, warned = mention.place, says(line, "warnings")
    name = place.name_in(language)
    return Clue(
        kind="place",
        label=worded("labels", "refused", language, name=name) if warned else name,
        hint=worded("hints", "refused" if warned else place.kind, language, name=name),
        suggested=kind != "metro_map",  # A map shows what there is, not what is wanted.
        place=place.id,
        price=prices[0] if len(prices) == 1 else None,
        evidence=line,
    )


def _taste(category: str, evidence: str, language: Language) -> Clue:
    name = categories.label(category, language)
    hint = worded("hints", f"{categories.known()[category].kind}_taste", language, name=name)
    return Clue(kind="taste", label=name[0].upper() + name[1:], hint=hint, evidence=evidence)


def _prices(priced: Sequence[tuple[str, Money]], kind: PictureKind, language: Language) -> Iterator[Clue]:
    for name in ("each_night", "total") if kind == "booking" else ():
        for line, price in [(line, price) for line, price in priced if says(line, name)][:1]:
            label = worded("labels", name, language, price=price.text(language))
            yield Clue(kind="price", label=label, price=price, evidence=line)
    for line, price in [(line, price) for line, price in priced if says(line, "each_person") and kind != "booking"][:1]:
        label = worded("labels", "meal_price", language, price=price.text(language))
        hint = worded("hints", "meal_price", language, amount=f"{price.major.normalize():f}", currency=price.currency)
        yield Clue(kind="price", label=label, hint=hint, suggested=False, price=price, evidence=line)
    dishes = [(line, price) for line, price in priced if not says(line, "each_person")]
    dishes = sorted((dish for dish in dishes if dish[1].currency == dishes[0][1].currency), key=lambda d: d[1].amount)
    if kind == "menu" and len(dishes) > 1:
        (cheapest, least), (dearest, most) = dishes[0], dishes[-1]
        label = worded("labels", "dishes", language, least=least.text(language), most=most.text(language))
        yield Clue(kind="price", label=label, evidence=f"{cheapest} … {dearest}")


def _stay(lines: Sequence[str], today: dt.date, language: Language) -> Iterator[Clue]:
    """Apps put the dates beside "check-in" and "check-out", or on the line below."""
    marked = {at for at, line in enumerate(lines) if says(line, "arrival") or says(line, "departure")}
    beside = [lines[at] for at in sorted(marked) if figures.dates(lines[at], today)]
    near = beside or [lines[at + 1] for at in sorted(marked) if at + 1 < len(lines)]
    dates = sorted({date for line in near for date in figures.dates(line, today)})
    if dates and (dates[-1] - dates[0]).days < MAX_DAYS:
        ends = dict.fromkeys((dates[0], dates[-1]))
        hint = worded("hints", "dates" if len(ends) > 1 else "date", language, first=dates[0], last=dates[-1])
        label = " – ".join(format_date(date, locale=locale_of(language)) for date in ends)
        yield Clue(kind="dates", label=label, hint=hint, evidence=" ".join(near))
