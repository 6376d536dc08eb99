"""Donnybrook: a press for tabletop rules."""
