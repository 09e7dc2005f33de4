"""The scene at a stop: what it is, what the graph knows of it, and something to do there."""

from collections.abc import Sequence

from planner import categories
from planner.places import Place
from planner.schedule import Visit
from planner.stories.graph import Link, citations
from planner.stories.passages import Fact, Passage, Voice
from planner.stories.wording import Words

_MOST_FACTS = 4
_LONGEST_INSCRIPTION = 140
# Worth saying only when they change, or when nothing else is known.
_BACKGROUND = ("district", "near", "faith")
_JOINED = ("architect", "artist", "founder", "named_after", "style", "date", "heritage", "former_name")


def fact_of(link: Link, place: str, words: Words) -> Fact:
    return Fact(about=place, what=link.relation.replace("_", " "), value=words.value(link))


def by_relation(links: Sequence[Link]) -> list[list[Link]]:
    """What the leading source says of each relation."""
    groups: dict[str, list[Link]] = {}
    for link in links:
        group = groups.setdefault(link.relation, [])
        if not group or (link.source == group[0].source and link.relation not in ("date", "heritage")):
            group.append(link)
    return list(groups.values())


class Scenes:
    def __init__(self, words: Words, voice: Voice) -> None:
        self.words, self.voice = words, voice
        self._told: set[str] = set()

    def scene(self, day: int, visit: Visit, place: Place, links: Sequence[Link], led_by: Link | None) -> Passage:
        """`led_by` has just been spoken of on the way here."""
        words, kind = self.words, self._kind(place, visit.name)
        article = words.say(f"kinds.{'an' if kind[:1] in 'aeio' else 'a'}", kind=kind) if kind else ""
        said = [words.say(f"voices.{self.voice}.arrive", place=visit.name, kind=article)]
        groups = self._chosen(links, led_by)
        said += self._sentences(groups)
        told = [link for group in groups for link in group]
        facts = [Fact(about=visit.name, what="this stop", value=kind), *(fact_of(x, visit.name, words) for x in told)]
        for topic in (link.topic for link in told if link.topic and link.topic.id not in self._told):
            self._told.add(topic.id)
            if about := topic.about.get(words.language):
                said.append(words.say("facts.about", name=topic.name_in(words.language), value=about))
                facts.append(Fact(about=topic.name_in(words.language), what="described as", value=about))
                told += [link for link in links if link.topic == topic]
        if self.voice != "historian" or not groups:
            said.append(self._invitation(place))
        return Passage(
            kind="scene",
            day=day,
            text=words.joined(said),
            title=visit.name,
            visit=visit.id,
            facts=tuple(facts),
            sources=citations(told),
        )

    def _chosen(self, links: Sequence[Link], led_by: Link | None) -> list[list[Link]]:
        def is_news(group: list[Link]) -> bool:
            link = group[0]
            if link.relation == "theme" or (link.relation == "inscription" and len(link.detail) > _LONGEST_INSCRIPTION):
                return False
            if group == [led_by] and (link.relation != "date" or link.detail.startswith("C")):
                return False
            return not (link.relation in _BACKGROUND and link.topic and link.topic.id in self._told)

        groups = list(filter(is_news, by_relation(links)))
        chosen = sorted(groups, key=lambda group: (group[0].relation != "note", group[0].relation in _BACKGROUND))
        chosen = chosen[: _MOST_FACTS + 2 * (self.voice == "historian")]
        return [group for group in groups if group in chosen]

    def _sentences(self, groups: Sequence[Sequence[Link]]) -> list[str]:
        """Facts go in pairs, so that not every sentence starts alike."""
        said: list[str] = []
        it, is_open = self.words.say("it"), False
        for group in groups:
            sentence = self.words.fact(group, it)
            joins = sentence.startswith(it) and group[0].relation in (*_JOINED, *_BACKGROUND)
            if joins and is_open:
                said[-1] = self.words.say("facts.and", first=said[-1][:-1], second=sentence.removeprefix(it).strip())
            else:
                said.append(sentence)
            is_open = joins and not is_open
        return said

    def _kind(self, place: Place, name: str) -> str:
        """Left out where the name already says it."""
        row = next(iter(categories.rows(place.categories)), None)
        if row is None or row.kind != "sight" or row.id in self.words.entry("kinds.skipped"):
            return ""
        label = categories.label(row.id, self.words.language)
        parts = (label[:2], label[-1]) if self.words.language == "zh" else (label.split()[-1][:4],)
        return "" if any(part in name.casefold() for part in parts) else label

    def _invitation(self, place: Place) -> str:
        known = (name for name in self.words.entry("invitations") if name in place.categories)
        return next(filter(None, (self.words.unsaid(f"invitations.{name}") for name in known)), "")
