"""The wording in `data/words/narration_*.toml`."""

from collections.abc import Sequence
from dataclasses import dataclass

from planner.base import Language
from planner.tables import table


@dataclass(frozen=True)
class Phrases:
    language: Language
    turn: int = 0
    """Chooses among the wordings of a phrase, so that one day does not read like the last."""

    def say(self, key: str, **values: object) -> str:
        wordings = table(f"words/narration_{self.language}")["phrases"][key]
        wording = wordings if isinstance(wordings, str) else wordings[self.turn % len(wordings)]
        return str(wording).format(**values)

    def listed(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self.say("list", most=self.say("comma").join(items[:-1]), last=items[-1])
