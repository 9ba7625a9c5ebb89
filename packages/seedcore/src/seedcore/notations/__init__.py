"""How other programs write a puzzle on one line: puzz.link's URLs and Simon Tatham's game ids."""
