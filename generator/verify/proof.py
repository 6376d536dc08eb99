"""What a system reports of a pack.

A system is a module of this folder with `bind(pack)`, which takes what it needs, `prove(pack) -> Proof`, and
`replay(pack, example, chance)`, which gives what came of a worked example, by name.
Each may raise ContentError.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from generator.errors import Finding


class Proof(NamedTuple):
    findings: Sequence[Finding]
    used_tables: Collection[str]
    branches: int
