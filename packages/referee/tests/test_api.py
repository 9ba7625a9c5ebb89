"""The routes: what they give, and what they keep."""

import re

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from seedcore import Unsupported
from seedpuzzles.referee import Referee
from seedpuzzles.referee.api import create_app

from .support import (
    FRI,
    OPERATOR,
    SAT,
    SECRET,
    SUN,
    THU,
    bearer,
    connect,
    solution,
    spoiled,
    stored,
)

BODIES = {
    "check": {"answer": "nonsense"},
    "check_unscored": {"answer": []},
    "hint": {},
    "coach": {},
    "send_link": {"email": "bob@example.org"},
    "sign_in": {"token": "x"},
}


def operations(client):
    for path, methods in client.get("/openapi.json").json()["paths"].items():
        for method, operation in methods.items():
            yield method, path, operation["operationId"]


def problem(response):
    assert set(response.json()) == {"code", "message"}
    return response.status_code, response.json()["code"]


def test_a_day_from_registering_to_leaving(site, client):
    asked = client.post("/links", json={"email": "ada@example.org", "nickname": "Ada"})
    assert asked.status_code == 204
    token = site.mails[0].link.partition("#token=")[2]
    client.headers.update(bearer(client.post("/sessions", json={"token": token}).json()["token"]))
    key = client.get("/puzzles").json()["dailies"][0]["key"]
    moves = solution(client.post(f"/puzzles/{key}/start").json()["view"])
    site.wait(seconds=75)
    for body in ({"answer": "nonsense"}, {"answer": 5}, {}, {"answer": moves, "seconds": 1}):
        assert client.post(f"/puzzles/{key}/check", json=body).status_code == 422
    verdict = client.post(f"/puzzles/{key}/check", json={"answer": moves})
    assert verdict.json() == {
        "right": True,
        "seconds": 75,
        "standing": {"streak": 1, "seconds": 75},
    }
    again = client.post(f"/puzzles/{key}/check", json={"answer": moves})
    assert problem(again) == (409, "already_checked")
    line = {"rank": 1, "nickname": "Ada", "streak": 1, "seconds": 75}
    assert client.get("/leaderboard").json() == [line]
    assert client.get("/me").json()["tries"] == [
        {"key": THU, "state": "right", "started_at": "2027-01-07T12:00:00Z", "seconds": 75}
    ]
    assert client.delete("/me").status_code == 204
    assert problem(client.get("/me")) == (401, "not_signed_in")
    assert client.get("/leaderboard").json() == []


def test_no_route_gives_away_a_solution_a_future_puzzle_or_an_address(site, client):
    site.event("live", opens=(THU, "12:00"), closes=(SUN, "12:00"))
    site.event("coming", opens=(SUN, "12:00"), closes=(SUN, "13:00"))
    bob = site.join("Bob")
    for day in (THU, FRI, SAT):
        site.at(day)
        site.play(bob, seconds=1)
    site.play(bob, "live")
    site.operator.reset_score("Bob", THU, reason="too fast")
    keys, texts = [THU, FRI, SAT, SUN, "live", "coming"], []
    for headers in ({}, bearer(site.session()), bearer(OPERATOR)):
        for method, path, name in operations(client):
            if name in ("sign_out", "delete_account"):
                continue
            for key in keys if "{key}" in path else [None]:
                url = path.format(key=key, nickname="Bob")
                response = client.request(method, url, headers=headers, json=BODIES.get(name))
                texts.append(f"{response.headers}{response.text}")
                assert response.headers["Cache-Control"] == "no-store"
                assert "triangles" not in response.text or key not in (SUN, "coming")
    said = "".join(texts)
    assert '"triangles"' in said
    assert '"too_fast"' in said

    def leaks(text, key):
        data, answer = stored(site.url, key)
        secrets = [data["id"].rpartition(".")[2], '","'.join(answer["rows"])]
        return [secret in text for secret in (*secrets, answer["moves"][-1])]

    for key in (THU, FRI, SAT, "live", "coming"):
        assert leaks(said, key) == [False] * 3
    assert not re.search(rf"@example|{SECRET}|{OPERATOR}|#token=\w|\.(left|right|flat)=\d\"", said)
    site.at(SUN)
    assert leaks(client.get(f"/puzzles/{THU}/answer").text, THU) == [True] * 3


