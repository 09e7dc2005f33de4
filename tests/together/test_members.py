import datetime as dt
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.utils import timezone

from backend.sharing import membership
from backend.sharing.models import Invitation
from tests.support import town
from tests.support.company import call, expense, invitation, joined, member_id, ok, public_token
from tests.support.trips import Visitor, refusal, stop_ids


def roles(person):
    return [trip["role"] for trip in ok(person.api("GET", "trips/"))]


def people(person, trip):
    return [(each["name"], each["role"]) for each in ok(call(person, "GET", trip, "people/"))["people"]]


def test_an_invitation_says_what_it_is_to_and_puts_the_trip_in_the_list(owner, trip, stranger):
    path = f"invitations/{invitation(owner, trip, 'editor')}/"
    invited = ok(stranger.api("GET", path))
    assert [invited[key] for key in ("title", "by", "role", "trip")] == ["2 days in Alderby", "Ada", "editor", None]
    assert ok(stranger.api("POST", path, {"name": " Ben\u200b  Li\n"}))["role"] == "editor"
    assert people(owner, trip) == people(stranger, trip) == [("Ada", "owner"), ("Ben Li", "editor")]
    assert (roles(owner), roles(stranger)) == (["owner"], ["editor"])
    assert ok(stranger.api("GET", path))["trip"] == ok(owner.api("GET", path))["trip"] == trip["id"]


def test_the_owner_is_named_before_inviting_and_no_two_people_share_a_name(owner, trip, stranger):
    assert refusal(call(owner, "POST", trip, "invitations/", {"role": "editor"})) == (400, "name_needed")
    path = f"invitations/{invitation(owner, trip, 'viewer')}/"
    assert refusal(stranger.api("POST", path, {"name": "ＡＤＡ"})) == (400, "name_taken")
    assert refusal(stranger.api("POST", path, {"name": " \t"})) == (400, "invalid")
    assert people(owner, trip) == [("Ada", "owner")]


def test_only_the_owner_is_told_of_the_links(owner, trip, editor):
    tokens = [public_token(owner, trip), invitation(owner, trip, "editor")]
    told = b"".join(call(editor, "GET", trip, path).content for path in ("", "people/"))
    assert not any(token.encode() in told for token in tokens)
    assert all(token.encode() in call(owner, "GET", trip, "people/").content for token in tokens)


@pytest.mark.parametrize("end", ["revoked", "expired", "binned"])
def test_a_dead_invitation_lets_no_one_in(owner, trip, stranger, end):
    token = invitation(owner, trip, "editor")
    if end == "expired":
        Invitation.objects.update(expires_at=timezone.now() - dt.timedelta(seconds=1))
    else:
        ok(call(owner, "DELETE", trip, "invitations/editor/" if end == "revoked" else ""))
    assert stranger.api("GET", f"invitations/{token}/").status_code == 404
    assert stranger.api("POST", f"invitations/{token}/", {"name": "Ben"}).status_code == 404
    assert end == "binned" or invitation(owner, trip, "editor") != token


def test_a_second_invitation_raises_a_role_and_never_lowers_it(owner, trip, viewer):
    for role in ("editor", "viewer"):
        assert (
            ok(viewer.api("POST", f"invitations/{invitation(owner, trip, role)}/", {"name": "Cleo"}))["role"]
            == "editor"
        )
    assert ok(owner.api("POST", f"invitations/{invitation(owner, trip, 'viewer')}/", {"name": "A"}))["role"] == "owner"
    assert people(owner, trip) == [("Ada", "owner"), ("Cleo", "editor")]


def test_neither_removal_nor_a_lower_role_is_got_round_with_the_old_link(owner, trip, editor):
    ben, old = f"people/{member_id(owner, trip, 'Ben')}/", f"invitations/{invitation(owner, trip, 'editor')}/"
    ok(call(owner, "PATCH", trip, ben, {"role": "viewer"}))
    assert refusal(editor.try_edit(trip, op="remove", stop="art")) == (403, "needs_editor")
    assert editor.api("POST", old, {"name": "Ben"}).status_code == 404
    old = f"invitations/{invitation(owner, trip, 'viewer')}/"
    ok(call(owner, "DELETE", trip, ben))
    assert (roles(editor), Visitor().api("POST", old, {"name": "Ben"}).status_code) == ([], 404)
    assert (
        ok(editor.api("POST", f"invitations/{invitation(owner, trip, 'viewer')}/", {"name": "Ben"}))["role"] == "viewer"
    )


