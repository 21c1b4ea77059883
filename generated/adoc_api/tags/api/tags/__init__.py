# Written by `make generate` from the tags spec in openapi/. Do not edit.
"""Contains endpoint functions for accessing the API"""
