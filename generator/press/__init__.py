"""One function for each job: load, check, set, draw, prove, write."""
