# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""Contains methods for accessing the API"""
