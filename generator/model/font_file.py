"""A TrueType or OpenType font, read by HarfBuzz: the characters that it has, and the glyphs of a word."""

import struct
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, TypeAlias

import uharfbuzz as hb
from msgspec import Struct

from generator import files
from generator.errors import UsageError, Where, clipped, did_you_mean
from generator.rules.text import where_of

# Glyphs are measured in thousandths of an em, as in a PDF.
EM = 1000
_KEPT_WORDS = 30_000
_OUTLINES = {"glyf", "CFF ", "CFF2"}
_NEEDED = {"cmap", "head", "hhea", "hmtx", "maxp"}

# A glyph's number; how far the pen then moves; and how far along and up from the pen it is drawn.
Glyph: TypeAlias = tuple[int, int, int, int]


class Cluster(Struct, eq=False, gc=False):
    """Some text and the glyphs that show it: a letter, a ligature, or a letter and its accents."""

    text: str
    glyphs: tuple[Glyph, ...]


class ShapedWord(Struct, gc=False):
    """A word in glyphs, with their whole advance and their number."""

    clusters: list[Cluster]
    advance: int
    count: int

    @property
    def glyphs(self) -> list[Glyph]:
        return [glyph for cluster in self.clusters for glyph in cluster.glyphs]


class Font:
    """One face, at no particular size. A variable font is fixed at its `axes`. `cap_height` is in ems."""

    def __init__(self, face: hb.Face, axes: Mapping[str, float]) -> None:
        self.face, self.shaper = face, hb.Font(face)
        self.axes = {
            axis.tag: min(max(axes.get(axis.tag, axis.default_value), axis.min_value), axis.max_value)
            for axis in face.axis_infos
        }
        self.shaper.scale = EM, EM
        self.shaper.set_variations(self.axes)
        # Measured, since the figure that a font declares may be wrong, as Rye's is.
        capital = self.shaper.get_glyph_extents(self.shaper.get_nominal_glyph(ord("H")) or 0)
        self.cap_height: float = capital.y_bearing / EM if capital and capital.y_bearing > 0 else 0.7
        self.shape = lru_cache(_KEPT_WORDS)(self._shape)
        self.has, self.outline = cache(self._has), cache(self._outline)
        # Words share their clusters, which saves memory and lets each be turned into PDF just once.
        self._cluster = lru_cache(_KEPT_WORDS)(Cluster)

    def _has(self, character: str) -> bool:
        glyph = self.shaper.get_nominal_glyph(ord(" " if character == "\xa0" else character))
        return character == "\n" or (bool(glyph) and not is_right_to_left(character))

    def _outline(self, glyph: int) -> str:
        """SVG path data in thousandths of an em, with y running down from the baseline."""
        steps: list[str] = []

        def step(command: str, *given: Any) -> None:
            points = zip(given[:-1:2], given[1::2], strict=True)
            steps.append(command + " ".join(f"{x:g} {-y:g}" for x, y in points))

        pen = hb.DrawFuncs()
        pen.set_move_to_func(partial(step, "M"))
        pen.set_line_to_func(partial(step, "L"))
        pen.set_quadratic_to_func(partial(step, "Q"))
        pen.set_cubic_to_func(partial(step, "C"))
        pen.set_close_path_func(partial(step, "Z"))
        self.shaper.draw_glyph(glyph, pen, None)
        return "".join(steps)

    def changes(self, character: str, feature: str) -> bool:
        """Whether a feature, such as smcp, gives the character another glyph."""
        return self.shape(character, (feature,), "en").glyphs != self.shape(character, (), "en").glyphs

    def _shape(self, word: str, features: tuple[str, ...], language: str) -> ShapedWord:
        """A word's glyphs, kerned and joined. Of two `features` with one tag, the later wins."""
        buffer = hb.Buffer()
        buffer.add_str(word.replace("\xa0", " "))
        buffer.direction, buffer.language = "ltr", str(language)
        buffer.guess_segment_properties()
        hb.shape(self.shaper, buffer, _settings(features))
        clusters: list[Cluster] = []
        glyphs: tuple[Glyph, ...] = ()
        start = advance = 0
        infos = buffer.glyph_infos
        for info, place in zip(infos, buffer.glyph_positions, strict=True):
            # A glyph has the offset where its text starts. That text ends where the next one's starts.
            if (end := info.cluster) != start:
                clusters.append(self._cluster(word[start:end], glyphs))
                start, glyphs = end, ()
            glyphs += ((info.codepoint, step := place.x_advance, place.x_offset, place.y_offset),)
            advance += step
        clusters.append(self._cluster(word[start:], glyphs))
        return ShapedWord(clusters, advance, len(infos))


