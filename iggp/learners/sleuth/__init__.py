"""Sleuth, the built-in learner: see docs/sleuth.md."""

from iggp.learners.sleuth.learner import Sleuth

__all__ = ["Sleuth"]
