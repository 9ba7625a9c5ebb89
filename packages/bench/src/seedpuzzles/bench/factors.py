"""A product as sums of exponents, which stay small however large the product is."""

from collections.abc import Iterable


def exponent(number: int, prime: int) -> int:
    """How many times the prime divides a positive number."""
    times = 0
    while number % prime == 0:
        number, times = number // prime, times + 1
    return times


def exponents(product: int, values: Iterable[int]) -> dict[int, int] | None:
    """The product's exponent for each prime that divides one of the values, which are positive.

    None if those primes cannot make the product.
    """
    primes: set[int] = set()
    for value in set(values):
        divisors = [each for each in range(2, value + 1) if value % each == 0]
        primes.update(each for each in divisors if all(each % less for less in range(2, each)))
    if product < 1:
        return None
    found = {prime: exponent(product, prime) for prime in sorted(primes)}
    for prime, times in found.items():
        product //= prime**times
    return found if product == 1 else None
