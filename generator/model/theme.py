"""Themes: folders of YAML, fonts and templates, each of which may extend another."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from msgspec import Struct
from uharfbuzz import Face

from generator import files, limits
from generator.errors import FaultyFileError, Finding, UsageError, Where, clipped, did_you_mean
from generator.model.font_file import Font, read_face, require_axes, require_features
from generator.model.furniture import Furniture
from generator.model.shapes import Drawing, Group, Shape
from generator.model.styles import BoxStyle, Colour, Design, Family, TableStyle, TextStyle
from generator.rules.convert import converted, read_file
from generator.rules.phrases import Phrases
from generator.rules.spec import PhraseSpec
from generator.rules.text import Text, where_of
from generator.rules.yaml_nodes import Keys, Node, Null, read_yaml

DEFAULT_THEME = "old-west"
SMALLEST_TEXT = 7.0
T = TypeVar("T")

# Where a variable font is set, on those of these axes that it has, unless its family says otherwise.
_USUAL_AXES = {"wght": 400.0}
_BOLD_AXES = {"wght": 700.0}
_ITALIC_AXES = {"ital": 1.0, "slnt": -12.0}
_NEEDED = {"fonts": ("body",), "colours": ("ink", "paper", "rule"), "text": ("body",), "tables": ("default",)}
_COLOUR_KEYS = (
    "colour", "fill", "stroke", "rule", "zebra", "border", "top", "bottom", "upright", "bar", "title_fill",
    "rules",
)  # fmt: skip


class Theme(Struct, frozen=True, eq=False, dict=True):
    """A loaded theme. `folders` are its own, then those that it extends. `say` gives a named phrase."""

    name: str
    folders: tuple[Path, ...]
    design: Design
    say: Phrases
    _faces: dict[str, Face] = {}
    _fonts: dict[tuple[str | float, ...], Font] = {}
    _chosen: dict[tuple[str, bool, bool], Font] = {}

    def family(self, name: str) -> Family:
        return _named(self.design.fonts, name, "font")

    def font(self, family: str, bold: bool = False, italic: bool = False) -> Font:
        """The nearest face that a family has. Each is read once, so a document embeds it once."""
        if (family, bold, italic) not in self._chosen:
            self._chosen[family, bold, italic] = self._nearest(self.family(family), bold, italic)
        return self._chosen[family, bold, italic]

    def _nearest(self, faces: Family, bold: bool, italic: bool) -> Font:
        if faces.axes or faces.features:
            require_axes(self._face(faces.regular), faces.axes, faces.regular)
            require_features(self._face(faces.regular), faces.features, faces.regular)
        name = faces.file(bold, italic)
        face, axes = self._face(name), _USUAL_AXES | faces.axes
        if bold:
            require_axes(face, faces.bold_axes, name)
            axes |= _BOLD_AXES | faces.bold_axes
        if italic:
            axes |= _ITALIC_AXES
        font = Font(face, axes)
        return self._fonts.setdefault((name, *font.axes.values()), font)

    def _face(self, name: str) -> Face:
        if name not in self._faces:
            if (path := self.find(name, "fonts")) is None:
                remedy = "Put the .ttf or .otf file in the theme's folder."
                raise UsageError(f'there is no font file "{clipped(name)}"', remedy, where_of(name))
            self._faces[name] = read_face(path)
        return self._faces[name]

    def colour(self, name: str) -> Colour:
        return _named(self.design.colours, name, "colour")

    def text_style(self, name: str) -> TextStyle:
        return _named(self.design.text, name, "text style")

    def table_style(self, name: str) -> TableStyle:
        return _named(self.design.tables, name or "default", "table style")

    def box_style(self, name: str) -> BoxStyle:
        return _named(self.design.boxes, name, "box style") if name else BoxStyle()

    def ornament(self, name: str) -> Drawing:
        return _named(self.design.ornaments, name, "ornament").drawing()

    @cached_property
    def furniture(self) -> dict[str, tuple[Furniture, ...]]:
        """The drawings of each kind of furniture: the theme's own, or else the bundled ones."""
        bundled = read_file(files.bundled("templates") / "furniture.yaml", Design)
        return bundled.furniture | self.design.furniture

    @cached_property
    def standees(self) -> dict[str, list[tuple[Shape, ...]]]:
        """The shapes of each figure of each kind: the theme's own, or else the bundled ones."""
        bundled = read_file(files.bundled("templates") / "standees.yaml", Design)
        parts = bundled.silhouettes | self.design.silhouettes

        def drawn(names: tuple[str, ...]) -> tuple[Shape, ...]:
            return tuple(spec.shape() for name in names for spec in _named(parts, name, "silhouette"))

        return {
            kind: [(Group(drawn(one.parts), scale=one.scale),) for one in figures]
            for kind, figures in (bundled.standees | self.design.standees).items()
        }

    def find(self, name: str, bundled: str = "") -> Path | None:
        """A file in the nearest theme that has it, or failing those in that folder of templates/."""
        last = [files.bundled("templates") / bundled] if bundled else []
        for folder in (*self.folders, *last):
            path = files.inside(folder, name, where_of(name))
            if files.is_file(path):
                return path
        return None


