import itertools
import threading

import pytest

from seedcore import InvalidPuzzle, Unsupported, batch


def halves(numbers):
    return [InvalidPuzzle(f"{n} is odd") if n % 2 else n // 2 for n in numbers]


@pytest.mark.parametrize("workers", [1, 2, 7])
def test_results_keep_their_order(workers):
    assert batch.collect(halves, range(0, 60_000, 2), workers, "raise") == list(range(30_000))


@pytest.mark.parametrize("workers", [1, 2])
def test_an_error_is_raised_with_its_index_or_returned_in_place(workers):
    with pytest.raises(InvalidPuzzle, match=r"^item 2: 5 is odd$"):
        batch.collect(halves, [0, 2, 5, 7], workers, "raise")
    assert list(map(str, batch.collect(halves, [2, 5, 4], workers, "return"))) == [
        "1",
        "5 is odd",
        "2",
    ]


@pytest.mark.parametrize("workers", [1, 2])
def test_an_endless_source_is_read_only_a_little_ahead(workers):
    source = itertools.count()
    taken = sum(map(len, itertools.islice(batch.chunks(list, source, workers), 50)))
    assert next(source) - taken <= 16 * workers * 4096


def test_the_last_chunks_of_a_list_are_short_so_that_workers_finish_together():
    left = 100_000
    for chunk in batch.chunks(list, range(left), 2):
        assert len(chunk) <= 1 + max(left // 8, 128)
        left -= len(chunk)
    assert left == 0


def test_a_slow_chunk_does_not_hold_up_the_other_workers():
    passed = threading.Event()

    def work(items):
        if 20 in items:
            passed.set()
        return [passed.wait(10)] if items == [0] else items

    assert batch.collect(work, range(100), 2, "raise")[0] is True


def test_closing_a_batch_stops_its_workers():
    started, stopped = threading.Event(), threading.Event()

    def work(items):
        if items == [0]:
            started.wait(10)
            return items
        started.set()
        try:
            for _ in range(1000):
                batch.checkpoint()
                threading.Event().wait(0.01)
        except Exception:
            stopped.set()
        return items

    stream = batch.chunks(work, range(2), 2)
    assert next(stream) == [0]
    stream.close()
    assert stopped.wait(10)


@pytest.mark.parametrize(("workers", "errors"), [(0, "raise"), (1.5, "raise"), (1, "ignore")])
def test_bad_options(workers, errors):
    with pytest.raises(Unsupported):
        batch.collect(halves, [], workers, errors)
