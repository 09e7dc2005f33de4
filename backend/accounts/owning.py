"""Rows that are an account's or a visitor's. Each has a `visitor` column, and one that points at a user."""

from django.db.models import Q

from backend.accounts.travellers import Traveller


def has_one_owner(user: str = "owner") -> Q:
    """For a table's constraint. It is why `owned_by` finds nothing for someone who is neither."""
    return Q(**{f"{user}__isnull": False}, visitor="") | (Q(**{f"{user}__isnull": True}) & ~Q(visitor=""))


def owned_by(traveller: Traveller, user: str = "owner") -> Q:
    return Q(**{f"{user}_id": traveller.user_id}, visitor=traveller.visitor)
