"""Comparisons with peers.

A ``measure/benchmark.py`` has ``comparisons()``, and may have ``figures()`` for what is not a ratio.
"""
