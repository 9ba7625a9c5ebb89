"""Builds what a release is made of, and tries it as its users would."""
