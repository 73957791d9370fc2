"""Text to checked rules to ASP."""
