"""Gives each tool a small job with Sudoku, in the environment that runs this file.

python -I tools.py TOOL
"""

import http.client
import re
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, closing
from pathlib import Path

_COMMAND = Path(sys.executable).with_name("seedpuzzles")
_PATIENCE = 600


def _says(line: str, expected: str) -> None:
    words = [str(_COMMAND), *line.split()]
    output = subprocess.check_output(words, encoding="utf-8", timeout=_PATIENCE)
    assert expected in output, output


def cli() -> None:
    """Grades a puzzle."""
    _says("grade sudoku sudoku.9x9.hard.1.A7K3Q", "hard")


def bank() -> None:
    """Builds a bank in worker processes, which needs the checker."""
    Path("plan.toml").write_text('[[puzzles]]\ngame = "sudoku"\nlevels = ["easy"]\npool = 3\n')
    _says("bank build plan.toml -o site.db --workers 2", "3 puzzles")


def book() -> None:
    """Prints a short book."""
    Path("book.toml").write_text('title = "A"\n[[sections]]\ngame = "sudoku"\ncount = 2\n')
    _says("book book.toml", "2 puzzles")


def bench() -> None:
    """Writes a data set, and times the engine where solvers can be run."""
    _says("bench dataset sudoku --train 2 -o data", "")
    assert len(Path("data/train.jsonl").read_bytes().splitlines()) == 2
    if sys.platform != "win32":
        _says("bench run sudoku -n 2 --level easy --baseline engine", "easy")


def referee() -> None:
    """Makes its database, and serves its page and a script."""
    words = [str(_COMMAND), "serve", "--game", "sudoku", "--port", "0"]
    with subprocess.Popen(words, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            said = server.stderr.readline() if server.stderr else ""
            port = re.search(r"127\.0\.0\.1:(\d+)", said)
            assert port, said
            script = re.search(r'<script[^>]* src="([^"]+)"', _get(int(port[1]), "/"))
            assert script
            assert "import" in _get(int(port[1]), "/" + script[1].lstrip("./"))
        finally:
            server.terminate()


def _get(port: int, path: str) -> str:
    """A page. The address is announced a moment before the server listens."""
    for _ in range(300):
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=_PATIENCE)) as client:
            try:
                client.request("GET", path)
            except ConnectionRefusedError:
                time.sleep(0.2)
                continue
            response = client.getresponse()
            assert response.status == 200, (path, response.status)
            return response.read().decode()
    raise TimeoutError("the referee does not listen")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        {job.__name__: job for job in (cli, bank, book, bench, referee)}[sys.argv[1]]()
