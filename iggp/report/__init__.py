"""Runs to tables, plots and a page; and checks of what a run learned."""
