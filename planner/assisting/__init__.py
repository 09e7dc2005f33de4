"""Asking a language model, and holding its answers to a type and to the facts."""

from planner.assisting.asking import LANGUAGE_NAMES, Faulty, ask
from planner.assisting.protocol import Cause, Image, LanguageModel, ModelError, Role, fallback_notice

__all__ = [
    "LANGUAGE_NAMES",
    "Cause",
    "Faulty",
    "Image",
    "LanguageModel",
    "ModelError",
    "Role",
    "ask",
    "fallback_notice",
]
