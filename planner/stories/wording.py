"""The graph's facts as sentences, from `data/stories/`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from planner.base import Language
from planner.messages import capitalised, listed
from planner.stories.dating import century_name, form_of
from planner.stories.graph import Link, Topic, rules
from planner.tables import table


class Words:
    """Each use of a phrase takes its next wording, so that a tour does not repeat itself."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._uses = Counter[str]()

    def entry(self, path: str) -> Any:
        found: Any = table(f"stories/{self.language}")
        for key in path.split("."):
            found = found[key]
        return found

    def say(self, path: str, **values: object) -> str:
        wordings = self.entry(path)
        wording = wordings if isinstance(wordings, str) else wordings[self._uses[path] % len(wordings)]
        self._uses[path] += 1
        return str(wording).format(**values)

    def unsaid(self, path: str) -> str:
        """The next wording, until all have been used."""
        return self.say(path) if self._uses[path] < len(self.entry(path)) else ""

    def joined(self, sentences: Iterable[str]) -> str:
        return str(self.entry("space")).join(capitalised(sentence) for sentence in sentences if sentence)

    def listed(self, names: Iterable[str]) -> str:
        return listed(dict.fromkeys(names), self.language)

    def value(self, link: Link) -> str:
        if link.relation == "date":
            form, number = form_of(link.detail)
            return self.say(f"when.{form}", n=number, century=century_name(number, self.language))
        return link.topic.name_in(self.language) if link.topic else link.detail

    def fact(self, links: Sequence[Link], subject: str) -> str:
        """One sentence for links of one relation."""
        return self.say(f"facts.{links[0].relation}", it=subject, value=self.listed(map(self.value, links)))

    def title(self, topic: Topic | None, city: str) -> str:
        name = topic.name_in(self.language) if topic else ""
        return capitalised(self.say(f"title.{sort_of(topic)}", topic=name, city=city))


def sort_of(topic: Topic | None) -> str:
    """Its kind, except that a faith is spoken of unlike other themes."""
    if topic is None:
        return "none"
    row = rules()["topics"].get(topic.kind, {}).get(topic.id.partition("/")[2], {})
    return "faith" if row.get("faith") else topic.kind
