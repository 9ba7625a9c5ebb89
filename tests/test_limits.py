"""Input past each documented limit is refused quickly, with its cause, in little memory.

The cases run in child processes, so that a blow-up fails one test and spares the machine.
"""

import json
import os
import re
import subprocess
import sys

import pytest

import seedcore

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's memory limit")

MEMORY = 512 * 2**20
SECONDS = 15
"""Of processor time. The slowest child needs about a fifth of it."""

CHILD = f"""
import io, itertools, json, resource, sys, zlib
import seedcore

def easy(game):
    return game.generate(1, level=next(iter(game.variants.values()))[0])

def board(**fields):
    return game.from_dict(dict(game=sys.argv[1], board=fields))

def plan(text):
    from seedpuzzles import bank
    return bank.read_plan(io.StringIO(text))

def bench():
    from seedpuzzles import bench
    return bench

def zeros(*shape):
    import numpy
    return numpy.broadcast_to(0, shape)

game = seedcore.game(sys.argv[1])
with open("/proc/self/statm") as file:
    mapped = int(file.read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (mapped + {MEMORY},) * 2)
resource.setrlimit(resource.RLIMIT_CPU, ({SECONDS},) * 2)
for case in sys.argv[2:]:
    try:
        eval(case)
    except seedcore.PuzzleError as error:
        print(json.dumps(str(error)), flush=True)
    else:
        print(json.dumps("accepted"), flush=True)
"""

LONGEST_LINE = dict.fromkeys(seedcore.games(), 10_000) | {"nonogram": 1_000_000}
LONGEST_LINE |= dict.fromkeys(("kakuro", "minesweeper", "sudoku", "trigon", "wordsearch"), 100_000)
ROWS = "over 100,000 rows have no blank line"
GROUP = '[[puzzles]]\\ngame = "sudoku"\\n'

# By game, each call and what its error must say. A limit is passed by one, then by far.
OWN = {
    "2048": {
        "game.parse([262144] + [0] * 15)": "0 to 131072",
        "board(tiles=[2] + [0] * 15, goal=2**99)": "0 to 131072",
        "board(tiles=[2] + [0] * 15, seed='a' * 201)": "1 to 200",
        "game.parse([[0] * 4] * 10**6)": "has 4 rows",
        r"game.parse('2 0 0 0\n' * 10**6)": ROWS,
    },
    "freecell": {
        "game.deal(2**31)": "1 to 2147483647",
        "game.parse('deal ' + '9' * 18)": "1 to 2147483647",
        r"game.parse('fc:\n' * 10**7)": "given twice",
    },
    "kakuro": {
        r"game.parse('# #\n' * 65)": "to 64",
        "game.parse('https://puzz.link/p?kakuro/999/999/z')": "to 64",
        r"game.parse('# #\n' * 10**6)": ROWS,
    },
    "killer": {"game.parse('99x99k:a,b,c')": "cannot have 99x99 boxes"},
    "lightsout": {
        "game.parse(['0' * 65] * 65)": "1 to 64",
        "game.parse('9999x9999:0,0')": "to 64",
        "game.generate(1, variant='9999x9999')": "no variant",
        r"game.parse('0 1\n' * 10**6)": ROWS,
    },
    "minesweeper": {
        "game.parse('101x100 mines=1 seed=a')": "1 to 100",
        "game.parse('999999x999999:u0')": "1 to 100",
        "game.parse(bytes([253, 253, 0, 0]))": "at most 100",
        "game.generate(1, variant='classic-999x999-10')": "1 to 100",
        "game.generate(1, variant='no-guess-30x16-189')": "at most 188",
        "game.probabilities(['?' * 3000] * 3000, 1)": "1 to 100",
        r"game.probabilities('??\n' * 10**7, 1)": "view has over 2,097,152 characters",
        "game.probabilities(['?' * 61, '?2' * 30 + '?'] * 30 + ['?' * 61], 800)": "too tangled",
    },
    "nonogram": {
        "board(rows=[[]] * 201, columns=[[]])": "1 to 200",
        "game.parse('9999x9999:1/1')": "1 to 200",
        r"game.parse('999999999 999999999\n1')": "1 to 200",
        r"game.parse('| 1\n' * 10**6)": ROWS,
        "game.parse('<puzzle>' + '<line/>' * 10**6)": "at most 100,000 lines and counts",
        "bench().to_cnf(board(rows=[[1] * 50] * 200, columns=[[1] * 50] * 200))": "5,000,000",
        "game.from_image(b'P5 8001 8000 255 ')": "64,000,000 pixels",
        "game.from_image(b'P5 99999 99999 255 ')": "exceeds limit",
        "game.from_image(b'P2 2 1 9 0 9', 61)": "1 to 60",
    },
    "skyscrapers": {
        "board(**dict.fromkeys(['top', 'bottom', 'left', 'right'], [0] * 10))": "2 to 9",
        "game.parse('https://puzz.link/p?skyscrapers/999/999/z')": "2 to 9",
    },
    "sliding": {
        "game.parse(list(range(36)))": "9, 16 or 25",
        r"game.parse('1 2 3\n' * 10**6)": ROWS,
    },
    "starbattle": {
        "game.parse(['A' * 26] * 26)": "1 to 25",
        "game.parse('https://puzz.link/p?starbattle/999/999/1/0')": "1 to 25",
        "board(regions=[chr(65 + n) * 25 for n in range(25)], stars=7)": "1 to 6",
    },
    "sudoku": {
        "game.parse([[0] * 25] * 25)": "sizes are 4, 6, 8, 9, 12, 16",
        "game.parse(zeros(10**5, 10**5))": "too large",
        "game.parse(b'1' * (32 * 2**20 + 1))": "longer than 33,554,432",
        r"""game.parse(b'[\n' + (b'"' + b'1' * 2**20 + b'",\n') * 33)""": "at most 33,554,432",
        "game.parse('[' * 10**6)": "unreadable JSON",
        "game.parse('<a>' * 101)": "100 deep",
        """game.parse('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>')""": "entities are not read",
        """game.parse(b'<opensudoku>' + b'<game data="1"/>' * 2_000_000)""": "line 1: .*has 1\\b",
        "game.solve_many([], workers=1025)": "1 to 1024",
    },
    "takuzu": {
        "game.parse(['.' * 34] * 34)": "2 to 32",
        "game.parse('9998x9998:a')": "2 to 32",
    },
    "trigon": {
        "game.parse('3:' + '.' * 85 + '1')": "0 to 84",
        "game.parse('3:' + '/' * 90_000 + '1')": "0 to 84",
        "game.parse('999999999:1')": "3 to 6",
    },
    "typeslide": {
        "game.parse(['ABCDEF'] * 6)": "3, 4 or 5 rows",
        "game.from_link('#1-' + 'A' * 10**7)": "not a Typeslide link",
        "game.make('cat ' * 10**7)": "over 2,097,152 characters",
        "game.make(itertools.repeat('cat'))": "3, 4 or 5 rows",
        r"game.parse('CAT\n' * 10**6)": ROWS,
    },
    "wordsearch": {
        "board(rows=['A' * 51] * 51, words=['AA'])": "2 to 50",
        "board(rows=['A' * 2001] * 2, words=['AA'])": "over 2,000 characters",
        "game.make(itertools.repeat('cat'))": "over 300 words",
        "game.make('cat ' * 10**7)": "over 2,097,152 characters",
        "game.make(['cat'], size=10**6)": "2 to 50",
        "game.make(['cat'], title='a' * 101)": "over 100 characters",
        "game.make(['cat'], blocked=itertools.repeat('ox'))": "over 10,000 words",
        "game.generate(1, variant='21x21')": "8 to 20",
    },
}
SHARED = {
    "seeds": {
        "seedcore.to_code('A' * 27)": "1 to 26",
        "seedcore.to_code('A' * 10**7)": "1 to 26",
        "seedcore.to_code(10**10**5)": "whole number from 0",
        "seedcore.replay('sudoku.' + '9' * 10**7)": "not a puzzle id",
        "seedcore.today('a/' * 10**6 + 'a')": "unknown time zone",
    },
    "saves": {
        "seedcore.Attempt.restore('[' + '[],' * 2**24)": "over 33,554,432 characters",
        "seedcore.Attempt.restore('[' * 10**6)": "damaged",
    },
    "plans": {
        f"plan('''{GROUP}pool = 10000001''')": "0 to 10000000",
        f"plan('''[days]\\nfirst = 0001-01-01\\nlast = 9999-01-01\\n{GROUP}''')": "10,000,000",
        f"plan('title = ' + repr('a' * 201) + '''\\n{GROUP}pool = 1''')": "1 to 200",
        "plan('a.' * 40_000 + 'a = 1')": "line 1 has over 1,000 characters",
        r"plan('\n' * 10**7)": "over 100,000 characters",
    },
    "bench": {
        "bench().run(bench().Suite.of([easy(game)]), len, time_limit=10**9)": "under a week",
    },
}


