"""All that `check` finds: the verifier's faults, those of the chapters' markup, and those of the theme."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import TYPE_CHECKING

from generator import files
from generator.errors import DonnybrookError, Finding, Where, clipped, has_errors
from generator.rules.pack import Chapter, Pack
from generator.rules.selection import picture_path
from generator.verify.pack import Verdict, verify

if TYPE_CHECKING:
    from generator.model.blocks import Picture
    from generator.model.theme import Theme

# Reading a chapter is slow, and one with none of these has nothing to warn of. A {placeholder} may hold any.
_MARKUP = re.compile(r"[{<]|:::|\[\^|[!$^]\[|\d[\s*_]*\(\d+d\d|:\w+[-_]|\\[a-z]|```")
# A picture whose name is not worked out; or a comment, which may hold one.
_TEMPLATE_PICTURE = re.compile(
    r"""\{#.*?#}|<!--.*?-->|<picture\b[^<>]*\bfile=["'](?P<name>[^"'{&]+)["']""", re.S
)
_LazyTheme = Callable[[], "Theme"]


def check(pack: Pack) -> Verdict:
    verdict = verify(pack)
    # Many packs are checked without their theme, and none needs it read twice.
    theme = cache(partial(_theme, pack))
    findings = [*verdict.findings, *_theme_faults(pack, theme)]
    findings += () if has_errors(findings) else _encounter_faults(pack, theme)
    for faults_of in _art_faults, _markup_faults:
        # A line that has an error already needs no second finding.
        faulty = {finding.where for finding in findings if finding.severity == "error"}
        findings += (fault for fault in faults_of(pack, theme) if fault.where not in faulty)
    return verdict._replace(findings=list(dict.fromkeys(findings)))


def _markup_faults(pack: Pack, theme: _LazyTheme) -> list[Finding]:
    """What a book would warn of."""
    if not any(_may_warn(chapter) for one in pack.bound for chapter in one.chapters):
        return []
    from generator.markup.markdown_blocks import ChapterReader

    faults: list[Finding] = []
    with _noted(faults):
        for one in pack.bound:
            reader = ChapterReader(one, theme())
            for chapter in filter(_may_warn, one.chapters):
                list(reader.read(chapter))
            faults += (*reader.warnings, *_picture_faults(reader.pictures, theme))
    return faults


def _may_warn(chapter: Chapter) -> bool:
    """Whether a chapter is worth reading. That of Word or HTML has no source until it is converted."""
    return bool(chapter.convert or _MARKUP.search(chapter.source))


def _encounter_faults(pack: Pack, theme: _LazyTheme) -> list[Finding]:
    """A template that the pack's theme lacks, and marks that a sheet would leave out."""
    if not pack.encounters:
        return []
    from generator.dice.chance import Seeded
    from generator.documents.encounters.content import EncounterText, template_of
    from generator.resolve.encounters import roll_encounter

    faults: list[Finding] = []
    for name, spec in pack.encounters.items():
        with _noted(faults):
            content = EncounterText(pack, roll_encounter(pack, name, Seeded(1)), theme())
            faults += (*content.warnings, *_picture_faults(content.pictures, theme))
            template_of(theme(), name, spec)
    return faults


def _art_faults(pack: Pack, theme: _LazyTheme) -> list[Finding]:
    """The faults of the cover's art, and of the pictures for cards."""
    if not (pack.cover.art or pack.pictures):
        return []
    from generator.documents.cover.job import cover_art
    from generator.model.blocks import Picture

    faults: list[Finding] = []
    with _noted(faults):
        faults += _picture_faults(filter(None, [cover_art(pack)]), theme)
    for art in pack.pictures.values():
        with _noted(faults):
            faults += _picture_faults([Picture(picture_path(art), where=art.where)], theme)
    return faults


def _picture_faults(pictures: Iterable["Picture"], theme: _LazyTheme) -> list[Finding]:
    """Pictures' faults, each on the line that names it. All of a file is read, to find one cut short."""
    from generator.layout.blocks.picture_file import is_svg, opened_picture

    faults: list[Finding] = []
    for path, where in dict.fromkeys((picture.path, picture.where) for picture in pictures):
        with _noted(faults):
            if is_svg(path):
                from generator.model.svg.read import read_svg

                faults += read_svg(path, where, theme()).findings
            else:
                with opened_picture(path, where) as pixels:
                    pixels.load()
    return faults


def _theme_faults(pack: Pack, theme: _LazyTheme) -> list[Finding]:
    # The bundled themes are sound, and reading one would only slow the check.
    bundled = (path.parent.name for path in files.bundled("templates").glob("themes/*/theme.yaml"))
    if not pack.theme or pack.theme.lower() in bundled:
        return []
    from generator.documents.book.art import backgrounds

    faults: list[Finding] = []
    with _noted(faults):
        _check_fonts(theme(), faults)
        _check_templates(theme, faults)
        faults += _picture_faults(filter(None, backgrounds(theme())), theme)
    return faults


def _check_fonts(theme: "Theme", faults: list[Finding]) -> None:
    for family in theme.design.fonts:
        for bold, italic in ((False, False), (True, False), (False, True), (True, True)):
            with _noted(faults):
                theme.font(family, bold, italic)


def _check_templates(theme: _LazyTheme, faults: list[Finding]) -> None:
    """Check the syntax and pictures of a theme's own templates. The rest only shows in printing."""
    from jinja2 import TemplateSyntaxError
    from jinja2.sandbox import SandboxedEnvironment

    from generator.documents.book.art import theme_picture

    documents = files.bundled("templates") / "documents"
    for name in sorted(path.relative_to(documents).as_posix() for path in documents.rglob("*.xml")):
        with _noted(faults):
            if (path := theme().find(name)) and not path.is_relative_to(files.bundled("templates")):
                source = files.read_text(path)
                for found in _TEMPLATE_PICTURE.finditer(source):
                    where = Where(files.shown(path), source.count("\n", 0, found.start()) + 1)
                    if name := found["name"]:
                        with _noted(faults):
                            faults += _picture_faults([theme_picture(theme(), name, where)], theme)
                try:
                    SandboxedEnvironment().parse(source)
                except (TemplateSyntaxError, RecursionError) as error:
                    where = Where(files.shown(path), getattr(error, "lineno", None))
                    remedy = "Mend the template; docs/templates.md says what it may use."
                    faults.append(Finding("error", "bad-template", clipped(str(error), 200), where, remedy))


def _theme(pack: Pack) -> "Theme":
    from generator.documents.themes import theme_of
    from generator.model.theme import load_theme

    return load_theme(theme_of(pack))


@contextmanager
def _noted(faults: list[Finding]) -> Iterator[None]:
    """Add the findings of any error in the block to `faults`, and go on."""
    try:
        yield
    except DonnybrookError as error:
        faults += error.findings
