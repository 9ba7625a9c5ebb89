"""Readers and writers. A rule that there is no constraint for is refused, and never left out."""
