"""The one exception that reaches users."""


class InputError(Exception):
    """Bad input or usage. The message names the place and the cause; commands exit with 2."""


def require_positive(**counts: int) -> None:
    for name, count in counts.items():
        if count < 1:
            raise InputError(f"--{name.replace('_', '-')} must be at least 1, not {count}")
