"""Holds each sentence of the coach to the position, with a model that knows only the rules."""

import re
from copy import deepcopy
from functools import cache

import pytest

from seedcore import Attempt
from seedcore.testing.lessons import check_length, follow
from seedpuzzles import hashi
from seedpuzzles.hashi.spans import Span, crossings, numbers_of

ONLY_WAY_OUT = "9x9m2:b1a3a3a32b3a3a3i33b2c2b1c4b33b1g1b4a2a2c1c1a1a2a3a2a"


def cells(text):
    return [(int(r) - 1, int(c) - 1) for r, c in re.findall(r"r(\d+)c(\d+)", text)]


def between(one, other):
    return Span(*sorted([one, other]))


class Board:
    def __init__(self, state, removed):
        self.spans, self.numbers = state.puzzle.spans, numbers_of(state.puzzle.islands)
        self.crossings = list(crossings(self.spans))
        self.drawn = {span: state.bridges.get(span, 0) for span in self.spans}
        self.most = {span: 1 if f"{span.name}=2" in removed else 2 for span in self.spans}
        self.most |= {span: 0 for span, entry in state.bridges.items() if entry == 0}

    def ways(self, island):
        return {span[span.one == island]: span for span in self.spans if island in span}

    def need(self, island):
        return self.numbers[island] - sum(map(self.drawn.get, self.ways(island).values()))

    def is_blocked(self, span):
        return any(self.drawn[pair[pair[0] == span]] for pair in self.crossings if span in pair)

    def rooms(self, island):
        found = {
            other: min(self.most[span] - self.drawn[span], *map(self.need, span))
            for other, span in self.ways(island).items()
            if not self.is_blocked(span)
        }
        return {other: room for other, room in found.items() if room > 0}

    def group(self, island):
        group = [island]
        for member in group:
            group += [
                o for o, span in self.ways(member).items() if self.drawn[span] and o not in group
            ]
        return group

    def exits(self, island):
        group = self.group(island)
        return [(one, other) for one in group for other in self.rooms(one) if other not in group]

    def closed_by(self, island, added):
        """The size of the island's group after more bridges, which must leave it full."""
        after = deepcopy(self)
        for other, count in added.items():
            after.drawn[between(island, other)] += count
        group = after.group(island)
        assert not any(map(after.need, group))
        assert len(group) < len(self.numbers)
        return len(group)

    def changes(self, frame):
        """What a frame adds to each span, and the limits that it sets."""
        at = {span.spots[0]: span for span in self.spans}
        added = {at[r, c]: n - self.drawn[at[r, c]] for r, c, n in frame.places if n}
        added = {span: count for span, count in added.items() if count}
        limits = {at[r, c]: 0 for r, c, n in frame.places if not n}
        return added, limits | {at[r, c]: n - 1 for r, c, n in frame.removes}

    def apply(self, frame):
        added, limits = self.changes(frame)
        self.drawn |= {span: self.drawn[span] + count for span, count in added.items()}
        self.most |= limits


def check_hindrances(board, island, sentences):
    tests = {
        "full": lambda other, span: board.need(other) == 0,
        "block": lambda other, span: board.is_blocked(span),
        "crossed out": lambda other, span: board.most[span] == 0,
        "ruled out": lambda other, span: board.most[span] == 1,
        "lack": lambda other, span: board.need(other) == 1,
    }
    ways, rooms, told = board.ways(island), board.rooms(island), set()
    for sentence in sentences:
        (holds,) = (test for word, test in tests.items() if word in sentence)
        assert all(holds(other, ways[other]) for other in cells(sentence))
        told.update(cells(sentence))
    for other, span in ways.items():
        is_short = rooms.get(other, 0) < min(2 - board.drawn[span], board.need(island))
        assert is_short == (other in told)


