"""What the adapters for Aleph, Metagol, ILASP and Popper share."""
