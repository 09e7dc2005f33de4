from tests.support.company import call, ok


def test_a_new_title_loses_the_marks_that_cannot_be_seen(owner, trip):
    renamed = ok(call(owner, "PATCH", trip, "", {"title": " Spring\u200b \u202ebreak\x1b\n"}))
    assert renamed["title"] == "Spring break"