def theme_names() -> list[str]:
    """The names of the bundled themes."""
    return sorted(path.parent.name for path in _bundled().glob("*/theme.yaml"))


def load_theme(name: str | None = None) -> Theme:
    """A bundled theme by its name, or a publisher's own by its folder."""
    folders = [_folder(name or DEFAULT_THEME, None)]
    layers = [_read(folders[0])]
    while isinstance(parent := layers[-1].get("extends"), Text) and parent:
        if len(folders) > limits.EXTENDS:
            message = f"themes extend one another in a circle, or more than {limits.EXTENDS} deep"
            raise UsageError(message, 'Change "extends".', parent.where, "limit")
        folders.append(_folder(parent, folders[-1]))
        layers.append(_read(folders[-1]))
    merged = Keys()
    for layer in reversed(layers):
        merged = _over(merged, layer)
    design = _design(merged)
    say = Phrases(
        read_file(files.bundled("templates") / "phrases.yaml", dict[str, PhraseSpec]), design.phrases
    )
    if faults := list(dict.fromkeys((*_faults(design, merged.where), *say.faults()))):
        raise FaultyFileError(faults)
    if _bundled() / DEFAULT_THEME not in folders:
        design = _design(_completed(merged))
    return Theme(folders[0].resolve().name, tuple(folders), design, say)


def _design(merged: Keys) -> Design:
    for section in ("text", "tables", "boxes"):
        if isinstance(styles := merged.get(section), Keys):
            styles.update({key: _with_likes(styles, style) for key, style in styles.items()})
    return converted(merged, Design)


def _completed(merged: Keys) -> Keys:
    """A theme that stands alone, with the house's styles for whatever it doesn't name."""
    house = _read(_bundled() / DEFAULT_THEME)
    for section in ("fonts", "colours", "text", "tables", "boxes", "settings"):
        own, borrowed = merged.get(section), house[section]
        if isinstance(own, Keys) and isinstance(borrowed, Keys):
            borrowed.update(own)
        merged[section] = borrowed
    return merged


def _bundled() -> Path:
    return files.bundled("templates") / "themes"


def _folder(name: str, extender: Path | None) -> Path:
    if name.lower() in theme_names():
        return _bundled() / name.lower()
    folder = (extender or Path()) / name
    folder = folder.parent if folder.name == "theme.yaml" else folder
    if files.is_file(folder / "theme.yaml"):
        return folder
    remedy = f"{did_you_mean(name, theme_names())} Or give a folder that holds a theme.yaml."
    raise UsageError(f'there is no theme called "{clipped(name)}"', remedy, where_of(name))


