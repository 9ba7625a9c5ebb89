"""Lessons in practice."""

import seedcore
from seedpuzzles.referee import Visitor

from .support import FRI, SAT, SUN, THU, Site, refused, solution


def test_lessons_alone_solve_a_practice_puzzle_and_are_the_games_own(database):
    with Site(database, game="futoshiki", level="hard") as site:
        site.at(SUN)
        game, puzzle = (
            seedcore.game("futoshiki"),
            seedcore.from_dict(site.unscored.answer(THU).data),
        )
        moves, removed = [], []
        while not (state := game.start(puzzle, moves)).solved:
            coaching, own = site.unscored.coach(THU, moves, removed), game.coach(state, removed)
            assert coaching.lesson == own.to_dict()
            assert coaching.svg == puzzle.to_svg(coordinates=True)
            assert coaching.frames == [
                state.to_svg(hint=frame, removed=removed, coordinates=True) for frame in own.frames
            ]
            moves += coaching.lesson["moves"]
            removed += coaching.lesson["removes"]
        assert removed
        with refused("already_solved"):
            site.unscored.coach(THU, moves, removed)


def test_before_the_release_a_right_and_a_wrong_guess_get_the_same_refusal(site, client):
    right = solution(site.unscored.fetch(THU).view)[0]
    wrong = right[:-1] + ("1" if right.endswith("0") else "0")
    for day in (FRI, SAT):
        site.at(day, "23:59:59.999")
        answers = [
            client.post(f"/puzzles/{THU}/unscored/coach", json={field: [move]})
            for field in ("entries", "removed")
            for move in (right, wrong, "nonsense")
        ]
        assert {(one.status_code, one.text) for one in answers} == {(403, answers[0].text)}


def test_what_is_ruled_out_is_read_and_judged(site, client):
    site.at(SUN)
    right = site.unscored.answer(THU).solution["moves"][0]
    path = f"/puzzles/{THU}/unscored/coach"
    lesson = client.post(path, json={"removed": [right]}).json()["lesson"]
    assert (lesson["technique"], lesson["moves"]) == ("mistake", [right])
    with refused("malformed_answer", "removed cannot be read: 'nonsense'"):
        site.unscored.coach(THU, removed=["nonsense"])


def test_a_lesson_with_all_its_stages_counts_as_one_request(database):
    visitor = Visitor("laptop", "192.0.2.1")
    with Site(database, guest_requests_per_minute=1) as site:
        site.at(SUN)
        coaching = site.unscored.coach(THU, visitor=visitor)
        assert len(coaching.frames) == len(coaching.lesson["frames"]) > 0
        with refused("rate_limited"):
            site.unscored.coach(THU, visitor=visitor)
