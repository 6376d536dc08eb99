"""What a screen says: a whole system at a glance."""

from generator.documents.blocks import Block
from generator.documents.panels import panel
from generator.documents.subjects import marks_of, screen_subjects
from generator.documents.templates import Templates
from generator.documents.theme import Theme
from generator.rules.pack import Pack


class Screen:
    def __init__(self, pack: Pack, theme: Theme) -> None:
        self.subjects = screen_subjects(pack)
        self._templates = Templates(theme)
        self._pack, self._marks = pack, marks_of(self.subjects)
        self.head, self.tail = self._part("head"), self._part("tail")

    def foot(self, page: int) -> tuple[Block, ...]:
        return self._part("foot", page)

    def panels(self, room: float) -> list[tuple[Block, ...]]:
        """Each subject, shaped for a column of so many ems."""
        return [panel(self._templates, subject, room) for subject in self.subjects]

    def _part(self, name: str, page: int = 1) -> tuple[Block, ...]:
        parts = self._templates.parts("screen.xml", pack=self._pack, marks=self._marks, page=page)
        return next((part.blocks for part in parts if part.name == name), ())
