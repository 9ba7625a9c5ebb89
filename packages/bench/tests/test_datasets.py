import json
import time
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import seedcore
from seedcore.toolkit import games_with, toolkit_of
from seedpuzzles.bench import create_dataset, create_splits, score_answer, split_of
from seedpuzzles.cli import main

STORED = Path(__file__).with_name("dataset-1.jsonl")
GAMES = games_with("question")
KINDS = [(name, None) for name in GAMES] + [("sudoku", "16x16"), ("sudoku", "4x4")]
GRIDS = [kind for kind in KINDS if toolkit_of(kind[0]).question.find is None]


@cache
def entry_of(name, variant=None):
    return create_dataset(name, 1, variant=variant, steps=False)[0]


def spoiled(answer):
    """With the last 1 changed to what is still a value of the game."""
    before, _, after = f" {answer} ".replace("\n", " \n ").rpartition(" 1 ")
    return f"{before} {0 if ' 0 ' in before else 2} {after}"


def cells(answer):
    return [line.split() for line in answer.splitlines()]


def lines(answer, form):
    return "\n".join(form(number, row) for number, row in enumerate(cells(answer), 1))


WRAPPINGS = {
    "bare": "{}",
    "prose": "I checked all 9 rows, and 2 ideas failed. Here it is:\n\n{}\n\nThat took 3 steps.",
    "touching prose": "The answer is {}. Hope this helps!",
    "fence": "Sure!\n```text\n{}\n```\nEach row now follows the rules.",
    "tags": "<think>Maybe 1 2 3</think>\n<answer>{}</answer>\nBye",
}
LAYOUTS = {
    "json": lambda a: json.dumps({"grid": cells(a)}),
    "indented json": lambda a: json.dumps(cells(a), indent=2),
    "escaped": lambda a: json.dumps({"answer": a}),
    "one line": lambda a: f"Column 3 settles it: \\boxed{{{' '.join(a.split())}}}",
    "labels": lambda a: lines(a, lambda n, row: f"- **Row {n}:** {', '.join(row)}"),
    "list": lambda a: lines(a, lambda n, row: f"{n}. {' '.join(row)}"),
    "table": lambda a: lines(a, lambda n, row: f"| {' | '.join(row)} |\n|---|:-:|"),
    "bands": lambda a: lines(a, lambda n, row: "\t".join(row) + "\r\n" * (n % 3 == 0)),
    "latex": lambda a: (
        "\\begin{array}{|c|c|}\n" + lines(a, lambda n, row: " & ".join(row) + r" \\ \hline")
    ),
}


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_an_answer_scores_by_what_it_says_wherever_it_stands(kind):
    entry = entry_of(*kind)
    right, wrong = entry["answer"], spoiled(entry["answer"])
    for name, wrapping in WRAPPINGS.items():
        scores = [score_answer(wrapping.format(text), entry) for text in (right, wrong)]
        assert scores == [1, 0], name
    assert score_answer(f"{entry['question']}\n\n{right}", entry) == 1
    assert score_answer(entry["question"], entry) == 0
    assert score_answer(right.rpartition("\n")[0], entry) == 0


@pytest.mark.parametrize("kind", GRIDS, ids=str)
def test_a_grid_scores_the_same_in_any_layout(kind):
    entry = entry_of(*kind)
    for name, layout in LAYOUTS.items():
        texts = (
            f"Done:\n{layout(text)}\nOK" for text in (entry["answer"], spoiled(entry["answer"]))
        )
        assert [score_answer(text, entry) for text in texts] == [1, 0], name


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_only_the_last_answer_counts(kind):
    entry = entry_of(*kind)
    right, wrong = entry["answer"], spoiled(entry["answer"])
    for gap in ("\n", "\n\n", "\nNo, wait:\n"):
        assert score_answer(wrong + gap + right, entry) == 1
        assert score_answer(right + gap + wrong, entry) == 0
    assert score_answer(f"<think>\n{right}\n</think>I give up.", entry) == 0


@pytest.mark.parametrize("name", GAMES)
def test_the_games_own_forms_score_too(name):
    entry = entry_of(name)
    solution = seedcore.game(name).solve(entry["metadata"]["puzzle"])
    for answer in (
        f"So:\n```\n{solution.to_text()}\n```",
        f"Play {', '.join(solution.moves)}, and win.",
        solution.rows,
        entry["answer"].encode(),
    ):
        assert score_answer(answer, entry) == 1, answer


@pytest.mark.parametrize(
    "reply",
    [
        "{grid}\n\n{labelled}",
        "{grid}\n\n**Checking the columns:**\n\n{columns}",
        "{grid}\nEach row has 1, 2, 3, 4.",
        "The first row was the key: 4 3 2 1\n{grid}",
        "It fits all the columns:\n{grid}",
    ],
)
def test_digits_in_the_prose_are_no_part_of_the_answer(reply):
    entry = entry_of("sudoku", "4x4")
    columns = [" ".join(column) for column in zip(*cells(entry["answer"]), strict=True)]
    parts = {
        "columns": "\n".join(f"- {column}" for column in columns),
        "labelled": "\n".join(f"Next column: {column}" for column in columns),
    }
    grids = entry["answer"], spoiled(entry["answer"])
    assert [score_answer(reply.format(grid=grid, **parts), entry) for grid in grids] == [1, 0]


