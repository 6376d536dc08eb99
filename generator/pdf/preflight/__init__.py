"""Holds any PDF, ours or not, against a print target."""
