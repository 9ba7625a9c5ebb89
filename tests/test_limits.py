"""Input past each documented limit is refused quickly, with its cause, in little memory.

The cases run in child processes, so that a blow-up fails one test and spares the machine.
"""

import json
import os
import re
import subprocess
import sys

import pytest

from tooling.folders import games
from tooling.samples import samples_of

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

GROUP = '[[puzzles]]\\ngame = "sudoku"\\n'

# By topic, each call and what its error must say. A game's own are in its samples.py.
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


@pytest.mark.parametrize("game", games())
def test_a_games_lines_answers_and_boards(game):
    longest = samples_of(game).longest_line
    cause = f"line 1: the line has over {longest:,} characters"
    cases = {
        f"game.parse('z' * {longest})": "^(?!accepted|.*the line has over)",
        f"game.parse('z' * {longest + 1})": cause,
        "game.parse('1 ' * 2_000_000)": cause,
        r"game.parse('\ufdfa' * 1_000_001)": cause,  # Each is 18 characters once normalised.
        "game.check(easy(game), '1 ' * 50_000_000)": "answer has over 2,097,152 characters",
        "game.check(easy(game), '-' * 300_000 + 'z')": "^(?!accepted|the answer has over)",
    }
    expect(game, cases | samples_of(game).limits)
    for case, cause in samples_of(game).heavy.items():
        expect(game, {case: cause})


@pytest.mark.parametrize("topic", SHARED)
def test_shared_limits(topic):
    expect("sudoku", SHARED[topic])


def test_the_child_cannot_outgrow_its_memory():
    with pytest.raises(AssertionError, match="MemoryError"):
        expect("sudoku", {f"bytearray({MEMORY + 2**26})": ""})