def read_face(path: Path) -> hb.Face:
    """A font file, or the first font of a collection, if it may be embedded."""
    data, where = files.read_bytes(path), Where(files.shown(path))
    face = hb.Face(data)
    tables = {tag for tag in _OUTLINES | _NEEDED if len(face.reference_table(tag))}
    if not (tables >= _NEEDED and tables & _OUTLINES and face.glyph_count and _is_whole(data)):
        remedy = "Use a whole .ttf or .otf file. A web font (.woff, .woff2) must be converted first."
        raise UsageError("this is not a TrueType or OpenType font, or is cut short", remedy, where)
    rights = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if rights & 0xF == 0x2 or rights & 0x300:
        message = "this font's maker doesn't allow a part of it to be embedded"
        raise UsageError(message, "Use a version that is licensed for embedding in a PDF.", where)
    return face


def require_axes(face: hb.Face, axes: Mapping[str, float], name: str) -> None:
    """Refuse an axis that the font file of this name doesn't have, or a value beyond its ends."""
    known = {axis.tag: axis for axis in face.axis_infos}
    for tag, value in axes.items():
        if tag not in known:
            remedy = did_you_mean(tag, known) if known else "Take it out, or use a variable font."
            raise UsageError(f'"{name}" has no axis "{clipped(tag)}"', remedy, where_of(tag))
        if not (least := known[tag].min_value) <= value <= (most := known[tag].max_value):
            remedy = f"Give from {least:g} to {most:g}."
            raise UsageError(f'"{name}" has no {tag} of {value:g}', remedy, where_of(tag))


def require_features(face: hb.Face, features: tuple[str, ...], name: str) -> None:
    """Refuse to turn on a feature that the font file of this name doesn't have."""
    for feature in features:
        tag, is_on = _setting(feature)
        if is_on and tag not in (known := _feature_tags(face)):
            remedy = f"It has {', '.join(known)}." if known else "Take it out: the font has no features."
            raise UsageError(f'"{name}" has no feature "{tag}"', remedy, where_of(feature))


def is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL")


def _is_whole(data: bytes) -> bool:
    """Whether every table ends within the file. HarfBuzz would draw what is cut off as blanks."""
    start = int.from_bytes(data[12:16]) if data.startswith(b"ttcf") else 0
    count = int.from_bytes(data[start + 4 : start + 6])
    entries = struct.iter_unpack(">8x2L", data[start + 12 : start + 12 + 16 * count])
    return all(offset + length <= len(data) for offset, length in entries)


def _feature_tags(face: hb.Face) -> list[str]:
    tags: set[str] = set()
    for table in "GSUB", "GPOS":
        for script in range(len(face.get_table_script_tags(table))):
            tags.update(face.get_language_feature_tags(table, script))
    return sorted(tags)


@lru_cache
def _settings(features: tuple[str, ...]) -> dict[str, int]:
    return dict(map(_setting, features))


def _setting(feature: str) -> tuple[str, int]:
    """A feature's tag and value: "liga" is 1, "-liga" is 0, and "salt=2" is 2."""
    tag, _, value = feature.removeprefix("-").partition("=")
    return tag, 0 if feature.startswith("-") else int(value or 1)
