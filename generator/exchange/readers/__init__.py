"""A file for each format that we read. Most give plain grids, and leave their meaning to `layouts`."""
