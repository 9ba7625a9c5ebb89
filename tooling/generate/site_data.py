"""What the site needs to know of the games' puzzles without loading an engine."""

import json
from datetime import date, timedelta
from pathlib import Path

import seedcore
from seedcore.game import AnyGame
from tooling.folders import ROOT
from tooling.generate import MARK
from tooling.generate.web import folder_of, web_games

_SUNDAY = date(2026, 1, 4)

_WEEKS = """\
/** For each edition of a game, its dailies' variant and level: one, or one a day from Sunday. */

// prettier-ignore
export const WEEKS: Readonly<Partial<Record<string, readonly (readonly string[])[]>>> = {{
{}}};
"""

_CAMPAIGN = """\
/** The ids of the levels that `campaign()` gives in Python. */

export const CAMPAIGN = [
{}];
"""


def _week(game: AnyGame, edition: int) -> list[str]:
    dailies = (game.daily(_SUNDAY + timedelta(day), edition=edition) for day in range(7))
    kinds = [f"{puzzle.variant}.{puzzle.level}" for puzzle in dailies]
    return kinds if len(set(kinds)) > 1 else kinds[:1]


def files() -> dict[Path, str]:
    """The table of dailies, and the levels of each game that has a campaign."""
    texts, rows = {}, []
    for folder in web_games():
        game = seedcore.game(folder.name)
        weeks = [_week(game, edition) for edition in game.editions]
        rows.append(f'  "{game.name}": {json.dumps(weeks)},\n')
        if campaign := getattr(game, "campaign", None):
            ids = "".join(f'  "{puzzle.id}",\n' for puzzle in campaign())
            texts[folder_of(folder) / "campaign.ts"] = _CAMPAIGN.format(ids)
    texts[ROOT / "web/site/src/weeks.ts"] = _WEEKS.format("".join(rows))
    return {path: f"// {MARK}.\n{text}" for path, text in texts.items()}
