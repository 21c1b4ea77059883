# Written by `make generate` from the tags spec in openapi/. Do not edit.
"""Contains methods for accessing the API"""
