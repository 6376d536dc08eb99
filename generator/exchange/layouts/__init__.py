"""Finds the dice tables in plain grids, however a book lays them out."""
