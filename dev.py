"""Runs a command in the development environment, after building only what the command needs.

    python dev.py seedpuzzles daily sudoku    the command, with any arguments
    python dev.py test [NAME...]              the tests: all, or those of some games or tools
    python dev.py nox                         the tests and the linters; -l lists the other targets
    python dev.py pins [--upgrade]            rewrites the lists of pinned versions
    python dev.py PROGRAM ...                 any other program, such as python or pytest

It needs only Python 3.11 and Rust.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (A newcomer's Python may be older.)
    sys.exit("dev.py needs Python 3.11 or later")

from tooling import environment, needs
from tooling.folders import ROOT
from tooling.pins import refresh
from tooling.selection import select


def main(command: list[str]) -> int:
    """Runs the command, and gives its exit status."""
    program, *arguments = command or ["--help"]
    if program in ("-h", "--help"):
        print(__doc__)
        return 0 if command else 2
    if program == "pins":
        refresh.main(arguments)
        return 0
    if program == "seedpuzzles":
        environment.provide(needs.of_command(arguments))
    elif program == "test":
        environment.provide(needs.of_tests(select(arguments)))
        noxfile = str(ROOT / "noxfile.py")
        command = ["nox", "-f", noxfile, "-s", "choose-tests", "--", *arguments]
    else:
        environment.provide(needs.everything())
    return environment.run(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
