"""Everything that is kept about a traveller, whichever app keeps it.

An app with a model that points at a user, or has a `visitor` column, has a module `personal.py` with:

    MODELS = (Profile,)                                       # the models that it answers for
    def export(*, traveller: Traveller) -> Files: ...         # yields (path in the archive, content)
    def erase(*, traveller: Traveller) -> None: ...           # when they ask, or a visitor's time is up
    def adopt(*, visitor: str, user_id: int) -> None: ...     # a visitor signs up or in; the account may have rows too

Content is bytes, or anything that pydantic writes as JSON. The traveller is always someone. `erase` and `adopt` run in
one transaction for all apps, before the trips go. An app whose rows go with their trip needs only `export`.
"""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from django.apps import apps
from django.db import transaction

from backend.accounts.travellers import Traveller

Files = Iterator[tuple[str, object]]


@cache
def keepers() -> list[ModuleType]:
    """Each app's `personal` module. An app comes before those that it builds on."""
    names = [f"{app.name}.personal" for app in apps.get_app_configs() if app.name.startswith("backend.")]
    return [import_module(name) for name in reversed(names) if find_spec(name)]


def files_of(*, traveller: Traveller) -> Files:
    if not traveller.is_nobody:
        for keeper in reversed(keepers()):
            yield from keeper.export(traveller=traveller)


@transaction.atomic
def erase(*, traveller: Traveller) -> None:
    if not traveller.is_nobody:
        for keeper in keepers():
            if hasattr(keeper, "erase"):
                keeper.erase(traveller=traveller)


@transaction.atomic
def adopt(*, visitor: str, user_id: int) -> None:
    for keeper in keepers():
        if hasattr(keeper, "adopt"):
            keeper.adopt(visitor=visitor, user_id=user_id)
