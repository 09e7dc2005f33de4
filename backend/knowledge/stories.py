"""A trip's story, told from the plan as it is now, and the choice of its theme."""

import uuid
from typing import get_args

from django.db import transaction

from backend.accounts.travellers import Traveller
from backend.api.errors import ApiError
from backend.api.language import as_read, reading_language
from backend.knowledge import tellings
from backend.knowledge.graphs import graph_for
from backend.knowledge.payloads import ShownTheme, ShownVoice, Story
from backend.places import selectors as places
from backend.trips.editing import plan_again
from backend.trips.models import Trip
from backend.trips.planning import schedule_of
from backend.trips.refusals import plan_of
from backend.trips.selectors import lock_trip
from planner.brief import Origin
from planner.messages import capitalised
from planner.stories.passages import Voice
from planner.stories.themes import ANY, can_carry, sights_of, theme_about, themes_in
from planner.stories.tour import tell, theme_of
from planner.stories.wording import Words


@places.steady()
def story_of(*, trip: Trip, voice: Voice) -> Story:
    """Passages that a model has not seen are queued for it, and meanwhile told plainly."""
    plan = as_read(plan_of(trip))
    graph, language = graph_for(plan.brief), plan.brief.language
    words, theme = Words(language), theme_of(plan, graph)
    passages, pending = tellings.retold(trip, tell(plan, schedule_of(plan), graph, voice), language, voice)
    themes = {topic.id: topic for topic in (*themes_in(graph), *filter(None, [theme]))}
    return Story(
        revision=trip.revision,
        language=language,
        title=words.title(theme if any(each.on_theme for each in passages) else None, plan.city.name_in(language)),
        theme=plan.brief.theme.topic if plan.brief.theme else None,
        themes=tuple(
            ShownTheme(topic=id, kind=x.kind, label=capitalised(x.name_in(language)), sights=len(sights_of(id, graph)))
            for id, x in themes.items()
        ),
        voice=voice,
        voices=tuple(ShownVoice(id=id, name=words.say(f"voices.{id}.name")) for id in get_args(Voice)),
        passages=tuple(passages),
        pending=pending,
    )


@transaction.atomic
def choose_theme(*, traveller: Traveller, id: uuid.UUID, topic: str | None) -> None:
    """Plans the trip afresh around it, keeping what is pinned."""
    trip = lock_trip(traveller=traveller, id=id)
    brief, theme = trip.brief, None
    if topic is not None:
        graph = graph_for(brief)
        chosen = graph.topics.get(topic)
        if topic != ANY and not (chosen and can_carry(chosen, graph)):
            words = Words(reading_language(brief.language))
            raise ApiError("no_theme", words.say("answers.no_theme", words=topic))
        theme = theme_about(chosen, brief.language, Origin(how="edited"))
    if topic != (brief.theme.topic if brief.theme else None):
        trip.set_brief(brief.replace(theme=theme), places.get_city(brief.city))
        plan_again(trip, {"op": "theme", "topic": topic})