def test_a_wrong_check_says_no_more_than_that(site, client):
    client.headers.update(bearer(site.session()))
    moves = solution(client.post(f"/puzzles/{THU}/start").json()["view"])
    verdict = client.post(f"/puzzles/{THU}/check", json={"answer": spoiled(moves)}).json()
    assert verdict == {"right": False, "seconds": 0, "standing": {"streak": 0, "seconds": 0}}
    for aid in ("hint", "coach"):
        refusal = client.post(f"/puzzles/{THU}/unscored/{aid}", json={})
        assert problem(refusal) == (403, "not_released")


def test_each_credential_opens_only_its_own_routes(site, client):
    session = site.session()
    routes = [(m, p) for m, p, _ in operations(client) if p.startswith("/operator")]
    assert len(routes) == 10
    with TestClient(create_app(site.referee)) as without:
        for method, path in routes:
            url = path.format(key="cup", nickname="Ada")
            for headers in (
                {},
                bearer(session),
                bearer(OPERATOR[:-1]),
                {"Authorization": b"Bearer \xe9"},
            ):
                response = client.request(method, url, headers=headers, json={"reason": "x"})
                assert problem(response) == (401, "not_operator")
            assert problem(without.request(method, url, headers=bearer("None")))[0] == 403
    assert site.operator.log() == []
    for headers in ({}, bearer(OPERATOR)):
        assert problem(client.get("/me", headers=headers)) == (401, "not_signed_in")
        assert problem(client.post(f"/puzzles/{THU}/start", headers=headers))[0] == 401


def test_the_operators_routes(site, client):
    site.play(site.join(), seconds=1)
    client.headers.update(bearer(OPERATOR))
    assert client.get("/operator/flags?flag=too_fast").json()[0]["nickname"] == "Ada"
    for action, status in (
        ("remove", "removed"),
        ("restore", "active"),
        ("reset", "active"),
        ("close", "closed"),
    ):
        assert client.post(f"/operator/players/ada/{action}", json={"reason": "x"}).is_success
        assert client.get("/operator/players/ada").json()["status"] == status
    window = {"opens_at": "2027-01-08T19:00:00+01:00", "closes_at": "2027-01-08T20:00:00Z"}
    made = client.post("/operator/events", json={"key": "cup", "title": "Cup", **window})
    assert (made.status_code, made.json()["opens_at"]) == (201, "2027-01-08T18:00:00Z")
    assert client.get("/events/cup/leaderboard").json() == []
    assert client.post("/operator/events/cup/cancel", json={"reason": "x"}).is_success
    done = ["remove", "restore", "reset_score", "close", "create_event", "cancel_event"]
    assert [entry["action"] for entry in client.get("/operator/log").json()] == done[::-1]


def test_asking_for_a_link_does_not_tell_who_has_an_account(site, client):
    site.join(), site.join("Bob")
    site.operator.close("Bob", reason="x")
    answers = []
    for email in ("ada@example.org", "bob@example.org", "new@example.org"):
        bodies = [{"email": email, "nickname": name} for name in ("Ada", "Free", None, None, None)]
        responses = [client.post("/links", json=body) for body in bodies]
        answers.append([(r.status_code, r.text, r.headers.get("Retry-After")) for r in responses])
    assert answers[0] == answers[1] == answers[2]
    assert [status for status, _, _ in answers[0]] == [409, 204, 204, 204, 429]
    assert answers[0][-1][2] == "1800"
    assert len(site.mails) == 9


def test_a_link_ignores_the_host_header_and_survives_a_mail_scanner(site, client):
    forged = dict.fromkeys(["Host", "X-Forwarded-Host", "Origin"], "evil.example.com")
    client.post("/links", json={"email": "ada@example.org", "nickname": "Ada"}, headers=forged)
    page, _, token = site.mails[0].link.partition("#token=")
    assert page == "https://puzzles.example.org/sign-in"
    for method in ("HEAD", "GET"):
        for path in ("/sign-in", "/sessions"):
            client.request(method, f"{path}?token={token}")
    assert "default-src 'none'" in client.get("/sign-in").headers["Content-Security-Policy"]
    assert client.post("/sessions", json={"token": token}).status_code == 201


