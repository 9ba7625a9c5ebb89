"""Changes that know text and JSON. libFuzzer's own know bytes, and seldom leave either whole."""

import json
import re
from random import Random
from typing import Any

from tooling.fuzz.oracle import data_of, text_of

_NUMBERS = (-1, 0, 1, 2, 3, 9, 16, 25, 45, 64, 85, 99, 100, 101, 200, 255, 256, 9999, 2**17, 2**64)
_SCRAPS = (
    *"\0\t\r\x0b\x1c\x85\xa0\xb2\xdf\u0130\u0131\u017f\u0301\u0663\u200d\u2028\u212a\u2502\ufb01",
    *"\uff11\ufdfa\ufeff\U0001d7d9\udc80 ,;|\"'#/\\:=.-_*?x0[]{}<>",
    *("\n", "\n\n", "", "//", "```", "#REF!", "nan", "1e999", "1.0", "%2F", "sep=;", "9" * 4400),
)
_VALUES: tuple[Any, ...] = (None, True, False, 0.5, 2.0, float("nan"), float("inf"), [], {}, [[]])
_TOKEN = re.compile(r"\d+|[^\W\d]+|.", re.DOTALL)


def _text(text: str, random: Random) -> str:
    """Drops, repeats, swaps or replaces a line, a word or a character."""
    parts = random.choice([text.splitlines(True), _TOKEN.findall(text), list(text)]) or [""]
    here, there = random.randrange(len(parts)), random.randrange(len(parts))
    match random.randrange(7):
        case 0:
            del parts[here]
        case 1:
            parts[here] *= random.choice([2, 2, 3, 30, 300])
        case 2:
            parts[here], parts[there] = parts[there], parts[here]
        case 3:
            parts[here] = str(random.choice(_NUMBERS))
        case 4:
            parts.insert(here, random.choice(_SCRAPS))
        case 5:
            parts[here] = random.choice([parts[there], random.choice(_SCRAPS)])
        case _:
            return text.replace(parts[here], random.choice([parts[there], random.choice(_SCRAPS)]))
    return "".join(parts)


def _value(value: Any, random: Random) -> Any:
    """Changes one part of JSON data, at any depth."""
    if isinstance(value, dict | list) and value and random.randrange(12):
        keys = list(value if isinstance(value, dict) else range(len(value)))
        here, there = random.choice(keys), random.choice(keys)
        match random.randrange(12):
            case 0:
                del value[here]
            case 1:
                value[here], value[there] = value[there], value[here]
            case 2 if isinstance(value, list):
                value.insert(here, value[there])
            case _:
                value[here] = _value(value[here], random)
        return value
    if isinstance(value, str) and random.randrange(4):
        return _text(value, random)
    if isinstance(value, int) and random.randrange(2):
        return value + random.choice([-1, 1, value])
    return random.choice([*map(random.choice, (_VALUES, _NUMBERS, _SCRAPS)), [value], str(value)])


def mutate(data: bytes, random: Random) -> bytes:
    """The input after one change."""
    value = data_of(data)
    if isinstance(value, dict | list) and random.randrange(8) and data.count(b"[[[[") < 20:
        return json.dumps(_value(value, random)).encode()
    return _text(text_of(data), random).encode(errors="surrogateescape")
