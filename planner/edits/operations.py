"""What a person can do to a trip. Stops are addressed by id, so an edit still means the same after other edits."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from planner.base import DAY, Clock, Language, Value
from planner.tables import table

Id = Annotated[str, Field(min_length=1, max_length=500)]
DayIndex = Annotated[int, Field(ge=0, strict=True, description="Counted from 0.")]
LATEST_PIN = DAY + 6 * 60


class EditError(Exception):
    """An edit that cannot be made. Its codes and their wording are in `data/edits.toml`."""

    def __init__(self, code: str, language: Language, **details: object) -> None:
        super().__init__(table("edits")[code][language].format(**details))
        self.code = code


class Operation(Value):
    model_config = ConfigDict(extra="forbid")


class Move(Operation):
    op: Literal["move"]
    stop: Id
    day: DayIndex
    before: Id | None = Field(default=None, description="A stop of that day. None puts it last.")


class Add(Operation):
    op: Literal["add"]
    place: Id
    day: DayIndex
    before: Id | None = Field(default=None, description="A stop of that day. None takes the best slot.")


class Remove(Operation):
    op: Literal["remove"]
    stop: Id


class Swap(Operation):
    """Visit another place in this stop's slot. If that place is already a stop, the two are exchanged."""

    op: Literal["swap"]
    stop: Id
    place: Id


class SetLength(Operation):
    op: Literal["set_length"]
    stop: Id
    minutes: int = Field(ge=1, le=DAY, strict=True)


class Pin(Operation):
    op: Literal["pin"]
    stop: Id
    time: Annotated[Clock, Field(le=LATEST_PIN)] | None = Field(description="None lets it float again.")


class SetHotel(Operation):
    op: Literal["set_hotel"]
    place: Id


class SetDayStart(Operation):
    op: Literal["set_day_start"]
    day: DayIndex
    time: Annotated[Clock, Field(lt=DAY)]


class Reoptimise(Operation):
    op: Literal["reoptimise"]
    day: DayIndex


class AcceptChanges(Operation):
    """Take a place's facts as they are now, in place of those that the trip was planned on."""

    op: Literal["accept_changes"]
    place: Id


Edit = Move | Add | Remove | Swap | SetLength | Pin | SetHotel | SetDayStart | Reoptimise | AcceptChanges
