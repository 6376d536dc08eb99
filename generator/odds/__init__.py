"""Exact and simulated odds, through the resolver."""
