# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""Contains endpoint functions for accessing the API"""
