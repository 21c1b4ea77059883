"""The quality report that all three services give, and its formats."""
