"""Rules to traces."""
