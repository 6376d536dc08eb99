"""Blocks to pages: measuring, breaking, continuing and imposing. Nothing here knows a game."""
