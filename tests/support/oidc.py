"""A small OpenID Connect provider on the loopback interface. It signs in whoever `.person` is, without asking."""

import base64
import hashlib
import secrets
import time
from contextlib import contextmanager
from urllib.parse import urlencode

import jwt

from tests.support.remote import Answer, serving

CLIENT, SECRET = "tripwright", "a secret that the site and the provider share"


@contextmanager
def provider(port=0):
    grants = {}

    def respond(asked):
        query = asked.query
        if asked.path == "/.well-known/openid-configuration":
            ends = {f"{name}_endpoint": f"{server.url}/{name}" for name in ("authorization", "token", "userinfo")}
            return {"issuer": server.url, "jwks_uri": f"{server.url}/keys", **ends}
        if asked.path == "/authorization":
            grants[code := secrets.token_hex(8)] = query
            back = f"{query['redirect_uri']}?{urlencode({'code': code, 'state': query['state']})}"
            return Answer("", 302, {"Location": back})
        if asked.path == "/token":
            grant = grants.pop(query["code"], {})
            proof = base64.urlsafe_b64encode(hashlib.sha256(query["code_verifier"].encode()).digest()).rstrip(b"=")
            expected = (grant.get("code_challenge"), grant.get("redirect_uri"), SECRET)
            if (proof.decode(), query["redirect_uri"], query["client_secret"]) != expected:
                return Answer({"error": "invalid_grant"}, 400)
            claims = {"iss": server.url, "aud": CLIENT, "exp": int(time.time()) + 60, **server.person}
            return {"access_token": "access", "token_type": "Bearer", "id_token": jwt.encode(claims, SECRET, "HS256")}
        return server.person

    with serving(respond, port) as server:
        server.person = {"sub": "1", "email": "Ada@example.org", "email_verified": True}
        server.environment = {
            "TRIPWRIGHT_OIDC_URL": server.url,
            "TRIPWRIGHT_OIDC_CLIENT_ID": CLIENT,
            "TRIPWRIGHT_OIDC_SECRET": SECRET,
            "TRIPWRIGHT_OIDC_NAME": "Example ID",
        }
        yield server
