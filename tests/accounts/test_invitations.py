import io
import re

from django.core.management import call_command
from django.utils import timezone

from backend.accounts.models import Invitation
from tests.support.trips import PASSWORD, Visitor, refusal


def sign_up(key, email="ada@example.org", password=PASSWORD):
    return Visitor().api("POST", "account/signup/", {"email": email, "password": password, "invitation": key})


def invite(*arguments):
    call_command("invite", *arguments, stdout=(out := io.StringIO()))
    return out.getvalue().strip().partition("#")[2]


def test_an_invitation_admits_its_one_person_once(db, settings):
    settings.SIGN_UP = "invitation"
    key = invite("Ada@example.org")
    assert refusal(sign_up("")) == (403, "needs_invitation")
    assert refusal(sign_up(key, "grace@example.org")) == (403, "invited_as_another")
    assert refusal(sign_up(key, password="short")) == (400, "invalid")
    assert sign_up(key).status_code == 201
    assert refusal(sign_up(key)) == (403, "needs_invitation")
    late = invite()
    Invitation.objects.update(expires_at=timezone.now())
    assert refusal(sign_up(late, "grace@example.org")) == (403, "needs_invitation")


def test_the_admin_gives_a_link(admin_client, settings):
    settings.SIGN_UP = "invitation"
    page = admin_client.post("/admin/accounts/invitation/add/", {"email": ""}, follow=True).content.decode()
    assert sign_up(re.search(r"/account/new/#([\w-]+)", page)[1]).status_code == 201
