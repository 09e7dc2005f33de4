"""With a model of one small layer, in which three words have the same vector."""

import datetime as dt
import json

import numpy as np
import pytest
from django.core.management import CommandError, call_command
from safetensors.numpy import save_file
from tokenizers import Tokenizer

from backend.config import embeddings
from backend.embeddings import services, tasks, weights
from backend.embeddings.encoder import BadModel, Encoder
from backend.embeddings.models import CityVectors
from backend.embeddings.tokenizing import Tokenizing
from backend.places.selectors import Gazetteer, city_places
from backend.runtime.console import Refusal
from planner.matching.rules import matched
from planner.reading import read
from tests.support import town

WIDTH = 16
WORDS = ["[UNK]", "indoors", "rain", "mizzle", "museum", "park"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, random = tmp_path_factory.mktemp("model"), np.random.default_rng(0)
    words = random.normal(size=(len(WORDS), WIDTH))
    words[WORDS.index("mizzle")] = words[WORDS.index("rain")] = words[WORDS.index("indoors")]
    tensors = {
        "embeddings.word_embeddings.weight": words,
        "embeddings.position_embeddings.weight": random.normal(size=(64, WIDTH)) / 10,
        "embeddings.token_type_embeddings.weight": np.zeros((2, WIDTH)),
    }
    dense = [*(f"attention.self.{part}" for part in ("query", "key", "value")), "attention.output.dense"]
    for name in (f"encoder.layer.0.{part}" for part in (*dense, "intermediate.dense", "output.dense")):
        tensors |= {f"{name}.weight": random.normal(size=(WIDTH, WIDTH)) / 8, f"{name}.bias": np.zeros(WIDTH)}
    for name in ("embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output"):
        tensors |= {f"{name}.LayerNorm.weight": np.ones(WIDTH), f"{name}.LayerNorm.bias": np.zeros(WIDTH)}
    save_file({name: tensor.astype(np.float32) for name, tensor in tensors.items()}, folder / "model.safetensors")
    config = {"model_type": "bert", "hidden_size": WIDTH, "num_attention_heads": 2, "num_hidden_layers": 1}
    (folder / "config.json").write_text(json.dumps(config))
    model = {"type": "WordLevel", "vocab": {word: id for id, word in enumerate(WORDS)}, "unk_token": "[UNK]"}
    tokenizer = {"version": "1.0", "added_tokens": [], "pre_tokenizer": {"type": "Whitespace"}, "model": model}
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    return folder


@pytest.fixture
def city(db, settings, folder):
    settings.EMBEDDING_MODEL = str(folder)
    town.import_town()


def matches(wish):
    brief = read(f"2 days in Alderby, {wish}", gazetteer=Gazetteer(), today=dt.date(2027, 1, 6))
    by_id = {place.id: place for place in city_places(town.ID)}
    return [by_id[id] for each in brief.constraints if each.worded for id in matched(each).places]


def test_a_text_has_the_same_unit_vector_alone_and_among_others(folder):
    texts, encoder = ["museum park", "park museum", "indoors", "park " * 500], Encoder(folder)
    together = encoder.encode(texts)
    assert np.allclose(together, [encoder.encode([text])[0] for text in texts], atol=1e-5)
    assert np.allclose(np.linalg.norm(together, axis=1), 1)
    assert not np.allclose(together[0], together[1], atol=1e-4)


def test_a_paraphrase_is_matched_once_the_background_task_has_made_the_vectors(city):
    assert matches("mizzle") == []
    assert not CityVectors.objects.exists()
    for _ in range(3):
        tasks.embed_places()
    assert services.stale_cities() == []
    assert "museum" in matches("mizzle")[0].categories


def test_an_aside_is_not_taken_for_a_paraphrase(city):
    call_command("embed")
    assert matches("mizzle")
    assert matches("mizzle, somewhere to sit under trees") == matches("somewhere to sit under trees") != []


def test_only_what_a_curator_changed_is_encoded_again(city):
    call_command("embed")
    town.correct(next(place.id for place in town.PLACES if place.kind == "sight"), name="Another name")
    (stale,) = services.stale_cities()
    assert services.embed_city(city=stale) == 1


def test_offline_nothing_is_fetched_and_words_still_work(city, settings):
    settings.EMBEDDING_MODEL, settings.OFFLINE = "nobody/nothing", True
    tasks.embed_places()
    assert (weights.folder(), CityVectors.objects.count()) == (None, 0)
    assert matches("something for a rainy spell")
    with pytest.raises(CommandError, match="TRIPWRIGHT_OFFLINE is set"):
        call_command("embed")


def test_a_folder_that_holds_no_model_is_refused_with_the_cause(folder, tmp_path, monkeypatch):
    with pytest.raises(BadModel, match=r"lacks config\.json"):
        Encoder(tmp_path)
    for file in folder.iterdir():
        (tmp_path / file.name).write_bytes(file.read_bytes()[: 100 if file.suffix == ".safetensors" else None])
    with pytest.raises(BadModel, match="does not hold the weights"):
        Encoder(tmp_path).encode(["park"])
    monkeypatch.setenv("MODEL", str(tmp_path / "missing"))
    with pytest.raises(Refusal, match="set it to a folder"):
        embeddings.model("MODEL")


def test_a_pruned_vocabulary_cuts_texts_as_the_whole_one_does(tmp_path):
    pieces = ["<s>", "</s>", "<unk>", "▁", "▁old", "▁bridge", "▁bri", "dge", "s", "老", "桥", "老桥", "FT", "呆", "z"]
    spec = {
        "version": "1.0",
        "added_tokens": [],
        "pre_tokenizer": {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "always"},
        "model": {"type": "Unigram", "unk_id": 2, "vocab": [[piece, -1.0 - at] for at, piece in enumerate(pieces)]},
    }
    (file := tmp_path / "tokenizer.json").write_text(json.dumps(spec))
    texts, whole = ["old bridges", "老桥呆 FT?"], Tokenizer.from_file(str(file)).compile()
    assert Tokenizing(file).ids(texts) == [list(whole.encode(text).ids) for text in texts]