def check_counting(board, frame):
    opening, *hindrances = (reason.text for reason in frame.reasons)
    (island,), said = cells(opening), frame.text.removeprefix(" ".join([opening, *hindrances]))
    need, rooms, (added, limits) = board.need(island), board.rooms(island), board.changes(frame)
    more = " more" * (need < board.numbers[island])
    assert re.fullmatch(rf"(The {board.numbers[island]} at )?\w+ needs {need}{more}\.", opening)
    check_hindrances(board, island, hindrances)
    assert not limits
    if frame.phrase.startswith("dead end"):
        assert sum(rooms.values()) == int((re.findall(r"only (\d)", said) or "0")[0]) < need
        return
    sent = {cells(to)[0]: int(n) for n, to in re.findall(r"(\d) to (r\w+)", said)}
    usual = need if "only" in said else 2
    assert (sent or dict.fromkeys(cells(said)[1:], usual)) == rooms
    spare = int("one to spare" in said)
    assert sum(rooms.values()) == need + spare
    assert added == {between(island, o): room - spare for o, room in rooms.items() if room > spare}
    if "Add at least one to" in said:
        assert {between(island, o) for o in cells(said.partition("Add")[2])} == set(added)


def check_frame(board, frame):
    named, (added, limits), text = cells(frame.text), board.changes(frame), frame.text
    size = int((re.findall(r"group of (\d+)", text) or "2")[0])
    if frame.reasons:
        check_counting(board, frame)
    elif frame.phrase.startswith("cut-off"):
        span, total = between(*named), 2 if "double" in text else 1
        assert board.closed_by(named[0], {named[1]: total - board.drawn[span]}) == size
        assert (added, limits) == ({}, {span: total - 1})
    elif frame.phrase == "only way out":
        assert (len(board.group(named[0])), board.exits(named[0])) == (size, [tuple(named)])
        assert (added, limits) == ({between(*named): 1}, {})
    elif frame.phrase == "escape route":
        other, island, *rest, _ = named
        rooms = {one: room for one, room in board.rooms(island).items() if one != other}
        assert (set(rooms), sum(rooms.values())) == (set(rest), board.need(island))
        assert board.closed_by(island, rooms) == size
        assert (added, limits) == ({between(island, other): 1}, {})
    elif frame.phrase == "dead end: cut off":
        assert (len(board.group(named[0])), board.exits(named[0])) == (size, [])
        assert size < len(board.numbers)
    else:
        span, claim = between(*named), re.search(r"there is (a|no) (second )?bridge", text)
        assert board.drawn[span] == bool(claim[2])
        wanted = ({span: 1}, {}) if claim[1] == "a" else ({}, {span: board.drawn[span]})
        assert (added, limits) == wanted


@cache
def lessons(technique):
    puzzles = [hashi.parse(ONLY_WAY_OUT)]
    if technique in hashi.teaches():
        puzzles = [hashi.generate(seed, technique=technique) for seed in range(2)]
    return [one for puzzle in puzzles for one in follow(hashi, hashi.start(puzzle))]


@pytest.mark.parametrize("technique", [*hashi.teaches(), "only way out"])
def test_every_sentence_is_true_of_the_board(technique):
    assert technique in {lesson.technique for _, _, lesson in lessons(technique)}
    for state, removed, lesson in lessons(technique):
        check_length(lesson)
        board, (*trial, last) = Board(state, removed), lesson.frames
        check_frame(board, last)
        if trial:
            assert trial[-1].phrase.startswith("dead end")
            assert cells(trial[0].text) == cells(last.text)
            assert ("is no " in trial[0].text) != ("is no " in last.text)
        for frame in trial:
            check_frame(board, frame)
            board.apply(frame)


def test_at_least_one_draws_a_bridge_that_stays_and_may_become_two():
    state, _, lesson = next(
        (state, removed, lesson)
        for state, removed, lesson in lessons("at least one")
        if not set(lesson.moves) <= set(hashi.solve(state.puzzle).moves)
    )
    assert lesson.technique == "at least one"
    attempt = Attempt(state.puzzle)
    attempt.play(*state.history, *lesson.moves)
    assert attempt.coach().technique != "mistake"
    assert attempt.hint().technique != "mistake"
    assert not hashi.check(state.puzzle, attempt.state).faults


def test_a_ruled_out_double_shows_in_later_pictures():
    attempt = Attempt(hashi.parse("2.2\n...\n2.2"))
    attempt.accept(attempt.coach())
    assert attempt.removed == ["r1c1.right=2"]
    assert attempt.to_svg(hint=attempt.coach()).count("\u22641") == 1
