"""The verifier: everything that can be wrong with a pack, as findings."""
