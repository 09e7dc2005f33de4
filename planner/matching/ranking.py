"""The places that fit a description, the best first. With no evidence there are none."""

from collections.abc import Sequence
from dataclasses import dataclass
from types import SimpleNamespace

import numpy as np

from planner.matching.catalogue import Catalogue, Scores
from planner.matching.meaning import Meaning, examples, paraphrased_traits
from planner.matching.traits import Trait, traits_in
from planner.places import Place
from planner.tables import table

SCORE, MEANING = (SimpleNamespace(**table("matching")[name]) for name in ("score", "meaning"))
# A word that more of a city's places have tells none of them apart.
_COMMON = 0.04


@dataclass(frozen=True)
class Description:
    text: str
    """As it was typed."""
    folded: str
    """Its words without the head, in lower case and with spaces between those that are not Chinese."""
    head: str | None = None
    """The category that the other words narrow: the bar of "a rooftop bar"."""
    categories: tuple[str, ...] = ()
    """Those that it mentions otherwise."""
    words: tuple[str, ...] = ()
    """Its words that the reader has no meaning for."""
    may_be_a_name: bool = False
    """Then only traits count, since something that resembles a missing place is not that place."""


def ranked(description: Description, catalogue: Catalogue, meaning: Meaning | None) -> list[Place]:
    """All are sights, or all are places to eat."""
    if not catalogue.is_sight.any():
        return []
    said = traits_in(description.folded)
    head = catalogue.of_category(description.head) if description.head else None
    evidence = np.zeros(len(catalogue.places))
    narrow = any(not (t.modifier or t.broad) and _fit(t, catalogue, description.head).any() for t in said)
    for trait, words in said.items():
        last = len(said) > 1 and trait is list(said)[-1] and not words[0].isascii()
        weight = _weight(trait, len(words), description) * (SCORE.last_in_chinese if last else 1)
        weight *= SCORE.modifier if trait.broad and narrow else 1
        evidence += weight * _fit(trait, catalogue, description.head)
    told = any(not trait.modifier for trait in said)
    if head is not None:
        evidence = head * (evidence + _by_words(description, catalogue))
    elif description.may_be_a_name and not told:
        return []
    elif not description.may_be_a_name:
        evidence += _by_words(description, catalogue)

    alike: Scores = np.zeros(len(evidence))
    if meaning and (vectors := meaning.vectors(description.text, catalogue.texts)):
        (vector, known), count = vectors, len(examples()[0])
        alike = (known[count:] @ vector).astype(float)
        if head is None and not description.may_be_a_name:
            paraphrased = paraphrased_traits(vector, known[:count])
            if paraphrased is None and not told:
                return []
            share = MEANING.beside_words if told and evidence.max() >= SCORE.least else 1
            for trait, weight in (paraphrased or {}).items():
                evidence += (trait not in said) * share * weight * catalogue.fit(trait)
            if evidence.max() < SCORE.least:
                # Not places to eat, which resemble any talk of fish or of eating.
                evidence += alike * (alike >= MEANING.place) * catalogue.is_sight
    if evidence.max() < SCORE.least:
        return []
    for category in description.categories:
        evidence += SCORE.category * catalogue.of_category(category) * np.where(evidence > 0, 1, 0.5)
    return _best(catalogue, evidence, evidence + SCORE.meaning * alike + SCORE.fame * catalogue.fame)


def _weight(trait: Trait, mentions: int, description: Description) -> float:
    if trait.modifier and not description.head:
        return float(SCORE.modifier)
    return 1 + 0.25 * (min(mentions, 3) - 1)


def _fit(trait: Trait, catalogue: Catalogue, head: str | None) -> Scores:
    """ "A quiet café" is among the less known ones: no category says how quiet a café is."""
    fit = catalogue.fit(trait, of_any_kind=head is not None)
    if head and trait.mood and trait.fame and (among := catalogue.of_category(head)).any():
        middle = np.median(catalogue.fame[among])
        return np.maximum(fit, 0.5 * (catalogue.fame <= middle if trait.fame < 0 else catalogue.fame >= middle))
    return fit


def _by_words(description: Description, catalogue: Catalogue) -> Scores:
    """The share of the description's own words that each place has."""
    found = np.zeros(len(catalogue.places))
    for word in description.words:
        if (having := catalogue.saying(word)).sum() <= max(_COMMON * len(having), 3):
            found += having
    return np.asarray(SCORE.word * found / max(len(description.words), 1))


def _best(catalogue: Catalogue, evidence: Scores, scores: Scores) -> list[Place]:
    scores = np.where(evidence >= SCORE.least, scores, 0)
    first = int(scores.argmax())
    kept = (scores >= SCORE.share_of_best * scores[first]) & (catalogue.is_sight == catalogue.is_sight[first])
    order: Sequence[int] = np.argsort(-scores, kind="stable").tolist()
    return [catalogue.places[at] for at in order if kept[at]]
