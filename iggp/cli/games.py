"""Commands on games."""
