"""With made-up vectors: each trait has a direction of its own, and every phrase also shares a large common one."""

import numpy as np
import pytest

from planner.matching.meaning import examples, paraphrased_traits

IDS = [trait and trait.id for trait in examples()[1]]
AXES = [*dict.fromkeys(IDS), "unheard of"]


def vector(**shares):
    made = np.array([*(shares.get(id or "small_talk", 0) for id in AXES), 2], np.float32)
    return made / np.linalg.norm(made)


@pytest.fixture
def known():
    return np.array([vector(**{id or "small_talk": 1}) for id in IDS])


def test_a_paraphrase_between_two_traits_stands_for_both_and_most_for_the_nearer(known):
    weights = {trait.id: weight for trait, weight in paraphrased_traits(vector(royal=1, tombs=0.9), known).items()}
    assert weights.pop("royal") == 1
    assert 0.2 < weights.pop("tombs") < 1
    assert all(weight < 0.01 for weight in weights.values())


def test_what_all_phrases_share_is_no_evidence(known):
    said = vector(**{"unheard of": 1, "royal": 0.1})
    assert (known @ said).min() > 0.75
    assert paraphrased_traits(said, known) == {}


def test_small_talk_stands_for_nothing(known):
    assert paraphrased_traits(vector(small_talk=1, royal=0.5), known) is None


def test_nothing_is_guessed_until_every_phrase_has_its_vector(known):
    known[-1] = 0
    assert paraphrased_traits(vector(royal=1), known) == {}
