"""Set text as PDF operators, written once however often it is drawn."""

from functools import cache, lru_cache

from generator.layout.box import TextBox
from generator.layout.cache import BoundedCache
from generator.layout.text.fonts import WORD, RunStyle
from generator.model.blocks import UNSEEN
from generator.model.font_file import EM, Cluster, Font
from generator.pdf.canvas import Canvas
from generator.pdf.colour import Palette
from generator.pdf.fonts import Subset, utf16
from generator.pdf.shapes import number

_KEPT = 30_000
_ESCAPES = str.maketrans({"\\": "\\\\", "(": "\\(", ")": "\\)", "\r": "\\r"})


class _Codes:
    """Text in one style as it stands within `[(` and `)]TJ`. `word` gives any text without spaces."""

    def __init__(self, style: RunStyle, subset: Subset, ink: str) -> None:
        self._style, self._subset, self.ink = style, subset, ink
        self.select = f"/{subset.name} {style.size:g} Tf"
        self.word, self._cluster = lru_cache(_KEPT)(self._word_codes), cache(self._cluster_codes)

    def _word_codes(self, text: str) -> str:
        codes = ""
        for word in WORD.findall(text):
            codes += "".join(map(self._cluster, self._style.shape(word).clusters))
        return codes

    def _cluster_codes(self, cluster: Cluster) -> str:
        """The codes of a letter or a ligature, with its own text if its glyphs would copy as another."""
        text, glyphs = cluster.text, cluster.glyphs
        codes = "".join([self._glyph_code(*glyph) for glyph in glyphs])
        if len(glyphs) == 1 and self._subset.texts.setdefault(glyphs[0][0], text) == text:
            return codes
        self._subset.parts.update((glyph[0], text) for glyph in glyphs)
        return f")]TJ/Span<</ActualText<feff{utf16(text)}>>>BDC[({codes})]TJ EMC[("

    def _glyph_code(self, glyph: int, advance: int, x: int, y: int) -> str:
        code = glyph.to_bytes(2).decode("latin-1").translate(_ESCAPES)
        if x:
            code = f"){-x}({code}"
        if back := self._style.font.shaper.get_glyph_h_advance(glyph) + x - advance:
            code = f"{code}){back}("
        return f")]TJ {number(y * self._style.size / EM)} Ts[({code})]TJ 0 Ts[(" if y else code


class TextWriter:
    """Writes the text of one document, whose font subsets grow as it does."""

    def __init__(self, palette: Palette) -> None:
        self._palette = palette
        self._subsets: dict[Font, Subset] = {}
        self._styles: dict[RunStyle, _Codes] = {}
        self._written: BoundedCache[TextBox, str] = BoundedCache(_KEPT)

    def write(self, text: TextBox, x: float, y: float) -> str:
        """The text object for a text box at x, y; nothing for an empty one."""
        if not text.runs:
            return ""
        runs, first = self._written.get(text) or self._written.keep(text, self._runs(text)), text.runs[0]
        return f"BT {number(x + first[0])} {number(-y - first[1])} Td {runs} ET"

    def embed_fonts(self, canvas: Canvas) -> None:
        """Put each font in the file. Call this once all the text has been written."""
        for subset in self._subsets.values():
            subset.embed(canvas)

    def _runs(self, box: TextBox) -> str:
        """The operators that show each run, starting from where the first does."""
        written, last_style, inked, last_x, last_y, tracked = "", None, "", 0.0, 0.0, 0.0
        for x, y, text, style, widen in box.runs:
            if written:
                written += f" {number(x - last_x)} {number(last_y - y)} Td "
            if style is not last_style:
                codes = self._styles.get(style) or self._codes(style)
                written += codes.select if codes.ink == inked else codes.ink + codes.select
                if style.tracking != tracked:
                    written += f" {number(style.tracking)} Tc"
                last_style, inked, tracked = style, codes.ink, style.tracking
            words = text.replace("\xa0", " ").split(" ")
            # PDF's own word spacing doesn't act on two-byte codes.
            space = f"{codes.word(' ')}){-widen * EM / style.size:.1f}(" if widen else codes.word(" ")
            shown = f"[({space.join(map(codes.word, words))})]TJ"
            written += shown if codes.ink else f" 3 Tr{shown} 0 Tr"
            last_x, last_y = x, y
        return f"{written} 0 Tc" if tracked else written

    def _codes(self, style: RunStyle) -> _Codes:
        subset = self._subsets.setdefault(style.font, Subset(style.font, f"F{len(self._subsets) + 1}"))
        ink = "" if style.colour == UNSEEN else self._palette.text(style.colour, style.size)
        self._styles[style] = _Codes(style, subset, ink)
        return self._styles[style]
