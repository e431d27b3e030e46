"""Suites of cases, and scoring a model on them."""