def test_a_table_may_number_its_rows_and_columns():
    entry = entry_of("sudoku")
    body = lines(entry["answer"], lambda n, row: f"| {n} | {' | '.join(row)} |")
    assert score_answer(f"| | {' | '.join('123456789')} |\n|-|-|\n{body}", entry) == 1


class Hostile:
    def __getattr__(self, name):
        raise RuntimeError(name)


JUNK = st.one_of(
    st.text(st.characters(exclude_categories=())),
    st.text("0123 .#*\\\n[],|`rc=:"),
    st.binary(),
    st.recursive(st.none() | st.integers() | st.floats(), st.lists, max_leaves=8),
    st.dictionaries(st.text(), st.text()),
    st.builds(Hostile),
)


@given(st.sampled_from(GAMES), JUNK)
def test_junk_scores_0(name, junk):
    assert score_answer(junk, entry_of(name)) == 0


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("piece", ["1", "1 ", "[", " ", "```\n", "r1c1 ", "<answer>", "1\n", "\\"])
def test_long_junk_is_quick(name, piece):
    entry, start = entry_of(name), time.process_time()
    assert score_answer(piece * 20_000, entry) == 0
    assert time.process_time() - start < 2


@pytest.mark.parametrize("entry", [None, {}, {"metadata": {"format": 2}}, {"metadata": 3}])
def test_an_unreadable_entry_scores_0_with_a_warning(entry, caplog):
    assert score_answer("1", entry) == 0
    assert "an unreadable entry" in caplog.text


def test_format_1_still_scores_and_the_same_arguments_give_it_again():
    stored = [json.loads(line) for line in STORED.read_text().splitlines()]
    assert [score_answer(entry["answer"], entry) for entry in stored] == [1, 1]
    again = create_dataset("sudoku", 2, variant="4x4", split="test")
    assert [entry["answer"] for entry in again] == [entry["answer"] for entry in stored]
    assert set(stored[0]["metadata"]) <= set(again[0]["metadata"])


def test_an_entry_has_the_rules_and_steps_that_reach_its_answer():
    data = create_dataset("takuzu", 5, variant="6x6")
    assert [e["metadata"]["difficulty"]["level"] for e in data[2:]] == ["hard", "expert", "easy"]
    entry = json.loads(json.dumps(data[-2]))
    assert "never three equal digits" in entry["question"]
    grid = cells(entry["question"].split("\n\n")[1])
    for step in entry["metadata"]["steps"]:
        for row, col, value in step["places"]:
            grid[row][col] = str(value)
    assert grid == cells(entry["answer"])
    assert data.score_answer(answer=entry["answer"], entry=entry) == 1


def test_splits_share_no_puzzle_even_across_seeds():
    keys = {"train": set(), "validation": set(), "test": set()}
    sizes = {"train": 800, "validation": 100, "test": 100}
    for seed in (1, 2):
        for split, data in create_splits("takuzu", sizes, seed=seed, variant="6x6").items():
            own = {puzzle.canonical_key() for puzzle in data.puzzles}
            assert len(own) == sizes[split]
            keys[split] |= own
    assert len(set.union(*keys.values())) == sum(map(len, keys.values()))


def test_a_mirror_image_is_in_the_same_split():
    sudoku = seedcore.game("sudoku")
    for split, data in create_splits("sudoku", {"validation": 3, "test": 3}, variant="4x4").items():
        mirrored = [sudoku.parse([row[::-1] for row in puzzle.givens]) for puzzle in data.puzzles]
        assert {split_of(puzzle) for puzzle in mirrored} == {split}


def test_an_entry_does_not_depend_on_sizes_or_workers():
    large = create_splits("takuzu", {"train": 9, "test": 9}, variant="6x6", workers=2)["test"]
    assert list(create_dataset("takuzu", 5, split="test", variant="6x6")) == large[:5]


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("freecell", {}, "freecell has no data set"),
        ("sudoku", {"split": "dev"}, "the splits are train, validation, test"),
        ("sudoku", {"size": 1.5}, "the size of train must be"),
    ],
)
def test_bad_arguments_are_named(name, options, message):
    with pytest.raises(seedcore.Unsupported, match=message):
        create_dataset(name, **options)


def test_a_data_set_can_rise_in_effort(tmp_path):
    plain = create_dataset("sudoku", 10, edition=2, steps=False)
    ordered, effort = plain.by_effort(), seedcore.game("sudoku").effort
    assert set(ordered.puzzles) == set(plain.puzzles)
    efforts = [entry["metadata"]["difficulty"]["effort"] for entry in ordered]
    assert efforts == sorted(efforts) == list(map(effort, ordered.puzzles))
    assert "effort" not in plain[0]["metadata"]["difficulty"]
    words = "bench dataset sudoku --train 10 --edition 2 --no-steps --order effort -o"
    assert main([*words.split(), str(tmp_path)]) == 0
    lines = (tmp_path / "train.jsonl").read_text().splitlines()
    assert list(map(json.loads, lines)) == json.loads(json.dumps(list(ordered)))
