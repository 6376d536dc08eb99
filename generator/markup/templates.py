"""A theme's templates, rendered and read into blocks."""

import os
import re
from collections.abc import Callable
from functools import lru_cache
from hashlib import sha256
from numbers import Real
from types import CodeType, GeneratorType
from typing import Any, NamedTuple

import jinja2
from jinja2 import nodes
from jinja2.runtime import Context
from markupsafe import Markup

from generator import files, limits
from generator.errors import DonnybrookError, FaultyFileError, Finding, UsageError, Where, clipped
from generator.markup.block_elements import BlockReader
from generator.markup.elements import PLACE, Element, handle, parse
from generator.markup.sandbox import Budget, OverLimitError, Sandbox
from generator.model.blocks import Block
from generator.model.theme import Theme
from generator.rules.text import capitalised, counted, signed

_OPENING_TAG = re.compile(r"<[a-zA-Z][\w-]*(?=[\s/>])")
_FILTERS = {"capitalised": capitalised, "counted": counted, "signed": signed}
_KEPT_TEMPLATES = 200
# The same few handles and numbers come in every rendering.
_markup = lru_cache(2_000)(Markup)


class Part(NamedTuple):
    """One of the named pieces that a template may be divided into, such as a card or a running head."""

    name: str
    attributes: dict[str, str]
    blocks: tuple[Block, ...]


class Templates:
    """A theme's templates, ready to render."""

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self._values: list[object] = []
        self._loader = _ThemeLoader(theme)
        self._sandbox = _LocatingSandbox(self._loader, self._finalize)
        design = theme.design
        self._sandbox.globals |= {
            "settings": design.settings,
            "scale": design.scale,
            "ornaments": tuple(design.ornaments),
        }

    def blocks(self, template: str, /, **context: object) -> tuple[Block, ...]:
        root = self._render(template, context)
        blocks = BlockReader(self.theme).blocks(root)
        root.check()
        return blocks

    def parts(self, template: str, /, **context: object) -> list[Part]:
        """The template's <part> elements, in order."""
        root, reader = self._render(template, context), BlockReader(self.theme)
        parts = [
            Part(part.text("name"), {key: part.text(key) for key in part.attributes}, reader.blocks(part))
            for part in root.only("part")
        ]
        root.check()
        return parts

    def _render(self, name: str, context: dict[str, object]) -> Element:
        sandbox, known = self._sandbox, self._loader.files
        self._values = []
        sandbox.budget, sandbox.functions = Budget(), [value for value in context.values() if callable(value)]
        try:
            template = sandbox.get_template(name)
            markup = template.render(context)
        except DonnybrookError:
            raise
        except Exception as error:  # A template can do anything wrong that Python can.
            raise FaultyFileError([_finding(error, name, [*known.values()])]) from error
        return parse(markup, self._values, known, Where(template.filename or name, 1), self.theme)

    @jinja2.pass_context
    def _finalize(self, context: Context, value: Any) -> Markup:
        """Values go round the markup, not through it: it holds only a handle to each."""
        if isinstance(value, Markup):
            return value
        if isinstance(value, str):
            self._sandbox.budget.spend(1, len(value))
        elif value is None or isinstance(value, jinja2.Undefined):
            return _markup(str(value or ""))
        elif isinstance(value, list | tuple | GeneratorType):
            value = tuple(value)
            self._sandbox.budget.spend(len(value))
        elif isinstance(value, Real):
            return _markup(f"{value:.6g}" if isinstance(value, float) else str(value))
        self._values.append(value)
        return _markup(handle(len(self._values) - 1))


@lru_cache(maxsize=4)
def templates_of(theme: Theme) -> Templates:
    """The templates that all of a theme's documents share. They render one at a time."""
    return Templates(theme)


class _LocatingSandbox(Sandbox):
    """Writes into each tag the file and line where it was typed."""

    def __init__(self, loader: jinja2.BaseLoader, finalize: Callable[..., Any]) -> None:
        super().__init__(loader, finalize)
        self.filters |= _FILTERS

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        tree = super()._parse(source, name, filename)
        place = rf'\g<0> {PLACE}="{_mark(filename or "")}:'
        for literal in tree.find_all(nodes.TemplateData):
            lines = enumerate(literal.data.splitlines(keepends=True), literal.lineno)
            literal.data = "".join(_OPENING_TAG.sub(f'{place}{number}"', line) for number, line in lines)
        return tree


def _mark(file: str) -> str:
    """What stands for a file in its tags, the same in every theme that uses it."""
    return sha256(os.fsencode(file)).hexdigest()[:8]


@lru_cache(_KEPT_TEMPLATES)
def _compiled(source: str, name: str, file: str) -> CodeType:
    """A template's code. Themes share most of their templates, and compiling is slower than rendering."""
    return _LocatingSandbox(jinja2.BaseLoader(), Templates._finalize).compile(source, name, file)


class _ThemeLoader(jinja2.BaseLoader):
    """Finds a theme's templates. `files` are those that it has loaded, by their marks."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self.files: dict[str, str] = {}

    def load(self, environment: jinja2.Environment, name: str, globals: Any = None) -> jinja2.Template:
        source, file, _ = self.get_source(environment, name)
        self.files[_mark(file)] = file
        return jinja2.Template.from_code(environment, _compiled(source, name, file), globals)

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, None]:
        if not template.endswith(".xml") or (path := self._theme.find(template, "documents")) is None:
            raise jinja2.TemplateNotFound(template, f'there is no template called "{clipped(template)}"')
        source = files.read_text(path)
        if len(source) > limits.TEMPLATE_FILE_CHARACTERS:
            message = f"the template is over the limit of {limits.TEMPLATE_FILE_CHARACTERS:,} characters"
            raise UsageError(message, "Move some of it into another file.", Where(files.shown(path)), "limit")
        return source, files.shown(path), None


def _finding(error: Exception, name: str, known_files: list[str]) -> Finding:
    where = Where(known_files[-1] if known_files else name)
    trace = error.__traceback__
    while trace:
        if (file := trace.tb_frame.f_code.co_filename) in known_files:
            where = Where(file, trace.tb_lineno)
        trace = trace.tb_next
    if isinstance(error, jinja2.TemplateSyntaxError):
        where = Where(error.filename or name, error.lineno)
    if isinstance(error, OverLimitError | RecursionError | OverflowError | MemoryError):
        what = error if isinstance(error, OverLimitError) else "nests too deeply, or counts too far"
        remedy = "Look for a loop or a macro that runs away."
        return Finding("error", "limit", f"the template {what}", where, remedy)
    message = clipped(getattr(error, "message", None) or str(error), 200)
    remedy = "Mend the template; docs/templates.md says what it may use."
    return Finding("error", "bad-template", message, where, remedy)
