"""Sentence vectors from a BERT model in the layout of sentence-transformers, computed with NumPy.

The weights are read from their file a layer at a time, so they take no memory between calls.
"""

import json
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from scipy.special import erf, softmax

from backend.embeddings.tokenizing import Tokenizing

Floats = NDArray[np.float32]
FILES = ("config.json", "tokenizer.json", "model.safetensors")
POOLING = "1_Pooling/config.json"
_MOST_TOKENS = 64
_TOKENS_A_BATCH = 1024


class BadModel(Exception):
    """The message names the cause, for whoever runs the server."""


def _shortened(ids: list[int]) -> list[int]:
    """The last is the mark that ends a text."""
    return [*ids[: min(len(ids), _MOST_TOKENS) - 1], ids[-1]] if ids else [0]


class Encoder:
    def __init__(self, folder: Path) -> None:
        if missing := [name for name in FILES if not (folder / name).is_file()]:
            raise BadModel(f"{folder} holds no embedding model: it lacks {', '.join(missing)}.")
        try:
            self.config = json.loads((folder / "config.json").read_bytes())
            pooling = json.loads((folder / POOLING).read_bytes()) if (folder / POOLING).is_file() else {}
            self.tokenizer = Tokenizing(folder / "tokenizer.json")
        except Exception as error:  # The tokenizer raises a bare Exception.
            raise BadModel(f"The model in {folder} cannot be read: {error}") from error
        if (self.config.get("model_type"), self.config.get("hidden_act", "gelu")) != ("bert", "gelu"):
            raise BadModel(f"The model in {folder} is not a BERT with GELU, which is the only kind that can be run.")
        self.weights, self.by_first_token = folder / "model.safetensors", bool(pooling.get("pooling_mode_cls_token"))

    def encode(self, texts: Sequence[str]) -> Floats:
        """A unit vector for each text. Texts of one length are run together, so nothing is padded."""
        ids = [_shortened(each) for each in self.tokenizer.ids(texts)]
        vectors = np.zeros((len(texts), self.config["hidden_size"]), np.float32)
        for length, alike in groupby(sorted(range(len(ids)), key=lambda at: len(ids[at])), lambda at: len(ids[at])):
            rows, size = list(alike), _TOKENS_A_BATCH // length
            for batch in (rows[at : at + size] for at in range(0, len(rows), size)):
                vectors[batch] = self._run(np.array([ids[at] for at in batch]))
        return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), np.float32(1e-9))

    def _run(self, ids: NDArray[np.int64]) -> Floats:
        try:
            with safe_open(str(self.weights), "np") as file:
                table = file.get_slice("embeddings.word_embeddings.weight")
                rows = {id: table[id : id + 1][0] for id in set(ids.ravel().tolist())}
                words = np.array([[rows[id] for id in text] for text in ids.tolist()], np.float32)
                states = self._layers(words, lambda name: np.asarray(file.get_tensor(name), np.float32))
        except (KeyError, ValueError, OSError, SafetensorError) as error:
            raise BadModel(f"{self.weights} does not hold the weights that config.json describes: {error}") from error
        return states[:, 0] if self.by_first_token else states.mean(axis=1)

    def _layers(self, words: Floats, weight: Callable[[str], Floats]) -> Floats:
        """Devlin et al., "BERT: Pre-training of deep bidirectional transformers for language understanding" (2019)."""
        count, length, width = words.shape
        heads, epsilon = self.config["num_attention_heads"], self.config.get("layer_norm_eps", 1e-12)

        def dense(name: str, x: Floats) -> Floats:
            return x @ weight(f"{name}.weight").T + weight(f"{name}.bias")

        def normed(name: str, x: Floats) -> Floats:
            x = (x - x.mean(axis=1, keepdims=True)) / np.sqrt(x.var(axis=1, keepdims=True) + epsilon)
            return x * weight(f"{name}.LayerNorm.weight") + weight(f"{name}.LayerNorm.bias")

        words = words + weight("embeddings.position_embeddings.weight")[:length]
        x = normed("embeddings", (words + weight("embeddings.token_type_embeddings.weight")[0]).reshape(-1, width))
        for layer in (f"encoder.layer.{number}" for number in range(self.config["num_hidden_layers"])):
            query, key, value = (
                dense(f"{layer}.attention.self.{part}", x).reshape(count, length, heads, -1).swapaxes(1, 2)
                for part in ("query", "key", "value")
            )
            attention = softmax(query @ key.swapaxes(2, 3) / (width // heads) ** 0.5, axis=-1)
            mixed = (attention @ value).swapaxes(1, 2).reshape(-1, width)
            x = normed(f"{layer}.attention.output", x + dense(f"{layer}.attention.output.dense", mixed))
            inner = dense(f"{layer}.intermediate.dense", x)
            x = normed(f"{layer}.output", x + dense(f"{layer}.output.dense", inner * (1 + erf(inner / 2**0.5)) / 2))
        return x.reshape(count, length, width)
