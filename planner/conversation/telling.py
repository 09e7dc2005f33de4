"""What the knowledge graph answers in the chat: questions about a place, related places, and a tour's theme."""

import re
from collections.abc import Sequence

from planner.conversation.commands import Command, is_a
from planner.conversation.draft import Draft
from planner.conversation.referring import meaning_of, narrowed, spots, spots_meant
from planner.conversation.replies import Line
from planner.places import Place
from planner.stories.answers import answer, relations_of
from planner.stories.finding import kin_of, topics_called
from planner.stories.graph import Link, citations
from planner.stories.requests import asked_in
from planner.stories.themes import theme_about, themes_in
from planner.stories.wording import Words
from planner.tables import table

_MOST_NAMED = 6
_MOST_TOPICS = 3
_MOST_OFFERED = 4


def about(draft: Draft, command: Command) -> bool:
    said = command.slots.get("what", "it")
    if place := _place(draft, command, said):
        told = answer(draft.quote(command), place, draft.situation.graph(), draft.language)
        draft.lines += [Line(kind="answer", text=each.text, sources=each.sources) for each in told.sentences]
        return True
    return _members(draft, said)


def more_by(draft: Draft, command: Command) -> bool:
    """By a topic's name, or by what the place last spoken of has: "this architect"."""
    said, words, graph = command.slots.get("other", ""), Words(draft.language), draft.situation.graph()
    if "what" not in command.slots and _members(draft, said):
        return True
    rows = table("stories/asking")["questions"]["this"]
    aspect = next((row["aspect"] for row in rows if re.search(row["pattern"], said)), None)
    if said and not aspect:
        if "by" in command.slots:
            _say(draft, words.say("answers.no_topic", words=said))
        return "by" in command.slots
    if not (place := _place(draft, command, command.slots.get("what", "it"))):
        return False
    id, name = graph.survivor(place.id), draft.name(place)
    ties = [link for link in graph.ties_of(id).values() if not aspect or link.relation in relations_of(aspect)]
    kin = [each for each in kin_of(id, graph) if each.link in ties][:_MOST_TOPICS]
    for each in kin:
        label, topic = words.say(f"labels.{each.link.relation}"), _topic(draft, each.link)
        text = words.say("answers.more", label=label, topic=topic, places=_names(draft, each.others))
        _say(draft, text, [each.link, *each.others[:_MOST_NAMED]])
    if kin:
        _offer(draft, [link for each in kin for link in each.others[:_MOST_NAMED]])
    elif not aspect:
        _say(draft, words.say("answers.no_related", place=name))
    elif ties:
        _say(draft, words.say("answers.no_more", topic=words.listed(_topic(draft, link) for link in ties)), ties)
    else:
        _say(draft, words.say("answers.unknown", asked=words.say(f"answers.asked.{aspect}", place=name)))
    return True


def theme(draft: Draft, command: Command) -> bool:
    graph, words = draft.situation.graph(), Words(draft.language)
    if not (asked := asked_in(draft.quote(command), graph)):
        return False
    if asked.unknown:
        _say(draft, words.say("answers.no_theme", words=asked.unknown))
    else:
        chosen = theme_about(asked.topic, draft.brief.language, draft.origin(command))
        draft.brief, draft.replan = draft.brief.replace(theme=chosen), True
        _say(draft, words.say("answers.themed", topic=theme_about(asked.topic, draft.language, chosen.origin).label))
    if not asked.topic and (themes := themes_in(graph)[:_MOST_OFFERED]):
        choices = (words.say("answers.theme_it", topic=topic.name_in(draft.language)) for topic in themes)
        draft.offer(words.say("answers.choose_theme"), choices)
    return True


def no_theme(draft: Draft, command: Command) -> bool:
    if not (old := draft.brief.theme):
        return False
    draft.brief, draft.replan = draft.brief.replace(theme=None), True
    draft.lines.append(Line(kind="dropped", text=Words(draft.language).say("answers.unthemed", topic=old.label)))
    return True


def _place(draft: Draft, command: Command, said: str) -> Place | None:
    """Where "it" could be any stop, it asks which."""
    if is_a("that_place", said):
        if draft.subject in draft.places:
            return draft.places[draft.subject]
        found = [spot for spot in spots(draft) if spot.place.kind == "sight"]
    else:
        found = spots_meant(draft, command, said, draft.days(command))
    places = [spot.place for spot in narrowed(draft, command, said, found)]
    if not places and not topics_called(said, draft.situation.graph()):
        places = list(meaning_of(draft, command, said).places)
    if places:
        draft.subject = places[0].id
    return places[0] if places else None


def _members(draft: Draft, said: str) -> bool:
    graph, words = draft.situation.graph(), Words(draft.language)
    topics = topics_called(said, graph)[:_MOST_TOPICS]
    for topic in topics:
        links, name = graph.members(topic.id), topic.name_in(draft.language)
        if description := topic.about.get(draft.language):
            cited = [link for link in links if link.source.name == "Wikidata"][:1]
            _say(draft, words.say("facts.about", name=name, value=description), cited)
        _say(draft, words.say("answers.members", topic=name, places=_names(draft, links)), links[:_MOST_NAMED])
    _offer(draft, [link for topic in topics for link in graph.members(topic.id)[:_MOST_NAMED]])
    return bool(topics)


def _topic(draft: Draft, link: Link) -> str:
    return link.topic.name_in(draft.language) if link.topic else link.detail


def _names(draft: Draft, links: Sequence[Link]) -> str:
    words, planned = Words(draft.language), {spot.place.id for spot in spots(draft)}
    names = {link.place: draft.name(draft.situation.graph().places[link.place]) for link in links[:_MOST_NAMED]}
    return words.listed(words.say("answers.planned", place=x) if id in planned else x for id, x in names.items())


def _offer(draft: Draft, links: Sequence[Link]) -> None:
    words, planned = Words(draft.language), {spot.place.id for spot in spots(draft)}
    places = [draft.situation.graph().places[id] for id in dict.fromkeys(x.place for x in links) if id not in planned]
    if sights := [place for place in places if place.kind == "sight"][:_MOST_OFFERED]:
        draft.offer(words.say("answers.add_one"), (words.say("answers.add", place=draft.name(x)) for x in sights))


def _say(draft: Draft, text: str, links: Sequence[Link] = ()) -> None:
    draft.lines.append(Line(kind="answer", text=text, sources=citations(links)))
