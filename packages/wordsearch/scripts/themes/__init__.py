"""Builds Word Search's themes."""
