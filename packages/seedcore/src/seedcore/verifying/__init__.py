"""What the independent checkers behind ``verify`` share. No engine uses it, and it needs numba."""
