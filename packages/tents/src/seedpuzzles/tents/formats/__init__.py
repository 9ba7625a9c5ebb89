"""Reading and writing Tents."""
