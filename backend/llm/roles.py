"""A role's model, with every call timed, priced, held to the spend cap and noted in the trace."""

import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from django.conf import settings

from backend.llm import client, resting
from backend.llm.endpoints import Endpoint, endpoint_of
from backend.telemetry import calls
from backend.telemetry.wording import Plain
from backend.traces import recording, spending
from planner.assisting import Cause, Image, ModelError, Role
from planner.assisting.protocol import Schema

logger = logging.getLogger(__name__)

# No tokeniser makes more than one token of a byte. These are generous bounds for the rest of a prompt.
_TOKENS_AROUND, _TOKENS_A_PICTURE = 200, 40_000
_BYTES_A_TOKEN = 3


@dataclass(frozen=True)
class Model:
    """A `LanguageModel` for one piece of work. Call it outside any transaction: it writes what it spends."""

    role: Role
    endpoint: Endpoint
    patience: float | None
    """Seconds for all its calls together, where somebody is waiting for them."""
    record: recording.Record = field(default_factory=recording.current)
    waits: list[float] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.endpoint.name

    def complete(self, system: str, user: str, *, schema: Schema | None = None, images: Sequence[Image] = ()) -> str:
        seconds = min(settings.MODEL_TIMEOUT, self.patience - sum(self.waits) if self.patience else float("inf"))
        if cause := (resting.cause(self.role) if self.patience else None) or ("timeout" if seconds <= 0 else None):
            raise ModelError(cause)
        reply = self._metered(client.Prompt(system, user, settings.MODEL_MAX_TOKENS, schema, images), seconds)
        if self.patience:
            resting.note(self.role, reply.fault)
        if reply.fault is None:
            return reply.text
        if reply.status:
            logger.warning("The %s's server answered %d.", Plain(self.role), reply.status)
        raise ModelError(reply.fault)

    def gave_up(self, cause: Cause) -> None:
        """Notes that the role's work was done without it, so that the traveller is told."""
        logger.info("The %s's work was done without its model: %s.", Plain(self.role), Plain(cause))
        self.record.fallbacks[self.role] = cause

    def _metered(self, prompt: client.Prompt, seconds: float) -> client.Reply:
        prices, size = self.endpoint.prices, len((prompt.system + prompt.user).encode(errors="replace"))
        # A server may add the schema to the prompt itself.
        longest = size + len(str(prompt.schema or "")) + _TOKENS_AROUND + _TOKENS_A_PICTURE * len(prompt.images)
        worst = prices.of(longest, prompt.most_tokens) if prices else Decimal()
        if not (hold := spending.reserve(worst)):
            raise ModelError("cap")
        client.load()
        began = time.monotonic()
        with calls.to_model(self.role, self.name) as span:
            reply = client.complete(self.endpoint, prompt, seconds=seconds)
            tokens = reply.tokens or (size // _BYTES_A_TOKEN, len(reply.text.encode()) // _BYTES_A_TOKEN)
            span.error = reply.fault
            calls.count_tokens(span, self.role, tokens)
        self.waits.append(time.monotonic() - began)
        # An answer that never came may still be billed in full.
        billed = tokens[1] if reply.tokens or reply.text else prompt.most_tokens
        cost = prices.of(tokens[0], billed) if prices else None
        spending.settle(hold, cost or Decimal())
        self.record.calls.append(
            recording.Call(
                role=self.role,
                model=self.name,
                ms=round(1000 * self.waits[-1]),
                prompt_tokens=tokens[0],
                answer_tokens=tokens[1],
                estimated=reply.tokens is None,
                cost=cost,
                fault=reply.fault,
            )
        )
        return reply


def model_for(role: Role) -> Model | None:
    """The role's model, or None where it has none that may be called. Take a new one for each piece of work."""
    endpoint = endpoint_of(role)
    if endpoint is None or endpoint.fault:
        return None
    return Model(role, endpoint, settings.MODEL_PATIENCE.get(role))


def why_unused(role: Role = "narrator") -> str | None:
    """Why a model that is set in part will not be called."""
    endpoint = endpoint_of(role)
    return Plain(endpoint.fault) if endpoint and endpoint.fault else None
