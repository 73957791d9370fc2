% The training split has no positive.
