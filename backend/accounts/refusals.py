"""Refusals about accounts, in the reader's language."""

from backend.api.refusals import Refusals

refusal = Refusals("accounts")
