import io
import string
import zlib

import numpy as np
import pytest

import seedcore
from seedpuzzles import typeslide

BASE = "https://example.org/play?lang=en"
FRAGMENT = "1-4-DOENRSMOCEKENSAO-5-0711010202-67f92ca9"
PUZZLE = typeslide.Puzzle(["DOEN", "RSMO", "CEKE", "NSAO"])
SMALL = typeslide.Puzzle(["TAT", "CCT", "ANA"])


def signed(body):
    return f"#{body}-{zlib.crc32(body.encode()):08x}"


def test_a_link_of_version_1_is_written_and_read():
    assert PUZZLE.to_link(BASE) == f"{BASE}#{FRAGMENT}"
    for link in (f"{BASE}#{FRAGMENT}", f"#{FRAGMENT}", f" {FRAGMENT}\n"):
        read = typeslide.from_link(link)
        assert (read, read.par, read.level, read.variant) == (PUZZLE, 5, "hard", "4x4")
        assert typeslide.parse(link) == PUZZLE


@pytest.mark.parametrize("variant", typeslide.variants)
def test_any_one_character_changed_or_cut_is_refused(variant):
    fragment = typeslide.generate("A7K3Q", variant=variant).to_link()[1:]
    for place, old in enumerate(fragment):
        head, tail = fragment[:place], fragment[place + 1 :]
        others = ["", *set(string.printable + "\xe9\u0663\ud800") - {old}]
        for damaged in (head, *(head + new + tail for new in others)):
            with pytest.raises(seedcore.InvalidPuzzle, match="cut short"):
                typeslide.from_link(f"{BASE}#{damaged}")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("1-3-TCADOGPIG-1-00", "ends in ATC"),
        ("1-3-TCADOGPIG-2-0000", "gives par 2, but par is 1"),
        ("1-3-TCADOGPIG-2-01", "not 2 moves"),
        ("1-3-TCADOGPIG-1-12", "not 1 moves on a 3x3"),
        ("1-4-TCADOGPIG-1-01", "does not hold a size"),
        ("1-3-SASDOGPIG-1-01", "crude"),
        ("2-anything", "format 2 is newer"),
    ],
)
def test_a_right_check_code_does_not_make_a_link_true(body, message):
    with pytest.raises(seedcore.PuzzleError, match=message):
        typeslide.from_link(signed(body))


@pytest.mark.parametrize("base", ["https://example.org/#top", "a b", "a\nb", None])
def test_a_bad_base_is_refused(base):
    with pytest.raises(seedcore.Unsupported, match="base"):
        PUZZLE.to_link(base)


@pytest.mark.parametrize(
    "form",
    [
        "doen rsmo ceke nsao",
        "DOEN,RSMO,CEKE,NSAO  # for Ann",
        "DOEN\nRSMO\nCEKE\nNSAO",
        "sep=,\nD,O,E,N\nR,S,M,O\n,,,\nC,E,K,E\nN,S,A,O",
        "Today's puzzle\n\nD O E N\n\nR S M O\n\nC E K E\n\nN S A O\n",
        '"D";"O";"E";"N";\nR;S;M;O;\nC;E;K;E;\nN;S;A;O;\n;;;;',
        "+----+\n|DOEN|\n|RSMO|\n|CEKE|\n|NSAO|\n+----+",
        '["DOEN", "RSMO", "CEKE", "NSAO"]',
        np.array([list(row) for row in PUZZLE.rows]),
    ],
)
def test_forms_of_a_grid(form):
    assert typeslide.parse(form) == PUZZLE


def test_a_bad_puzzle_costs_only_itself():
    parts = [
        "TAT\nC3T\nANA\n",
        f"{SMALL}\n{SMALL}\n",
        "DOEN\nRSMO\nCEKE\n",
        "DOEN\nRSMO\n",
        f"{PUZZLE}\n",
        "DOEN/RSMO/CEKE",
        f"{BASE}#{FRAGMENT[:-1]}",
        "what is this line",
        SMALL.to_line(),
    ]
    found = list(typeslide.read(io.StringIO("\n".join(parts)), errors="return"))
    assert [item for item in found if not isinstance(item, Exception)] == [
        SMALL,
        SMALL,
        PUZZLE,
        SMALL,
    ]
    errors = [str(item) for item in found if isinstance(item, Exception)]
    assert [int(error.split()[1][:-1]) for error in errors] == [1, 12, 16, 24, 25, 26]
    assert errors[0].startswith("line 1: row 2: 'C3T' holds '3', which is not a letter from A to Z")
