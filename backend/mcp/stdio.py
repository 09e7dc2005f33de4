"""MCP on standard input and output, for a client on this machine."""

from functools import partial

from django.http import HttpRequest

from backend.accounts.refusals import refusal
from backend.accounts.tokens import user_for_token
from backend.accounts.travellers import Traveller, note_visit
from backend.mcp.calling import CALLER, Caller
from backend.mcp.server import build
from backend.runtime.console import Refusal, progress

# A browser's visitor is random hex, so no session can ever be this one.
LOCAL_AGENT = Traveller(visitor="local-agent")
_LOCAL = (
    "Trips belong to this installation's local agent, and are kept between runs. They are in nobody's account:"
    " `share_trip` gives a link to read or copy one while the site runs. Set TRIPWRIGHT_TOKEN to use an account."
)


def serve(token: str | None) -> None:
    user = user_for_token(token) if token else None
    if token and not user:
        raise Refusal("TRIPWRIGHT_TOKEN is unknown here or revoked. Make a new one on the account page.")
    whose = "Trips are those of the account that TRIPWRIGHT_TOKEN belongs to." if user else _LOCAL
    progress(whose)
    request = HttpRequest()
    request.META["REMOTE_ADDR"] = "stdio"
    CALLER.set(Caller(partial(_holder, token), request, plans_here=True))
    build(whose).run("stdio")


def _holder(token: str | None) -> Traveller:
    if not token:
        note_visit(LOCAL_AGENT.visitor)
        return LOCAL_AGENT
    if user := user_for_token(token):
        return Traveller(user_id=user.pk)
    raise refusal("bad_token")
