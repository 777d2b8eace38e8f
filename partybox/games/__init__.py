"""The rules: plain functions over frozen values, with no Qt, files, clock or global randomness."""
