from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import BudgetExceeded, time_limit
from seedcore.verifying.switches import Switches

SHOWN, HELPERS, NODES = 6, 2, 7
SWITCH = st.sampled_from([*range(SHOWN), *range(SHOWN + 1, SHOWN + 1 + HELPERS)])
LITERAL = SWITCH | SWITCH.map(lambda n: ~n)
LIMITS = st.lists(
    st.tuples(st.booleans(), st.integers(0, 3), st.lists(LITERAL, min_size=2, max_size=6)),
    max_size=6,
)
GRAPHS = st.lists(
    st.tuples(
        st.lists(st.none() | LITERAL, min_size=NODES, max_size=NODES),
        st.lists(st.sampled_from(list(combinations(range(NODES), 2))), min_size=6, max_size=12),
    ),
    max_size=2,
)


def keeps(setting, limits, graphs):
    def holds(literal):
        return literal is None or (setting[literal] if literal >= 0 else not setting[~literal])

    for nodes, links in graphs:
        present = {at for at, literal in enumerate(nodes) if holds(literal)}
        piece = set(sorted(present)[:1])
        for _ in nodes:
            piece |= {end for link in links if piece & set(link) for end in link} & present
        if piece != present:
            return False
    totals = ((upper, bound, sum(map(holds, literals))) for upper, bound, literals in limits)
    return all(total <= bound if upper else total >= bound for upper, bound, total in totals)


@settings(max_examples=80, deadline=None, derandomize=True)
@given(LIMITS, GRAPHS)
def test_it_counts_what_trying_every_setting_counts(limits, graphs):
    rules = Switches(SHOWN)
    assert [rules.helper(), rules.helper()] == [SHOWN + 1, SHOWN + 2]
    for upper, bound, literals in limits:
        (rules.at_most if upper else rules.at_least)(bound, literals)
    for graph in graphs:
        rules.connected(*graph)
    every = product([False, True], repeat=SHOWN + 1 + HELPERS)
    right = {s[:SHOWN] for s in every if s[SHOWN] and keeps(s, limits, graphs)}
    count, first = rules.count(100, 100_000)
    assert count == len(right)
    assert not right or tuple(first) in right


def pigeons(count, holes):
    rules = Switches(count * holes)
    for pigeon in range(count):
        rules.exactly(1, range(pigeon * holes, (pigeon + 1) * holes))
    for hole in range(holes):
        rules.at_most(1, range(hole, count * holes, holes))
    return rules


def test_it_stays_right_through_restarts_and_forgetting(monkeypatch):
    assert pigeons(8, 7).count(2, 10**5)[0] == 0
    monkeypatch.setattr("seedcore.verifying.switches._MOST_ROOM", 4000)
    assert pigeons(7, 6).count(2, 10**5)[0] == 0
    assert pigeons(5, 5).count(1000, 10**5)[0] == 120


def test_it_counts_the_connected_sets_of_a_square():
    rules = Switches(9)
    links = [(n, n + 1) for n in range(9) if n % 3 < 2] + [(n, n + 3) for n in range(6)]
    rules.connected(range(9), links)
    rules.any_of(range(9))
    assert rules.count(1000, 10**6)[0] == 218


def test_no_switches_have_one_setting():
    assert Switches(0).count(2, 100)[0] == 1


def test_it_stops_for_its_budget_and_for_the_clock():
    with pytest.raises(BudgetExceeded, match="budget of 500"):
        pigeons(14, 13).count(2, 500)
    with pytest.raises(BudgetExceeded, match="second"), time_limit(0.02):
        pigeons(14, 13).count(2, 10**12)


def test_an_unknown_switch_is_refused():
    rules = Switches(2)
    rules.any_of([0, 9])
    with pytest.raises(IndexError, match="no switch 9"):
        rules.count(2, 100)
