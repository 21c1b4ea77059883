"""Pipelines, runs, jobs and spans."""
