"""The conformance checks of formats, and of damaged input."""

import io
import json
import pickle
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import seedcore
from seedcore import Puzzle, PuzzleError
from seedcore.extras import need
from seedcore.testing.strategies import damaged, damaged_data
from seedcore.testing.suite import QUICK, Suite, through_json

_SMALL_BUDGET = 20_000


class ReadingChecks(Suite):
    """What is written reads back, and what is damaged raises only our errors."""

    def test_round_trips(self, puzzles: list[Puzzle]) -> None:
        game = self.game
        for puzzle in puzzles:
            data = through_json(puzzle.to_dict())
            assert (data["game"], data["id"]) == (self.name, puzzle.id)
            assert data["format"] == self.format_of(data["board"])
            copies = [
                game.from_dict(data),
                seedcore.replay(data["id"]),
                pickle.loads(pickle.dumps(puzzle)),
                game.parse(json.dumps(data, indent=2)),
            ]
            assert [(copy, copy.id) for copy in copies] == [(puzzle, puzzle.id)] * len(copies)
            bare = game.from_dict({"game": self.name, "board": data["board"]})
            assert (bare, hash(bare), bare.id, bare.level) == (puzzle, hash(puzzle), None, None)
            assert bare.canonical_key() == puzzle.canonical_key()
            assert game.parse(puzzle.to_line()) == game.parse(puzzle.to_text()) == puzzle

            hint = game.hint(puzzle)
            state = game.start(puzzle).play_all(hint.moves)
            assert through_json(hint.to_dict())["moves"] == list(hint.moves)
            assert game.restore(through_json(state.to_dict())) == state
            assert pickle.loads(pickle.dumps(state)) == state
            for picture in (puzzle.to_svg(), state.to_svg(), game.start(puzzle).to_svg(hint=hint)):
                assert ElementTree.fromstring(picture).tag.endswith("svg")

    @pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
    def test_files_read_as_people_save_them(self, puzzle: Puzzle, encoding: str) -> None:
        for form in (puzzle.to_line(), puzzle.to_text(), json.dumps(puzzle.to_dict())):
            text = f"# Caf\xe9 puzzles\n\n{form}\n\n\n{form}\n".replace("\n", "\r\n")
            assert list(self.game.read(io.BytesIO(text.encode(encoding)))) == [puzzle, puzzle]

    @pytest.mark.parametrize("place", [0, 1, 2])
    def test_a_spreadsheets_error_is_no_comment(self, puzzle: Puzzle, place: int) -> None:
        for form in (puzzle.to_line(), json.dumps(puzzle.to_dict())):
            lines = [form, form]
            lines.insert(place, "#REF!")
            found = list(self.game.read(io.StringIO("\n".join(lines)), errors="return"))
            assert "#REF! is a spreadsheet's error" in str(found.pop(place))
            assert found == [puzzle, puzzle]

    def test_a_png_is_drawn(self, puzzle: Puzzle) -> None:
        for module in ("resvg_py", "font_roboto"):
            need(module, "testing", "seedcore")
        png = puzzle.to_png(width=120)
        assert (png[1:4], int.from_bytes(png[16:20])) == (b"PNG", 120)

    def test_damaged_puzzles_raise_only_our_errors(self, puzzle: Puzzle) -> None:
        game = self.game
        texts = st.sampled_from([puzzle.to_line(), puzzle.to_text()]).flatmap(damaged)

        @QUICK
        @given(
            texts | damaged_data(puzzle.to_dict()) | damaged_data(puzzle.board()).map(self._wrap)
        )
        def use(source: object) -> None:
            with suppress(PuzzleError):
                read = game.parse(source)
                assert game.from_dict(through_json(read.to_dict())) == read
                assert read.to_text()
                assert read.to_svg()
                verbs: list[Callable[..., object]] = [game.count, game.solve, game.grade, game.hint]
                for verb in verbs:
                    with suppress(PuzzleError):
                        verb(read, budget=_SMALL_BUDGET)

        use()

    def test_damaged_moves_and_answers_raise_only_our_errors(self, puzzle: Puzzle) -> None:
        game, start, solution = self.game, self.game.start(puzzle), self.game.solve(puzzle)
        saved = start.play_all(solution.moves[:2]).to_dict()

        @QUICK
        @given(
            damaged_data(solution.moves[0]),
            damaged(solution.to_text()) | damaged_data(solution.to_dict()),
            damaged_data(saved["history"]),
        )
        def use(move: Any, answer: object, history: object) -> None:
            with suppress(seedcore.IllegalMove):
                assert len(start.play(move).history) == 1
            with suppress(seedcore.InvalidPuzzle):
                assert through_json(game.check(puzzle, answer).to_dict())
            with suppress(PuzzleError):
                assert game.restore(saved | {"history": history}).puzzle == puzzle

        use()
