import re

import pytest

from backend.accounts import tokens
from backend.config import mail as mail_settings
from backend.runtime.console import Refusal
from tests.support.remote import down
from tests.support.trips import PASSWORD, Visitor, refusal

NEW = "another road to the sea"


def who(client):
    return client.api("GET", "account/").json()["user"]


def forgotten(email="ADA＠example.org", **defaults):
    return Visitor(**defaults).api("POST", "account/password/forgotten/", {"email": email})


def test_a_change_of_password_ends_the_other_sessions(ada):
    (phone := Visitor()).sign("login")

    def change(password, new):
        return ada.api("POST", "account/password/", {"password": password, "new_password": new})

    assert refusal(change("a guess", NEW)) == (400, "wrong_password")
    assert list(change(PASSWORD, "short").json()["error"]["fields"]) == ["new_password"]
    assert change(PASSWORD, NEW).status_code == 204
    assert (bool(who(ada)), who(phone)) == (True, None)
    assert phone.sign("login", password=NEW).status_code == 200
    assert phone.cookies["sessionid"]["max-age"] == 365 * 24 * 3600


def test_a_reset_link_works_once_and_shuts_every_other_way_in(ada, visitor, mail, settings):
    settings.SITE_URL = "http://trips.example.org"
    _, secret = tokens.create_token(user=ada.user, name="x")
    answers = [forgotten(HTTP_ACCEPT_LANGUAGE="zh"), forgotten(), forgotten("nobody@example.org")]
    assert [answer.status_code for answer in answers] == [204] * 3
    (sent,) = mail
    assert (sent.to, "密码" in sent.subject) == (["ada@example.org"], True)
    key = re.search(r"http://trips.example.org/account/reset/#(\S+)", sent.body)[1]

    def reset(key, password=NEW):
        return visitor.api("POST", "account/password/reset/", {"key": key, "new_password": password})

    for bad in ("", key[:-1], "zzzzzzzzzzzzz-a-b", "é-é"):
        assert refusal(reset(bad)) == (400, "bad_reset_link")
    assert refusal(reset(key, "short")) == (400, "invalid")
    assert reset(key).json()["user"]["email"] == "ada@example.org"
    assert refusal(reset(key)) == (400, "bad_reset_link")
    assert (who(ada), tokens.user_for_token(secret)) == (None, None)


def test_a_missing_or_failing_mail_server_is_named(ada, settings):
    assert refusal(forgotten()) == (409, "no_mail")
    with down() as url:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", int(url.rpartition(":")[2])
        settings.DEFAULT_FROM_EMAIL = "trips@example.org"
        assert [refusal(forgotten()) for _ in range(2)] == [(503, "mail_failed")] * 2


def test_a_weak_password_is_refused_in_the_readers_language(db):
    assert "密码" in Visitor(HTTP_ACCEPT_LANGUAGE="zh").sign("signup", password="short").json()["error"]["message"]


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("smtp://a%40b.org:p%2Fw@mail.b.org", ("mail.b.org", 587, "a@b.org", "p/w", True, False, "a@b.org")),
        ("smtps://mail.b.org?from=a+trips@b.org", ("mail.b.org", 465, "", "", False, True, "a+trips@b.org")),
        ("smtp://localhost?from=a@b.org&tls=off", ("localhost", 25, "", "", False, False, "a@b.org")),
        ("smtp://mail.b.org", None),
        ("smtp://a:secret@mail.b.org?from=a@b.org&ssl=1", None),
        ("mail.b.org:587", None),
    ],
)
def test_the_mail_server_comes_from_one_variable(monkeypatch, url, expected):
    monkeypatch.setenv("MAIL", url)
    if expected:
        assert mail_settings.server("MAIL") == mail_settings.MailServer(*expected)
    else:
        with pytest.raises(Refusal, match=r"^MAIL (?!.*secret)"):
            mail_settings.server("MAIL")
