# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""Contains endpoint functions for accessing the API"""
