"""A model's tokenizer, without the memory that a multilingual vocabulary takes once it is compiled."""

import json
import unicodedata
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

_SPACE = "▁"


def _hashes(pieces: Sequence[str]) -> NDArray[np.int64]:
    """Of their UTF-8: as strings, "FT" and 呆 hash alike, since Python holds both as the same two bytes."""
    return np.fromiter((hash(piece.encode(errors="replace")) for piece in pieces), np.int64)


class Tokenizing:
    """A quarter of a million Unigram pieces compile to 300 MB. A text can only be cut into pieces that it contains,
    so a tokenizer is compiled for each call from those alone, which cuts it in the same way."""

    def __init__(self, file: Path) -> None:
        self.spec = json.loads(file.read_bytes())
        self.pruned = self.spec["model"].get("type") == "Unigram"
        if not self.pruned:
            self.whole = Tokenizer.from_file(str(file)).compile()
            return
        pieces, scores = zip(*self.spec["model"].pop("vocab"), strict=True)
        self.longest, self.scores = max(map(len, pieces)), np.array(scores)
        hashes = _hashes(pieces)
        self.order = np.argsort(hashes)
        self.hashes = hashes[self.order]
        # The marks keep their ids, and the least likely piece sets what an unknown character costs.
        added = [token for token in self.spec.get("added_tokens", ()) if token["id"] < len(pieces) // 2]
        marks = max([self.spec["model"]["unk_id"], *(token["id"] for token in added)])
        self.always = {id: pieces[id] for id in (*range(marks + 1), int(self.scores.argmin()))}
        self.spec["added_tokens"] = added

    def ids(self, texts: Sequence[str]) -> list[list[int]]:
        if not self.pruned:
            return [list(self.whole.encode(text, padding=None, truncation=None).ids) for text in texts]
        kept = self.always | {id: piece for id, piece in self._pieces_in(texts) if id not in self.always}
        model = self.spec["model"] | {"vocab": [[piece, self.scores[id]] for id, piece in kept.items()]}
        tokenizer, real = Tokenizer.from_str(json.dumps(self.spec | {"model": model})).compile(), list(kept)
        return [[real[id] for id in tokenizer.encode(text, padding=None, truncation=None).ids] for text in texts]

    def _pieces_in(self, texts: Sequence[str]) -> list[tuple[int, str]]:
        forms = {form for text in texts for form in (text, unicodedata.normalize("NFKC", text))}
        words = {_SPACE + word for form in forms for word in form.split()}
        parts = list({w[at : at + n] for w in words for at in range(len(w)) for n in range(1, self.longest + 1)})
        hashes = _hashes(parts)
        found = np.minimum(np.searchsorted(self.hashes, hashes), len(self.hashes) - 1)
        return [(int(self.order[found[at]]), parts[at]) for at in np.flatnonzero(self.hashes[found] == hashes)]
