"""Comparisons with peers.

A ``measure/benchmark.py`` has ``comparisons()``, and may have ``figures()`` for tables that are not
ratios. Its docstring becomes the method on a page of the manual that is written for the first time.
"""
