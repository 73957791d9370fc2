"""Training data to hypothesis: a module or package for each learner."""