def test_someone_who_leaves_keeps_their_name_in_the_history(owner, trip, editor):
    editor.edit(trip, op="remove", stop="art")
    ok(call(editor, "DELETE", trip, "people/me/"))
    assert (roles(editor), people(owner, trip)) == ([], [("Ada", "owner")])
    assert ok(call(owner, "GET", trip, "history/"))["versions"][0]["by"] == "Ben"
    assert refusal(call(owner, "DELETE", trip, "people/me/")) == (409, "owner_stays")


def test_a_joined_trip_follows_into_an_account_once_with_the_better_role(owner, trip, editor, viewer):
    editor.edit(trip, op="remove", stop="art")
    ok(viewer.sign("signup", "cleo@example.org"))
    ok(editor.sign("login", "cleo@example.org"))
    assert roles(viewer) == roles(editor) == ["editor"]
    assert people(owner, trip) == [("Ada", "owner"), ("Cleo", "editor")]
    assert ok(call(viewer, "GET", trip, "history/"))["versions"][0]["yours"]
    ok(owner.sign("login", "cleo@example.org"))
    assert (roles(viewer), people(owner, trip)) == (["owner"], [("Ada", "owner")])


def test_a_full_trip_takes_no_one_more(owner, trip, editor, stranger, monkeypatch):
    monkeypatch.setattr(membership, "MAX_MEMBERS", 1)
    path = f"invitations/{invitation(owner, trip, 'viewer')}/"
    assert refusal(stranger.api("POST", path, {"name": "Cleo"})) == (409, "trip_full")


def test_the_pulse_changes_with_everything_that_a_page_shows(
    owner, trip, editor, viewer, django_assert_max_num_queries
):
    changes = [
        lambda: editor.try_edit(trip, op="remove", stop="art"),
        lambda: call(editor, "PATCH", trip, "", {"title": "Ours"}),
        lambda: call(editor, "POST", trip, "expenses/", expense()),
        lambda: call(editor, "POST", trip, "checklist/", {"group": "pack", "texts": ["Hat"]}),
        lambda: call(editor, "DELETE", trip, "people/me/"),
    ]
    ok(call(editor, "GET", trip, "pulse/"))
    pulse = ok(call(viewer, "GET", trip, "pulse/"))
    assert pulse["here"] == ["Ben"]
    for change in changes:
        ok(change())
        with django_assert_max_num_queries(4):
            before, pulse = pulse, ok(call(viewer, "GET", trip, "pulse/"))
        assert pulse["revision"] + pulse["touches"] > before["revision"] + before["touches"]
    now = viewer.reread(trip)
    assert (now["revision"], now["touches"]) == (pulse["revision"], pulse["touches"])


def test_an_unchanged_pulse_is_repeated_only_to_who_may_still_have_it(
    owner, trip, editor, stranger, django_assert_num_queries
):
    first = [call(editor, "GET", trip, "pulse/") for _ in range(2)][-1]
    with django_assert_num_queries(1):
        again = call(editor, "GET", trip, "pulse/")
    assert again.content == first.content
    assert again["Content-Security-Policy"] == first["Content-Security-Policy"]
    assert call(stranger, "GET", trip, "pulse/").status_code == 404
    ok(call(owner, "DELETE", trip, f"people/{member_id(owner, trip, 'Ben')}/"))
    assert call(editor, "GET", trip, "pulse/").status_code == 404


def test_changes_made_at_the_same_moment_all_survive(transactional_db):
    town.load_town()
    owner = Visitor()
    trip = owner.planned_trip()
    ben, cleo, dev = (joined(owner, trip, "editor", name) for name in ("Ben", "Cleo", "Dev"))
    changes = [
        lambda: owner.try_edit(trip, op="remove", stop="art"),
        lambda: ben.try_edit(trip, op="move", stop="castle", day=1),
        lambda: call(cleo, "POST", trip, "expenses/", expense("10")),
        lambda: call(dev, "POST", trip, "expenses/", expense("5")),
    ]

    def made(change):
        try:
            return ok(change())
        finally:
            connection.close()

    with ThreadPoolExecutor(len(changes)) as pool:
        list(pool.map(made, changes))
    now = owner.reread(trip)
    assert (stop_ids(now, 0), stop_ids(now, 1)[-1]) == (["cathedral", "lunch", "dinner"], "castle")
    assert ok(call(owner, "GET", trip, "expenses/"))["ledger"]["total"]["amount"] == 1500