def expect(game, cases):
    command = [sys.executable, "-c", CHILD, game, *cases]
    env = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(command, capture_output=True, text=True, env=env, check=False)
    messages = list(map(json.loads, done.stdout.splitlines()))
    assert done.returncode == 0, f"{list(cases)[len(messages) :][:1]} died: {done.stderr}"
    unclear = {
        case: message[:400]
        for (case, cause), message in zip(cases.items(), messages, strict=True)
        if len(message) > 400 or not re.search(cause, message)
    }
    assert unclear == {}


@pytest.mark.parametrize("game", seedcore.games())
def test_a_games_lines_answers_and_boards(game):
    longest = LONGEST_LINE[game]
    cause = f"line 1: the line has over {longest:,} characters"
    cases = {
        f"game.parse('z' * {longest})": "^(?!accepted|.*the line has over)",
        f"game.parse('z' * {longest + 1})": cause,
        "game.parse('1 ' * 2_000_000)": cause,
        r"game.parse('\ufdfa' * 1_000_001)": cause,  # Each is 18 characters once normalised.
        "game.check(easy(game), '1 ' * 50_000_000)": "answer has over 2,097,152 characters",
        "game.check(easy(game), '-' * 300_000 + 'z')": "^(?!accepted|the answer has over)",
    }
    expect(game, cases | OWN.get(game, {}))


@pytest.mark.parametrize("topic", SHARED)
def test_shared_limits(topic):
    expect("sudoku", SHARED[topic])


def test_a_long_list_of_moves_takes_linear_time():
    expect("lightsout", {"game.check(easy(game), ['r1c1'] * 200_000 + ['z'])": "move 200001: "})


def test_a_picture_at_the_limit_fits_in_memory():
    expect("nonogram", {"game.from_image(b'P4 8000 8000 ' + bytes(8_000_000))": "all one tone"})


def test_a_line_of_many_slashes_takes_linear_time():
    expect("typeslide", {"game.parse('CAT' + '/DOG' * 2000 + ' z z')": "holds no"})


def test_the_child_cannot_outgrow_its_memory():
    with pytest.raises(AssertionError, match="MemoryError"):
        expect("sudoku", {f"bytearray({MEMORY + 2**26})": ""})
