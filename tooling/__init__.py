"""The generic runners. They know no game: each finds what it needs in the games' folders."""
