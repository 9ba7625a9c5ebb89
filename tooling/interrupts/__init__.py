"""Checks that Ctrl-C stops every search. ``nox -s interrupts -- --help`` says how."""
