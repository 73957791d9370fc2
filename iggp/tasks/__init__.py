"""Traces to typed, split, stored tasks; import and export."""
