"""What preflight found. A fault that many pages share is told once, with the pages."""

from dataclasses import dataclass, field
from itertools import groupby

from generator.errors import Finding, Severity, Where
from generator.layout.targets import Kind

_RUNS_SHOWN = 12


@dataclass(frozen=True)
class Fault:
    """Faults that differ only in their `example` are one, and the first example stands for all."""

    code: str
    message: str
    remedy: str
    severity: Severity = "error"
    example: str = field(default="", compare=False)

    @property
    def words(self) -> str:
        return f'{self.message}, as in "{self.example}"' if self.example else self.message


@dataclass
class Report:
    """`faults` gives the pages of each, from 1; a fault of the whole file has none."""

    name: str
    kind: Kind
    pages: int
    faults: dict[Fault, list[int]] = field(default_factory=dict)
    is_table: bool = False

    def add(self, fault: Fault, page: int | None = None) -> None:
        pages = self.faults.setdefault(fault, [])
        if page is not None and page not in pages[-1:]:
            pages.append(page)

    @property
    def findings(self) -> list[Finding]:
        return [
            Finding(fault.severity, fault.code, _on(pages) + fault.words, Where(self.name), fault.remedy)
            for fault, pages in self.faults.items()
        ]


def _on(pages: list[int]) -> str:
    """Such as "pages 1–4, 7: "."""
    if not pages:
        return ""
    runs = [[page for _, page in run] for _, run in groupby(enumerate(pages), lambda at: at[1] - at[0])]
    shown = ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs[:_RUNS_SHOWN])
    more = sum(map(len, runs[_RUNS_SHOWN:]))
    return f"page{'s' * (len(pages) > 1)} {shown}{f' and {more} more' if more else ''}: "
