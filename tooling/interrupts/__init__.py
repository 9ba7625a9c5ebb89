"""Checks that Ctrl-C and ``seconds`` stop every search. ``-s interrupts -- --help`` says how."""
