"""Datasources, assets, tags and profiles."""
