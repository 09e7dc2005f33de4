"""What this version offers: its API, its commands with their flags, and its settings."""

import re
import runpy
from pathlib import Path
from unittest import mock

import click
from django.core.management import get_commands, load_command_class
from django.core.management.base import BaseCommand
from drf_spectacular.generators import SchemaGenerator

from backend.cli.main import tripwright
from backend.runtime import environment

CHECKOUT = Path(__file__).parents[2]
_UNPROMISED = {"bench"}
_PROSE = {"title", "description", "summary", "examples", "tags"}
_SETTING = re.compile(r"\b(?:(?:TRIPWRIGHT|OPENAI)_[A-Z_]*[A-Z]|DATABASE_URL|REDIS_URL)\b(?![_{])")


def api():
    schema = SchemaGenerator().get_schema(request=None, public=True)
    return _without_prose({"paths": schema["paths"], "schemas": schema["components"]["schemas"]})


def _without_prose(node, *, keys_are_names=False):
    if isinstance(node, list | tuple):
        return [_without_prose(each) for each in node]
    if not isinstance(node, dict):
        return node
    return {
        key: _without_prose(value, keys_are_names=key in ("properties", "default") and not keys_are_names)
        for key, value in node.items()
        if keys_are_names or key not in _PROSE
    }


def commands():
    """By command, its inputs. One that is given by position is called by its number."""
    found = dict(_click_commands(tripwright, "tripwright"))
    inherited = {action.dest for action in BaseCommand().create_parser("", "")._actions}
    for name, app in get_commands().items():
        if app.startswith("backend."):
            actions = load_command_class(app, name).create_parser("", name)._actions
            found[f"tripwright manage {name}"] = _inputs(
                (each.option_strings, each.required, each.nargs != 0, each.choices)
                for each in actions
                if each.dest not in inherited
            )
    return found


def _click_commands(command, path):
    yield (
        path,
        _inputs(
            (
                [*each.opts, *each.secondary_opts] if isinstance(each, click.Option) else [],
                each.required,
                not getattr(each, "is_flag", False),
                getattr(each.type, "choices", None),
            )
            for each in command.params
        ),
    )
    if isinstance(command, click.Group):
        for name in set(command.list_commands(None)) - _UNPROMISED:
            yield from _click_commands(command.get_command(None, name), f"{path} {name}")


def _inputs(described):
    inputs, position = {}, 0
    for flags, required, takes_value, choices in described:
        position += not flags
        for name in flags or [f"argument {position}"]:
            inputs[name] = {"required": required, "value": takes_value, "choices": choices and sorted(choices)}
    return inputs


def settings():
    """Those named in the source, and those whose names it puts together as the settings load."""
    with mock.patch.object(environment, "text", wraps=environment.text) as text:
        for module in (CHECKOUT / "backend/config/settings").glob("[a-z]*.py"):
            runpy.run_path(module)
    sources = [path for package in ("backend", "geodata", "planner") for path in (CHECKOUT / package).rglob("*.py")]
    quoted = [word for path in sources for word in re.findall(r'"([A-Z_]+)"', path.read_text())]
    return sorted(settings_in(*quoted, *(call.args[0] for call in text.call_args_list)))


def settings_in(*texts):
    return {name for text in texts for name in _SETTING.findall(text)}
