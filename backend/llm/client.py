"""`planner.narration.LanguageModel` on the `openai` client, for any compatible server."""

import ipaddress
import logging
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from django.conf import settings

from planner import jsontext
from planner.narration import ModelError

logger = logging.getLogger(__name__)

OPENAI_URL = "https://api.openai.com/v1"


@dataclass(frozen=True)
class OpenAIModel:
    name: str
    base_url: str
    timeout: float
    key: str = field(repr=False)

    def complete(self, system: str, user: str) -> str:
        try:
            return self._ask(system, user)
        except ModelError as error:
            logger.warning("The language model gave no text, so the template stays: %s", error)
            raise

    def _ask(self, system: str, user: str) -> str:
        import openai  # It is slow to import, and most installations never call it.

        # No proxy for this machine's own server, and no redirect: the text goes to the address given and no further.
        http = openai.DefaultHttpxClient(trust_env=not is_loopback(self.base_url), follow_redirects=False)
        try:
            with openai.OpenAI(
                api_key=self.key or "none",  # The client insists on one, though a local server does not.
                base_url=self.base_url,
                timeout=self.timeout,
                max_retries=0,
                http_client=http,
            ) as client:
                reply = client.chat.completions.create(
                    model=self.name,
                    messages=[{"role": "system", "content": system}, {"role": "user", "content": user}],
                )
            choice = reply.choices[0]
            text, ending, refusal = choice.message.content, choice.finish_reason, choice.message.refusal
        except openai.APIStatusError as error:  # Its body may repeat the key or the request, so it is not logged.
            raise ModelError(f"the server answered {error.status_code}") from None
        except openai.OpenAIError as error:
            raise ModelError(type(error).__name__) from None
        except (AttributeError, LookupError, TypeError, ValueError):  # The client does not validate what it is sent.
            raise ModelError("the answer is not a chat completion") from None
        if refusal or ending in ("length", "content_filter"):
            raise ModelError("the answer was cut off" if ending == "length" else "it refused")
        if not isinstance(text, str) or not text.strip() or not jsontext.storable(text):
            raise ModelError("the answer has no usable text")
        return text


def configured_model() -> OpenAIModel | None:
    """The operator's model, or None where none is set or it may not be called."""
    if not settings.MODEL_NAME or why_unused():
        return None
    base_url = settings.MODEL_BASE_URL or OPENAI_URL
    return OpenAIModel(settings.MODEL_NAME, base_url, settings.MODEL_TIMEOUT, settings.MODEL_API_KEY)


def why_unused() -> str | None:
    """Why a model that is set in part will not be called."""
    name, url, key = settings.MODEL_NAME, settings.MODEL_BASE_URL, settings.MODEL_API_KEY
    if not (name or url or key):
        return None
    if not name:
        return "no model is named; set TRIPWRIGHT_MODEL"
    if not (url or key):
        return "the model has no server; set OPENAI_API_KEY or OPENAI_BASE_URL"
    if url and not _host(url):
        return "OPENAI_BASE_URL is not an address; write it like http://127.0.0.1:8080/v1"
    if settings.OFFLINE and not is_loopback(url):
        return "TRIPWRIGHT_OFFLINE allows only a model on this machine"
    return None


def is_loopback(url: str) -> bool:
    host = _host(url)
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _host(url: str) -> str:
    try:
        parts = urlsplit(url)
        return (parts.hostname or "") if parts.scheme in ("http", "https") and parts.port != 0 else ""
    except ValueError:
        return ""
