"""What the routes of the graph and of stories take and give."""

from pydantic import BaseModel, Field

from backend.api.payloads import Input
from planner.base import Language, Value
from planner.places import Place
from planner.stories.answers import Answer
from planner.stories.graph import Citation, Relation, TopicKind
from planner.stories.passages import Passage, Voice

MAX_QUESTION = 200


class PlaceQuery(BaseModel):
    place: str = Field(max_length=300, description="Its id in the city.")
    q: str = Field(default="", max_length=MAX_QUESTION, description="A question about it, in either language.")


class ShownLink(Value):
    relation: Relation
    label: str
    value: str
    sources: tuple[Citation, ...]


class Related(Value):
    topic: str
    title: str
    places: tuple[Place, ...]


class Knowledge(Value):
    links: tuple[ShownLink, ...]
    related: tuple[Related, ...] = Field(description="By the link that they share, the strongest first.")
    answer: Answer | None = Field(description="To `q`.")


class StoryQuery(BaseModel):
    voice: Voice = "guide"


class ShownTheme(Value):
    topic: str
    kind: TopicKind
    label: str
    sights: int


class ShownVoice(Value):
    id: Voice
    name: str


class Story(Value):
    revision: int
    language: Language
    title: str
    theme: str | None = Field(description="The id of its topic, or `any` for a tour of linked stops.")
    themes: tuple[ShownTheme, ...] = Field(description="Those that the trip's cities can carry.")
    voice: Voice
    voices: tuple[ShownVoice, ...]
    passages: tuple[Passage, ...]
    pending: bool = Field(description="A model is still retelling some passages.")


class ThemeRequest(Input):
    topic: str | None = Field(max_length=200, description="A topic's id, `any`, or null for no theme.")
