# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""Contains methods for accessing the API"""
