"""What a page needs to know and to say, so that it never acts for the wrong player."""

from urllib.parse import quote

import pytest

from seedcore import Unsupported
from seedpuzzles.referee import Visitor
from seedpuzzles.referee.api import from_environment

from .support import FRI, SAT, SUN, THU, bearer, instant, refused


@pytest.mark.parametrize(
    "request_line",
    [
        "DELETE /me",
        "DELETE /me/session",
        "GET /me",
        f"GET /puzzles/{THU}",
        f"POST /puzzles/{THU}/start",
        f"POST /puzzles/{THU}/unscored",
        f"POST /puzzles/{THU}/check",
    ],
)
def test_a_request_for_one_player_does_nothing_to_another(site, client, request_line):
    token = site.accounts.sign_in(site.link("zoe@example.org"), "Zoë").token
    zoe = site.accounts.player(token)
    if request_line.endswith("check"):
        site.scored.start(zoe, THU)
    before = site.accounts.profile(zoe)

    def ask(shown, headers):
        body = {"answer": ["r1c1.left=0"]} if request_line.endswith("check") else None
        named = headers | {"Referee-Player": quote(shown)}
        return client.request(*request_line.split(), headers=named, json=body)

    wrong = ask("Ada", bearer(token))
    assert (wrong.status_code, wrong.json()["code"]) == (409, "other_player")
    assert ask("Zoë", {}).status_code == 401
    assert site.accounts.profile(site.accounts.player(token)) == before
    assert ask("Zoë", bearer(token)).status_code in (200, 204, 422)


def test_a_preview_has_the_rules_and_tells_of_a_running_clock(site):
    here, there, ada = Visitor("one browser"), Visitor("another"), site.join()
    first = site.scored.preview(THU, here, ada)
    assert (first.started_at, first.rules) == (None, site.unscored.fetch(THU, here).layout.rules)
    site.wait(hours=3)
    looked = instant(THU, "12:00")
    assert site.scored.preview(THU, here).started_at == looked
    assert site.scored.preview(THU, here, ada).started_at == looked
    assert site.scored.preview(THU, there, ada).started_at is None
    assert site.accounts.profile(ada).tries == []
    assert site.scored.start(ada, THU, here).scored.started_at == looked
    assert site.scored.preview(THU, there, ada).started_at == looked


def test_a_profile_names_the_daily_that_the_streak_still_needs(site):
    ada, bob = site.join(), site.join("Bob")
    site.at(FRI)
    site.play(ada)
    site.at(SUN)
    for player in (ada, bob):
        site.play(player)
    assert [site.accounts.profile(player).needed for player in (ada, bob)] == [[SAT], []]
    site.play(ada, SAT)
    assert site.accounts.profile(ada).needed == []


def test_a_player_who_types_their_own_nickname_is_told_what_to_do(site):
    site.join()
    with refused("nickname_taken", "If it is yours, leave it out"):
        site.link("ada@example.org", "Ada")


@pytest.mark.parametrize("path", ["/", "/sign-in", "/page/main.js", "/puzzles", "/leaderboard"])
def test_head_is_get_without_the_body(client, path):
    head, whole = client.head(path), client.get(path)
    assert (head.status_code, head.content, head.headers) == (200, b"", whole.headers)


def test_a_browser_may_keep_the_pages_files_and_nothing_else(client):
    file = client.get("/page/main.js")
    again = client.get("/page/main.js", headers={"If-None-Match": file.headers["ETag"]})
    other = client.get("/page/api.js", headers={"If-None-Match": file.headers["ETag"]})
    assert (file.headers["Cache-Control"], again.status_code, other.status_code) == (
        "no-cache",
        304,
        200,
    )
    assert client.get("/puzzles").headers["Cache-Control"] == "no-store"


def test_the_variables_of_a_kubernetes_service_are_passed_over():
    settings = {"REFEREE_DATABASE": ":memory:"}
    for name in ("REFEREE", "REFEREE_DB"):
        settings |= {
            f"{name}_SERVICE_HOST": "10.0.0.1",
            f"{name}_SERVICE_PORT": "80",
            f"{name}_SERVICE_PORT_HTTP": "80",
            f"{name}_PORT": "tcp://10.0.0.1:80",
            f"{name}_PORT_80_TCP": "tcp://10.0.0.1:80",
            f"{name}_PORT_80_TCP_PROTO": "tcp",
        }
    with from_environment(settings).state.referee as referee:
        assert referee.schedule().dailies
    with pytest.raises(Unsupported, match="REFEREE_SMTP_PORT is no setting"):
        from_environment(settings | {"REFEREE_SMTP_PORT": "25"})
