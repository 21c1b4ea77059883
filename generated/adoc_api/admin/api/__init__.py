# Written by `make generate` from the admin spec in openapi/. Do not edit.
"""Contains methods for accessing the API"""
