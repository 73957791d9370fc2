"""The one exception that reaches users."""

import math
from collections.abc import Mapping


class InputError(Exception):
    """Bad input or usage. The message names the place and the cause; commands exit with 2."""


def require_positive(values: Mapping[str, float | None], most: int = 2**31) -> None:
    for flag, value in values.items():
        if value is not None and not 0 < value < math.inf:
            raise InputError(f"{flag} must be a positive number, not {value}")
        if value is not None and value > most:
            raise InputError(f"{flag} must be at most {most:,}")