@pytest.mark.parametrize("cookies", [True, False])
def test_a_guests_look_follows_the_cookie_or_the_header(site, client, cookies):
    looked = client.post(f"/puzzles/{THU}/unscored")
    assert "HttpOnly" in looked.headers["Set-Cookie"]
    headers = bearer(site.session())
    if not cookies:
        client.cookies.clear()
        headers["Referee-Visitor"] = looked.headers["Referee-Visitor"]
    site.wait(seconds=600)
    assert client.post(f"/puzzles/{THU}/start", headers=headers).json()["scored"]["seconds"] == 600


def test_another_sites_form_cannot_start_a_clock(client):
    response = client.post(f"/puzzles/{THU}/unscored", headers={"Sec-Fetch-Mode": "navigate"})
    assert (problem(response), dict(client.cookies)) == ((403, "forbidden"), {})


def test_a_database_that_fails_is_a_503_that_tells_nothing(backend, new_database, caplog):
    url = new_database()
    with Referee(url) as referee, TestClient(create_app(referee)) as client:
        if backend == "sqlite":
            with connect(url) as connection:
                connection.exec_driver_sql("DROP TABLE referee_standings")
            response = client.get("/leaderboard")
    if backend == "postgresql":
        impatient = url.replace("options=", "options=-clock_timeout%3D50+")
        with Referee(impatient) as referee, connect(url) as connection:
            connection.exec_driver_sql("LOCK referee_standings")
            response = TestClient(create_app(referee)).get("/leaderboard")
    assert response.json()["message"] == "the database cannot be reached; try again"
    assert (response.status_code, "the database failed" in caplog.text) == (503, True)


@pytest.fixture(scope="module")
def referee():
    with Referee(":memory:") as referee:
        yield referee


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b" " * 65_537, (413, "too_large")),
        ([b" " * 40_000] * 2, (413, "too_large")),
        (b" " * 65_536, (422, "invalid")),
        (b"[" * 60_000, (400, "bad_request")),
        (b"\xff\xfe\xff", (400, "bad_request")),
        (b'{"email": "a\\ud800@example.org"}', (422, "bad_address")),
        (b'{"email": "a@example.org", "\\ud800": 1}', (422, "invalid")),
        (b'{"email": NaN}', (422, "invalid")),
        (b"", (422, "invalid")),
    ],
    ids=lambda value: str(value[:2])[:20],
)
def test_bad_bodies(referee, content, expected):
    client = TestClient(create_app(referee), headers={"Content-Type": "application/json"})
    body = iter(content) if isinstance(content, list) else content
    assert problem(client.post("/links", content=body)) == expected


def test_cors_is_for_the_listed_origins_only(referee):
    ours, asks = "https://example.org", "authorization,referee-visitor"
    preflight = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": asks}
    client = TestClient(create_app(referee, cors_origins=[ours]))
    assert client.options("/me", headers=preflight | {"Origin": ours}).status_code == 200
    refusal = client.post("/links", content=b" " * 70_000, headers={"Origin": ours})
    assert refusal.headers["Access-Control-Allow-Origin"] == ours
    for app, origin in ((client.app, "https://example.com"), (create_app(referee), ours)):
        response = TestClient(app).get("/leaderboard", headers={"Origin": origin})
        assert "Access-Control-Allow-Origin" not in response.headers
    for origins in (ours, [f"{ours}/"]):
        with pytest.raises(Unsupported, match="origin"):
            create_app(referee, cors_origins=origins)


def test_a_site_can_mount_it(referee):
    host = FastAPI()
    host.mount("/daily", create_app(referee))
    client = TestClient(host)
    assert len(client.get("/daily/puzzles").json()["practice"]) == 7
    assert client.get("/daily").url.path == "/daily/"
    assert client.get("/daily/page/main.js").status_code == 200
    assert problem(client.get("/daily/nothing")) == (404, "not_found")
