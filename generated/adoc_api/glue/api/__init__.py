# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""Contains methods for accessing the API"""