def _read(folder: Path) -> Keys:
    others = sorted(path.name for path in folder.glob("[!.]*.yaml") if path.name != "theme.yaml")
    merged = Keys()
    for name in (*others, "theme.yaml"):
        node = read_yaml(files.inside(folder, name))
        if isinstance(node, Keys):
            merged = _over(merged, node)
        elif not isinstance(node, Null):
            raise UsageError(
                "a theme's file should be a mapping", "Start it with a key such as text:.", node.where
            )
    if "format" not in merged:
        where = Where(files.shown(folder / "theme.yaml"), 1)
        raise UsageError('the theme has no "format"', 'Add "format: 1".', where, "missing-key")
    return merged


def _over(under: Keys, over: Keys) -> Keys:
    """One layer of a theme over another. A font or a colour is replaced whole, so its parts agree."""
    merged = Keys(under).at(over.where)
    for key, node in over.items():
        below = under.get(key)
        if isinstance(below, Keys):
            if isinstance(node, Null):
                continue
            if isinstance(node, Text) and "rgb" in below:
                node = Keys(rgb=node).at(node.where)
            if isinstance(node, Keys):
                node = _over(_only(below, "saver") if "regular" in node or "rgb" in node else below, node)
        merged[key] = node
    return merged


def _only(keys: Keys, name: str) -> Keys:
    return Keys({name: keys[name]} if name in keys else {}).at(keys.where)


def _with_likes(styles: Keys, style: Node, depth: int = 0) -> Node:
    """A style laid over the one that it is `like`."""
    if not isinstance(style, Keys) or not isinstance(like := style.get("like"), Text) or not like:
        return style
    if depth > limits.EXTENDS:
        message = f"styles are like one another in a circle, or more than {limits.EXTENDS} deep"
        raise UsageError(message, 'Change "like".', like.where, "limit")
    base = _with_likes(styles, _named(styles, like, "style"), depth + 1)
    return _over(base, style) if isinstance(base, Keys) else style


def _named(known: Mapping[str, T], name: str, noun: str) -> T:
    if name not in known:
        raise FaultyFileError([_unknown(known, name, noun)])
    return known[name]


def _unknown(known: Mapping[str, object], name: str, noun: str) -> Finding:
    message = f'the theme has no {noun} called "{clipped(name)}"'
    return Finding("error", "unknown-name", message, where_of(name), did_you_mean(name, known))


def _faults(design: Design, where: Where) -> Iterator[Finding]:
    """What a theme lacks, its type that is too small, and its names that lead nowhere."""
    for section, names in _NEEDED.items():
        for name in set(names) - set(getattr(design, section)):
            remedy = f'Add it, or add "extends: {DEFAULT_THEME}".'
            yield Finding("error", "missing-key", f'the theme has no "{name}" under {section}', where, remedy)
    for name, style in design.text.items():
        if style.size and (size := style.size * design.scale) < SMALLEST_TEXT:
            message = f'the text style "{name}" comes to {size:g} pt'
            remedy = f"Keep to {SMALLEST_TEXT:g} pt or more."
            yield Finding("error", "small-text", message, style.where, remedy)
        if style.font and style.font not in design.fonts:
            yield _unknown(design.fonts, style.font, "font")
    rows = [row for table in design.tables.values() for row in table.rows.values()]
    named = (design.colours, "colour", _COLOUR_KEYS), (design.text, "text style", ("text", "title"))
    specs = [spec for ornament in design.ornaments.values() for spec in ornament.shapes]
    specs += [spec for kind in design.furniture.values() for one in kind for spec in one.specs]
    specs += [spec for silhouette in design.silhouettes.values() for spec in silhouette]
    for part in (*design.text.values(), *design.tables.values(), *design.boxes.values(), *rows, *specs):
        for known, noun, keys in named:
            for key in keys:
                if isinstance(name := getattr(part, key, ""), Text) and name and name not in known:
                    yield _unknown(known, name, noun)
