"""Tracking that never slows or breaks a job. docs/architecture.md has its rules.

The job's side: `blocks` hand records to a `Recorder`, which appends them to a `Journal` on disk. In the background,
the `Exporter` reads them back and orders them with a `Plan`, and with `ordering` between journals. A `Sender` makes
each step's requests, and `failures` decides what follows when one fails.
"""
