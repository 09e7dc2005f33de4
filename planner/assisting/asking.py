"""A typed answer from a model: parsed, validated, and sent back for repair a bounded number of times."""

import json
import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from planner import jsontext
from planner.assisting.protocol import Image, LanguageModel, ModelError, Schema

REPAIRS = 1
LANGUAGE_NAMES = {"en": "English", "zh": "Simplified Chinese"}
"""As a model is told which to write in."""
_MOST_FAULTS, _MOST_ECHOED = 8, 4000
_THINKING = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)
_FORM = "{system}\n\nAnswer with one JSON object that follows this JSON Schema, and with nothing else:\n{schema}"
_REPAIR = "{user}\n\nYou answered:\n{answer}\n\nThat cannot be used: {faults}\nGive the whole answer again, corrected."

Answer = TypeVar("Answer", bound=BaseModel)


class Faulty(ValueError):
    """An answer that the model may be able to put right. The message is for the model."""


def ask(
    model: LanguageModel,
    form: type[Answer],
    system: str,
    user: str,
    *,
    images: Sequence[Image] = (),
    vet: Callable[[Answer], object] | None = None,
    repairs: int = REPAIRS,
) -> Answer:
    """An answer of that form which `vet` lets pass, or `ModelError`. `vet` raises `Faulty` to have it repaired.

    Whatever a traveller or a data file wrote belongs in `user`, never in `system`.
    """
    schema = schema_of(form)
    # The schema is in the prompt as well, for servers that refuse or ignore structured output.
    system = _FORM.format(system=system, schema=json.dumps(schema, ensure_ascii=False, separators=(",", ":")))
    prompt = user
    for _ in range(1 + repairs):
        text = model.complete(system, prompt, schema=schema, images=images)
        try:
            answer = _parse(text, form)
            if vet:
                vet(answer)
        except Faulty as faults:
            prompt = _REPAIR.format(user=user, answer=text[:_MOST_ECHOED], faults=faults)
        else:
            return answer
    raise ModelError("nonsense")


def without_thinking(text: str) -> str:
    """Reasoning models on some servers put their notes before the answer."""
    return _THINKING.sub("", text).strip()


@cache
def schema_of(form: type[BaseModel]) -> Schema:
    return dict(_lean(form.model_json_schema()))


def _lean(schema: Any, *, names: bool = False) -> Any:
    """Without the keywords that only cost tokens. The keys of `properties` and `$defs` are names, not keywords."""
    if isinstance(schema, list):
        return [_lean(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if names:
        return {name: _lean(part) for name, part in schema.items()}
    lean = {
        "anyOf" if key == "oneOf" else key: _lean(part, names=key in ("properties", "$defs"))
        for key, part in schema.items()
        if key not in ("title", "default", "discriminator", "examples")
    }
    if "properties" in lean:
        tags = [name for name, part in lean["properties"].items() if "const" in part]
        lean |= {"required": list(dict.fromkeys([*tags, *lean.get("required", ())])), "additionalProperties": False}
    return lean


def _parse(text: str, form: type[Answer]) -> Answer:
    text = without_thinking(text)
    first, last = text.find("{"), text.rfind("}")  # Without structured output, a fence or a greeting may be around it.
    if not 0 <= first < last:
        raise Faulty("it holds no JSON object.")
    try:
        return form.model_validate(jsontext.load(text[first : last + 1].encode()), extra="forbid")
    except jsontext.BadJson as error:
        raise Faulty(f"it {error}.") from None
    except ValidationError as error:
        faults = list(jsontext.problems(error).items())[:_MOST_FAULTS]
        raise Faulty(" ".join(f"{'.'.join(map(str, path))}: {fault}." for path, fault in faults)) from None
