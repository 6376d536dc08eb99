"""CPU time and peak memory of a whole process."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
# Short runs are repeated until they have had this long in all, and the fastest counts.
_BUDGET_SECONDS = 6
_MOST_RUNS = 9
_BYTES_IN_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:,.0f} MB"


def measure(folder: Path, *arguments: object) -> Cost:
    """Run Python with these arguments in `folder`. Bytecode is cached, as it is once installed."""
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    environment |= {"PYTHONPATH": str(ROOT), "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    costs: list[Cost] = []
    while len(costs) < _MOST_RUNS and sum(cost.seconds for cost in costs) < _BUDGET_SECONDS:
        command = [sys.executable, *map(str, arguments)]
        with (
            (folder / "stdout").open("wb") as stdout,
            subprocess.Popen(command, cwd=folder, env=environment, stdout=stdout) as process,
        ):
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise SystemExit(f"failed: {' '.join(command)}")
        costs.append(Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _BYTES_IN_RSS_UNIT / 1e6))
    return min(costs)
