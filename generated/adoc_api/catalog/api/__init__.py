# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Contains methods for accessing the API"""
