"""The OpenID Connect provider, as django-allauth wants it described."""

import hashlib
from typing import Any
from urllib.parse import urlsplit

from backend.config import remotes
from backend.runtime import environment
from backend.runtime.console import Refusal


def providers() -> dict[str, Any]:
    issuer = remotes.address("TRIPWRIGHT_OIDC_URL").removesuffix("/.well-known/openid-configuration")
    client = environment.text("TRIPWRIGHT_OIDC_CLIENT_ID")
    if bool(issuer) != bool(client):
        raise Refusal("Set both TRIPWRIGHT_OIDC_URL and TRIPWRIGHT_OIDC_CLIENT_ID, or neither.")
    if not issuer:
        return {}
    parts = urlsplit(issuer)
    if parts.scheme != "https" and parts.hostname not in ("127.0.0.1", "localhost", "::1"):
        raise Refusal("TRIPWRIGHT_OIDC_URL must begin with https://, since the provider's answers sign people in.")
    app = {
        # A subject is unique only at its issuer, so another issuer's must never match it.
        "provider_id": f"oidc-{hashlib.sha256(issuer.encode()).hexdigest()[:16]}",
        "name": environment.text("TRIPWRIGHT_OIDC_NAME", parts.hostname or ""),
        "client_id": client,
        "secret": environment.text("TRIPWRIGHT_OIDC_SECRET"),
        "settings": {"server_url": issuer, "oauth_pkce_enabled": True, "scope": ["openid", "email"]},
    }
    return {"openid_connect": {"APPS": [app]}}
