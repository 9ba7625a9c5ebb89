"""The odds command, for games that can weigh a position from what the player sees."""

from argparse import Namespace
from contextlib import suppress
from typing import Any

import seedcore
from seedcore import IllegalMove, PuzzleError, reading
from seedpuzzles.cli.inputs import open_input
from seedpuzzles.cli.output import Output, UsageError, to_json


def odds(options: Namespace) -> bool:
    """Give each cell's chance of a mine in a view, and the best move."""
    game: Any = seedcore.game(options.game)
    if not hasattr(game, "probabilities"):
        raise UsageError(f"{game.name} has no odds to give")
    limit = seedcore.time_limit(options.seconds)
    source, opened = open_input(options.view)
    with opened as file:
        view = file.read(reading.MAX_RECORD)
    with Output(options, inputs=[options.view]) as output:
        try:
            with limit:
                chances = game.probabilities(view, options.mines, budget=options.budget)
                hint = None
                with suppress(IllegalMove):  # A solved view has odds, and no move.
                    hint = game.advise(view, options.mines, budget=options.budget)
        except PuzzleError as error:
            output.fail(f"{source}: {error}")
            return False
        if output.format == "json":
            output.write(to_json({"probabilities": chances, "hint": hint and hint.to_dict()}))
        else:
            rows = [" ".join(f"{100 * chance:5.1f}" for chance in row) for row in chances]
            advice = f"{', '.join(hint.moves)}: {hint.text}" if hint else "Every safe cell is open."
            output.write("\n".join([*rows, advice]))
    return True
