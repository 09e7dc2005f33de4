from django.apps import apps
from django.contrib.auth import get_user_model

from backend.accounts.belongings import keepers


def is_personal(model):
    return any(each.related_model is get_user_model() or each.name == "visitor" for each in model._meta.fields)


def test_every_model_that_points_at_a_traveller_is_exported_erased_and_adopted():
    covered = {model: keeper for keeper in keepers() for model in getattr(keeper, "MODELS", ())}
    for model in filter(is_personal, apps.get_models()):
        assert model in covered, f"Add {model.__name__} to its app's personal.py; see backend/accounts/belongings.py."
        assert {"export", "erase", "adopt"} <= set(vars(covered[model]))
