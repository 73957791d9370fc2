"""Terms, rules, and what a program derives."""
