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
        parts = self._templates.parts("screen.xml", pack=pack, marks=marks_of(self.subjects))
        blocks = {part.name: part.blocks for part in parts}
        self.head, self.foot, self.tail = (blocks.get(name, ()) for name in ("head", "foot", "tail"))

    def panels(self, room: float) -> list[tuple[Block, ...]]:
        """Each subject, shaped for a column of so many ems."""
        return [panel(self._templates, subject, room) for subject in self.subjects]
