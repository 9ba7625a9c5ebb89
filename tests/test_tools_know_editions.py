"""The command, the bank, the bench and the referee, when a game gains a second edition."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from attrs import evolve

from seedcore import Unsupported, registry
from seedcore.making import Making
from seedpuzzles import bank, bench, takuzu
from seedpuzzles.bank import proving
from seedpuzzles.cli import main
from seedpuzzles.referee import Referee, Rules
from seedpuzzles.referee.api import from_environment

SECRET = "a secret of the tests only"
NOON = datetime(2027, 1, 7, 12, tzinfo=UTC)
SECOND = {"6x6": ("easy", "evil"), "8x8": ("easy",)}


class Earlier(type(takuzu.generate.__self__)):
    """Takuzu with its first edition alone."""

    _variant, _levels_in = Making._variant, Making._levels_in

    def __init__(self):
        super().__init__()
        self.editions, self.variants = (1,), self._table[1].variants


class Later(Earlier):
    """Its edition 2 has another default variant, calls expert evil, and scores and hints anew."""

    def __init__(self):
        super().__init__()
        self.editions, self.first = (1, 2), self._table[1].variants
        self.variants = {**self.first, "6x6": (*self.first["6x6"], "evil")}

    def variants_of(self, edition):
        return SECOND if self._named(edition) == 2 else self.first

    def _generate_chunk(self, specs):
        level = specs[0].level.replace("evil", "expert")
        boards = self._engine.generate(specs[0].variant, level, 1, list(map(str, specs)))
        return [self.puzzle_type(b, id=str(spec)) for b, spec in zip(boards, specs, strict=True)]

    def _grade_in(self, edition, puzzle, budget):
        grade = super()._grade_in(1, puzzle, budget)
        if edition == 1:
            return grade
        return evolve(grade, level=grade.level.replace("expert", "evil"), score=grade.score + 1000)

    def _grade_all(self, edition, puzzles, budget):
        return [self._grade_in(edition, puzzle, budget) for puzzle in puzzles]

    def _hint_in(self, edition, state, budget):
        return evolve(super()._hint_in(1, state, budget), technique=f"of edition {edition}")


@pytest.fixture
def upgrade(monkeypatch):
    """Installs the earlier Takuzu, and the later one when it is called."""

    def install(kind=Later):
        load, game = registry._load, kind()
        monkeypatch.setattr(registry, "_load", lambda n: game if n == "takuzu" else load(n))
        proving.fingerprint.cache_clear()

    install(Earlier)
    yield install
    proving.fingerprint.cache_clear()


@pytest.fixture
def run(capsys):
    return lambda words: (main(words.split()), *capsys.readouterr())


@pytest.mark.parametrize(
    ("options", "kind"),
    [
        ("", "8x8.medium.1"),
        ("--edition 1", "8x8.medium.1"),
        ("--edition 2", "6x6.easy.2"),
        ("--edition LATEST", "6x6.easy.2"),
        ("--variant 6x6 --level evil", "6x6.evil.2"),
    ],
)
def test_the_command_generates_in_an_edition(upgrade, run, options, kind):
    upgrade()
    for command in ("generate takuzu", "generate takuzu -n 1", "daily takuzu"):
        assert run(f"{command} {options}")[1].startswith(f"# takuzu.{kind}.")


@pytest.mark.parametrize(
    ("own", "option", "used"),
    [(1, "", 1), (2, "", 2), (1, "--edition latest", 2), (2, "--edition 1", 1)],
)
def test_the_command_grades_and_hints_by_the_id_or_the_option(upgrade, run, own, option, used):
    upgrade()
    arguments = f"takuzu takuzu.6x6.easy.{own}.A7K3Q --format json {option}"
    assert (json.loads(run(f"grade {arguments}")[1])["score"] > 1000) == (used == 2)
    assert json.loads(run(f"hint {arguments}")[1])["technique"] == f"of edition {used}"


@pytest.mark.parametrize("command", ["generate", "grade", "hint", "bench suite"])
@pytest.mark.parametrize(
    ("edition", "message"), [("3", "no edition 3, only 1, 2"), ("new", "or latest; not 'new'")]
)
def test_a_bad_edition_is_refused_before_any_input_is_read(upgrade, run, command, edition, message):
    upgrade()
    status, out, err = run(f"{command} takuzu --edition {edition}")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_games_shows_editions(upgrade, run):
    assert "takuzu: Takuzu (edition 1)\n" in run("games")[1]
    upgrade()
    text = run("games")[1]
    assert "takuzu: Takuzu (editions 1, 2)\n" in text
    assert "  6x6    easy medium hard expert evil (from 2)\n" in text
    listed = map(json.loads, run("games --format json")[1].splitlines())
    assert [game["editions"] for game in listed if game["game"] == "takuzu"] == [[1, 2]]


def plan(**group):
    return {"puzzles": [{"game": "takuzu", "pool": 4, **group}]}


def test_a_new_edition_changes_no_plan_suite_or_data_set(upgrade):
    def results():
        data = bench.create_dataset("takuzu", 5, variant="6x6")
        suite = bench.Suite.seeded("takuzu", 1, variant="6x6")
        return bank.read_plan(plan(variant="6x6")), suite, list(data)

    before = results()
    upgrade()
    assert results() == before


@pytest.mark.parametrize(
    ("group", "kinds"),
    [
        ({"variant": "6x6", "levels": ["easy", "evil"]}, {"6x6.easy.1", "6x6.evil.2"}),
        ({"edition": "latest"}, {"6x6.easy.2", "6x6.evil.2"}),
        ({"edition": 2, "variant": "8x8"}, {"8x8.easy.2"}),
    ],
)
def test_a_bank_records_and_checks_each_entrys_edition(upgrade, tmp_path, group, kinds):
    upgrade()
    bank.build(plan(**group), path := tmp_path / "site.db")
    with bank.Bank.open(path) as opened:
        entries = list(opened.entries())
    assert {".".join(entry.puzzle.id.split(".")[1:4]) for entry in entries} == kinds
    assert all((entry.grade.score > 1000) == (entry.puzzle.edition == 2) for entry in entries)
    assert bank.check(path, everything=True).faults == ()


def test_a_bank_of_edition_1_passes_its_check_after_the_upgrade(upgrade, tmp_path):
    bank.build(plan(variant="6x6"), path := tmp_path / "site.db")
    upgrade()
    assert bank.check(path, everything=True).faults == ()


@pytest.mark.parametrize(
    ("group", "message"),
    [
        ({"edition": 1, "variant": "6x6", "levels": "evil"}, "no level 'evil' in edition 1"),
        ({"edition": 2, "variant": "10x10"}, "edition 2 of takuzu has no medium 10x10"),
        ({"edition": "new"}, "or latest; not 'new'"),
        ({"edition": 2, "variant": "8x8", "fallback": "10x10"}, "fallback: edition 2"),
    ],
)
def test_a_plan_is_held_to_its_edition(upgrade, group, message):
    upgrade()
    with pytest.raises(bank.InvalidPlan, match=message):
        bank.read_plan(plan(**group))


def test_the_bench_records_the_editions_that_it_used(upgrade):
    upgrade()
    mixed = bench.Suite.seeded("takuzu", 1, variant="6x6", levels="easy,evil", unsolvable=2)
    assert [puzzle.edition for puzzle, _ in mixed.cases[:2]] == [1, 2]
    assert mixed.source == "6x6, edition 1 and 2, seed BENCH"
    latest = bench.Suite.seeded("takuzu", 1, edition="latest", unsolvable=0, ambiguous=0)
    assert [level for _, level in latest] == ["easy", "evil"]
    assert latest.source == "6x6, edition 2, seed BENCH"
    metadata = bench.create_dataset("takuzu", 1, variant="6x6", levels="evil")[0]["metadata"]
    assert metadata["id"].startswith("takuzu.6x6.evil.2.")
    assert metadata["difficulty"]["level"] == "evil"
    with pytest.raises(Unsupported, match="edition 1 of takuzu has no evil 6x6"):
        bench.Suite.seeded("takuzu", 1, variant="6x6", levels="evil", edition=1)


def referee(path, days, **rules):
    now = NOON + timedelta(days)
    return Referee(path, Rules(game="takuzu", **rules), secret=SECRET, clock=lambda: now)


def test_a_served_day_keeps_its_puzzle_and_hints_when_the_edition_moves(upgrade, tmp_path):
    path, served, new = tmp_path / "db", "2027-01-07", "2027-01-08"
    upgrade()
    with referee(path, 0) as first:
        view = first.unscored.fetch(served).view
    assert view["board"] == takuzu.daily(served, secret=SECRET).board()
    with referee(path, 4, edition="latest") as later:
        assert later.unscored.fetch(served).view == view
        for day, edition in ((served, 1), (new, 2)):
            assert later.unscored.answer(day).data["id"].split(".")[3] == str(edition)
            move = later.unscored.hint(day).hint["moves"]
            assert later.unscored.hint(day, move).hint["technique"] == f"of edition {edition}"


@pytest.mark.parametrize(
    ("options", "variant"),
    [({}, "6x6"), ({"edition": 1}, "8x8"), ({"game": "sudoku"}, "9x9")],
)
def test_an_event_of_the_dailies_game_has_their_edition(upgrade, options, variant):
    upgrade()
    with referee(":memory:", 0, edition=2) as site:
        event = site.operator.create_event("cup", "Cup", NOON, NOON + timedelta(1), **options)
    assert event.variant == variant


def test_the_referee_takes_its_edition_from_the_environment(upgrade):
    settings = {"REFEREE_DATABASE": ":memory:", "REFEREE_GAME": "takuzu", "REFEREE_EDITION": "2"}
    with pytest.raises(Unsupported, match="no edition 2, only 1"):
        from_environment(settings)
    upgrade()
    with from_environment(settings).state.referee as site:
        assert {daily.variant for daily in site.schedule().dailies} == {"6x6"}
