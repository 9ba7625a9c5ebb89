"""Coverage-guided fuzzing of every reader. ``nox -s fuzz -- --help`` says how to run it."""
