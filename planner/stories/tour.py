"""A plan told as a tour, plainly: an opening, a scene at each sight, and a lead from each to the next."""

from collections.abc import Iterator, Sequence

from planner.itinerary import Trip
from planner.places import Place
from planner.schedule import Schedule, Visit
from planner.stories.graph import Bond, Graph, Link, Topic, citations
from planner.stories.passages import Fact, Passage, Voice
from planner.stories.scenes import Scenes, fact_of
from planner.stories.wording import Words, sort_of

_MOST_AHEAD = 3
_FEW_STEPS = 2  # minutes


def theme_of(trip: Trip, graph: Graph) -> Topic | None:
    return graph.topics.get(trip.brief.theme.topic) if trip.brief.theme else None


def tell(trip: Trip, schedule: Schedule, graph: Graph, voice: Voice = "guide") -> list[Passage]:
    """In the brief's language. Empty for a plan with no sight."""
    return list(_Teller(trip, graph, voice).passages(schedule))


class _Teller:
    def __init__(self, trip: Trip, graph: Graph, voice: Voice) -> None:
        self.trip, self.graph, self.voice = trip, graph, voice
        self.language, self.theme = trip.brief.language, theme_of(trip, graph)
        self.words = Words(self.language)
        self.scenes = Scenes(self.words, voice)
        self.last_topic: Topic | None = None

    def passages(self, schedule: Schedule) -> Iterator[Passage]:
        days = {at: day.stops for at, day in enumerate(schedule.days) if any(v.kind == "sight" for v in day.stops)}
        for day, visits in days.items():
            sights = [visit for visit in visits if visit.kind == "sight"]
            if day == min(days):
                yield self._opening(day, [v for stops in days.values() for v in stops if v.kind == "sight"])
            else:
                yield self._morning(day, sights[0])
            yield from self._day(day, visits[visits.index(sights[0]) :])
        if days:
            city = self._city(max(days))
            text = self.words.say(f"voices.{self.voice}.farewell", city=city)
            yield Passage(kind="closing", day=max(days), text=text, facts=(Fact(about=city, what="city"),))

    def _day(self, day: int, visits: Sequence[Visit]) -> Iterator[Passage]:
        last = None
        for visit in visits:
            if visit.kind == "meal":
                yield self._meal(day, visit)
            elif visit.kind == "sight":
                bond = self._bond(last, visit) if last else None
                if last:
                    yield self._lead(day, last, visit, bond)
                links = self.graph.links_of(self._id(visit))
                scene = self.scenes.scene(day, visit, self._place(visit), links, bond.second if bond else None)
                yield scene.replace(on_theme=self._on_theme(visit) is not None)
                last = visit

    def _opening(self, day: int, sights: Sequence[Visit]) -> Passage:
        words, city = self.words, self._city(day)
        said, facts = [words.say(f"voices.{self.voice}.welcome", city=city)], [Fact(about=city, what="city")]
        themed = {visit.name: link for visit in sights if (link := self._on_theme(visit))}
        first, later = sights[0].name, [name for name in themed if name != sights[0].name]
        if self.theme and themed:
            topic = self.theme.name_in(self.language)
            said.append(words.say(f"opening.{sort_of(self.theme)}", topic=topic))
            facts.append(Fact(about=topic, what="the tour's theme"))
        said.append(words.say("opening.first", place=first))
        facts.append(Fact(about=first, what="the first stop"))
        if later:
            key = "opening.on_theme_more" if len(later) > _MOST_AHEAD else "opening.on_theme"
            said.append(words.say(key, places=words.listed(later[:_MOST_AHEAD])))
        elif best := sorted(sights[1:], key=lambda visit: -self._place(visit).prominence)[:_MOST_AHEAD]:
            said.append(words.say("opening.ahead", places=words.listed(v.name for v in sights if v in best)))
            facts += [Fact(about=visit.name, what="a later stop") for visit in best]
        named = {name: themed[name] for name in (first, *later[:_MOST_AHEAD]) if name in themed}
        facts += [fact_of(link, name, words) for name, link in named.items()]
        links = named.values()
        return Passage(kind="opening", day=day, text=words.joined(said), facts=tuple(facts), sources=citations(links))

    def _morning(self, day: int, first: Visit) -> Passage:
        city = self._city(day)
        facts = (Fact(about=city, what="city"), Fact(about=first.name, what="the first stop of a new day"))
        text = self.words.say("opening.day", city=city, place=first.name)
        return Passage(kind="opening", day=day, text=text, facts=facts)

    def _meal(self, day: int, visit: Visit) -> Passage:
        way = self._way(visit)
        said = [self.words.say(f"meals.{visit.meal or 'snack'}", place=visit.name)]
        said += [self.words.say("meals.far", way=way)] if way else []
        facts = (Fact(about=visit.name, what=f"{visit.meal or 'snack'}, this far away", value=way),)
        return Passage(kind="meal", day=day, text=self.words.joined(said), visit=visit.id, facts=facts)

    def _bond(self, last: Visit, visit: Visit) -> Bond | None:
        """The theme or the strongest link, but not the one that was just used where there is another."""
        bonds = self.graph.bonds(self._id(last), self._id(visit))

        def merit(bond: Bond) -> float:
            return (bond.strength + (bond.topic == self.theme) / 2) / (2 if bond.topic == self.last_topic else 1)

        bond = max(bonds, key=merit, default=None)
        self.last_topic = bond.topic if bond else None
        return bond

    def _lead(self, day: int, last: Visit, visit: Visit, bond: Bond | None) -> Passage:
        words, way = self.words, self._way(visit)
        facts = (Fact(about=visit.name, what="the next stop, this far away", value=way),)
        if bond is None:
            text = words.say("ways.to" if way else "ways.unknown", next=visit.name, way=way)
            return Passage(kind="lead", day=day, text=text, visit=visit.id, facts=facts)
        topic = bond.topic.name_in(self.language)
        if bond.topic.kind == "person":
            first = words.say(f"did.{bond.first.relation}", place=last.name)
            second = words.say(f"did.{bond.second.relation}", place=visit.name)
            said = [words.say("bonds.person", topic=topic, first=first, second=second)]
        else:
            relation = min(bond.first, bond.second, key=lambda link: link.strength).relation
            said = [words.say(f"bonds.{relation}", topic=topic, here=last.name, next=visit.name)]
        if way:
            said.append(words.say("ways.linked_close" if way == words.entry("ways.close") else "ways.linked", way=way))
        shared = (fact_of(bond.first, last.name, words), fact_of(bond.second, visit.name, words))
        return Passage(
            kind="lead",
            day=day,
            text=words.joined(said),
            visit=visit.id,
            link=bond.second.relation,
            facts=(*shared, Fact(about=topic, what="what the two share"), *facts),
            sources=citations((bond.first, bond.second)),
        )

    def _way(self, visit: Visit) -> str:
        if visit.leg is None or not self._place(visit).located:
            return ""
        route = visit.leg.route
        if route.minutes < _FEW_STEPS:
            return self.words.say("ways.close")
        return self.words.say("ways.far", minutes=route.minutes, by=self.words.say(f"ways.{route.mode}"))

    def _on_theme(self, visit: Visit) -> Link | None:
        return self.graph.ties_of(self._id(visit)).get(self.theme.id) if self.theme else None

    def _place(self, visit: Visit) -> Place:
        return self.trip.places[visit.source_id]

    def _id(self, visit: Visit) -> str:
        return self.graph.survivor(visit.source_id)

    def _city(self, day: int) -> str:
        return self.trip.city_on(day).name_in(self.language)
