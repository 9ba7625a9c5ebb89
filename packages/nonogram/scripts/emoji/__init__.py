"""Builds the pictures of the ``emoji`` variant. Run it with ``--help`` for more."""
