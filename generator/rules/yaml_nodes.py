"""YAML as mappings, lists and text, each with its line.

Scalars stay text, since YAML's own guesses turn 010 into 8, 00 into 0 and "no" into false.
"""

import re
from functools import cache, partial
from pathlib import Path
from typing import Any, Self, TypeAlias

import yaml

from generator import files, limits
from generator.errors import NOWHERE, FaultyFileError, Finding, LimitError, Where, clipped
from generator.rules.text import Text

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_QUOTE = 'Put the text in quotes: "like this".'
_NUMBER_SIGN = re.compile(r"[ \t]+#\d")


class Null(Text):
    """An empty value, `~` or `null`: nothing where a value is optional, but letters where text is due."""


class Items(list["Node"]):
    """A YAML list that knows its place."""

    where: Where = NOWHERE


class Keys(dict[str, "Node"]):
    """A YAML mapping that knows its place."""

    where: Where = NOWHERE

    def at(self, where: Where) -> Self:
        self.where = where
        return self


Node: TypeAlias = Text | Items | Keys


def read_yaml(path: Path) -> Node:
    """A YAML file as nodes. Raises FaultyFileError, with all of its faults."""
    return parse_yaml(files.read_text(path), files.shown(path))


def parse_yaml(source: str, file: str) -> Node:
    """YAML as nodes, each of which has its place in the `file` of this name."""
    builder = _NodeBuilder(source, file)
    try:
        return builder.document()
    except yaml.MarkedYAMLError as error:
        raise FaultyFileError([*builder.findings, _syntax_finding(error, source, file)]) from None
    except yaml.reader.ReaderError as error:
        line = source.encode()[: error.position].count(b"\n") + 1
        message = "this line holds a control character"
        raise FaultyFileError(
            [Finding("error", "bad-yaml", message, Where(file, line), "Delete it.")]
        ) from None


class _NodeBuilder:
    """A builder of nodes from PyYAML's events, within the limits on size and nesting."""

    def __init__(self, source: str, file: str) -> None:
        self.source, self.file = source, file
        self.findings: list[Finding] = []
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.nodes = self.aliased = self.deepest = 0
        self._line = cache(partial(Where, file))

    def document(self) -> Node:
        self.next_event = _LOADER(self.source).get_event
        root: Node | None = None
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            if not isinstance(event, yaml.NodeEvent):
                continue
            node = self._node(event, 0)
            if root is None or isinstance(root, Null):
                root = node
            elif not isinstance(node, Null):
                self._fault("a second YAML document starts here", node.where, 'Remove the "---" above.')
        if self.findings:
            raise FaultyFileError(self.findings)
        return Null("", Where(self.file, 1)) if root is None else root

    def _node(self, event: Any, depth: int) -> Node:
        where = self._line(event.start_mark.line + 1)
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event.anchor, where, depth)
        first = self.nodes
        self.nodes += 1
        if self.nodes > limits.YAML_NODES:
            raise LimitError(f"the file holds more than {limits.YAML_NODES:,} values", "Split it.", where)
        self._reach(depth, where)
        if event.tag:
            self._fault(f'YAML reads "{clipped(event.tag)}" as a tag, and we take none', where, _QUOTE)
        node: Node
        if kind is yaml.ScalarEvent:
            node = self._scalar(event, where)
            self.nodes += len(node) // 100 if event.anchor else 0
        elif kind is yaml.SequenceStartEvent:
            node = Items()
            while type(item := self.next_event()) is not yaml.SequenceEndEvent:
                node.append(self._node(item, depth + 1))
        else:
            node = self._mapping(depth, event.flow_style)
        node.where = where
        if event.anchor:
            self.anchors[event.anchor] = (node, self.nodes - first, self.deepest - depth)
        return node

    def _reach(self, depth: int, where: Where) -> None:
        self.deepest = max(depth, self.deepest)
        if depth > limits.NESTING:
            raise LimitError(f"values are nested more than {limits.NESTING} deep", "Flatten them.", where)

    def _scalar(self, event: Any, where: Where) -> Text:
        if event.style:
            return Text(event.value, where)
        if _NUMBER_SIGN.match(self.source, event.end_mark.index):
            self._fault('YAML reads "#" as the start of a comment, and drops the rest', where, _QUOTE)
        return (Null if event.value in ("", "~", "null") else Text)(event.value, where)

    def _mapping(self, depth: int, in_braces: bool) -> Keys:
        keys = Keys()
        merged: list[Node] = []
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            key = self._node(event, depth + 1)
            value = self._node(self.next_event(), depth + 1)
            if not isinstance(key, Text):
                self._fault("YAML reads these brackets as a key", key.where, _QUOTE)
            elif in_braces and value == "" and not self._colon_follows(event):
                cause = "A comma inside braces ends the value" if keys else "Braces start a mapping"
                self._fault(f'"{clipped(key)}" stands alone inside braces', key.where, f"{cause}. {_QUOTE}")
            elif key == "<<":
                merged = value if isinstance(value, Items) else [value]
            elif key in keys:
                self._fault(f'"{clipped(key)}" is given twice', key.where, "Keep one, or rename the other.")
            else:
                keys[key] = value
        for other in merged:
            if isinstance(other, Keys):
                keys.update({name: node for name, node in other.items() if name not in keys})
            else:
                self._fault('"<<" can only merge a mapping', other.where, "Name the anchor of a mapping.")
        return keys

    def _colon_follows(self, event: Any) -> bool:
        end = event.end_mark.index
        return self.source[end : end + 8].lstrip().startswith(":")

    def _alias(self, anchor: str, where: Where, depth: int) -> Node:
        if anchor not in self.anchors:
            self._fault(
                f'YAML reads "*{clipped(anchor)}" as an alias, and nothing has that anchor', where, _QUOTE
            )
            return Text("?", where)
        node, size, height = self.anchors[anchor]
        self._reach(depth + height, where)
        self.nodes += size
        self.aliased += size
        if self.aliased > limits.YAML_ALIASED_NODES:
            message = f"aliases repeat more than {limits.YAML_ALIASED_NODES:,} values"
            raise LimitError(message, "Use fewer aliases, or refer to a table by its name.", where)
        return node

    def _fault(self, message: str, where: Where, remedy: str) -> None:
        self.findings.append(Finding("error", "bad-yaml", message, where, remedy))


def _syntax_finding(error: yaml.MarkedYAMLError, source: str, file: str) -> Finding:
    opened = error.context_mark and re.search("flow|quoted|simple key", error.context or "")
    mark = error.context_mark if opened else error.problem_mark
    number = mark.line + 1 if mark else 1
    above, line = ["", "", *source.split("\n")[:number]][-2:]
    if re.search(r":\xa0", above):
        number, line = number - 1, above
    if line.startswith("```"):
        remedy = "Delete the ``` lines, which belong to the page that this was copied from."
    elif "\t" in line[: len(line) - len(line.lstrip())]:
        remedy = "Indent with spaces, not tabs."
    elif "\xa0" in line:
        remedy = "The line holds a no-break space. Type plain spaces instead."
    elif opened:
        remedy = "Close each bracket and quote, end each key with a colon, and quote text that holds { or [."
    elif re.search(r"(: |- )[*&!%@`{\[\"']|: .*: ", line):
        remedy = f'Text that holds ": ", or starts with a sign such as * or {{, confuses YAML. {_QUOTE}'
    else:
        remedy = "Line it up with its neighbours, and check the line above."
    return Finding(
        "error", "bad-yaml", f"this is not valid YAML: {error.problem}", Where(file, number), remedy
    )
