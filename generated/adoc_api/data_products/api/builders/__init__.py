# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""Contains endpoint functions for accessing the API"""
