"""What a traveller says about themselves."""

from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, ConfigDict, Field, StringConstraints, model_validator

from planner import categories
from planner.base import Value
from planner.brief import Pace
from planner.money import Money
from planner.tables import table

MAX_TASTES = 12
MAX_COMPANIONS = 6
MAX_DAILY_BUDGET = 10**8

Diet = Literal["vegetarian", "vegan", "halal", "kosher", "mild"]
Mobility = Literal["step_free", "less_walking"]


def is_taste(category: str) -> bool:
    """Whether liking it says anything: "restaurant" does not, and a diet is more than a taste."""
    row = categories.known().get(category)
    telling = category not in table("profiles")["bland"] and category not in get_args(Diet)
    return row is not None and row.kind in ("sight", "food") and telling


def _tastes(names: tuple[str, ...]) -> tuple[str, ...]:
    if strange := [name for name in names if not is_taste(name)]:
        raise ValueError(f"{strange[0][:40]!r} is not a kind of sight or food")
    return tuple(dict.fromkeys(names))


Tastes = Annotated[tuple[str, ...], Field(max_length=MAX_TASTES), AfterValidator(_tastes)]
Diets = Annotated[tuple[Diet, ...], AfterValidator(lambda diets: tuple(dict.fromkeys(diets)))]


class _Typed(Value):
    model_config = ConfigDict(extra="forbid")


class Person(_Typed):
    likes: Tastes = Field(default=(), description="Categories.")
    dislikes: Tastes = ()
    diets: Diets = ()

    @model_validator(mode="after")
    def _of_one_mind(self) -> Self:
        if both := [name for name in self.likes if name in self.dislikes]:
            raise ValueError(f"{both[0]!r} is both liked and disliked")
        return self


class UsualCompanion(Person):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]
    child: bool = False
    usually: bool = Field(default=True, description="Comes along unless a request says otherwise. Else only if named.")


class DailyBudget(_Typed):
    """For one person and one day."""

    amount: float = Field(ge=1, le=MAX_DAILY_BUDGET, description="In euros or yuan, not cents.")
    currency: str = Field(pattern=r"^[A-Z]{3}$")

    @model_validator(mode="after")
    def _has_a_rate(self) -> Self:
        if self.money.converted("EUR") is None:
            raise ValueError(f"no exchange rate is known for {self.currency}")
        return self

    @property
    def money(self) -> Money:
        return Money.of(self.amount, self.currency)


class Profile(Person):
    pace: Pace | None = None
    mobility: tuple[Mobility, ...] = Field(default=(), max_length=2)
    budget: DailyBudget | None = None
    home: str | None = Field(default=None, max_length=200, description="The id of a loaded city.")
    companions: tuple[UsualCompanion, ...] = Field(default=(), max_length=MAX_COMPANIONS)
    learning: bool = Field(default=True, description="False records nothing new, and uses nothing learned.")
    muted: tuple[str, ...] = Field(default=(), max_length=300, description="Categories on which learning was wrong.")
    in_groups: bool = Field(default=True, description="Whether these tastes count in trips that the traveller joins.")

    @model_validator(mode="after")
    def _names_each_once(self) -> Self:
        if len({each.name.casefold() for each in self.companions}) < len(self.companions):
            raise ValueError("two companions have the same name")
        return self
