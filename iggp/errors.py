"""The one exception that reaches users."""


class InputError(Exception):
    """Bad input or usage. The message names the place and the cause; commands exit with 2."""
