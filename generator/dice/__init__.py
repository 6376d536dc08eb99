"""Dice expressions, their exact distributions, and sources of chance."""
