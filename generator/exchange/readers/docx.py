"""Word documents. A place is given as a table and a row, since the file has no lines."""

import io
import re
from typing import Any

from docx import Document
from docx.oxml.ns import qn

from generator import limits
from generator.errors import Finding, Where, clipped
from generator.exchange.grid import RAISED, Grid, Line, Outline, Tally, cell, check_count, tidy
from generator.exchange.readers import archive
from generator.rules.text import Text

_TABLE, _ROW, _CELL, _PARAGRAPH, _RUN, _TEXT, _VALUE = map(
    qn, ("w:tbl", "w:tr", "w:tc", "w:p", "w:r", "w:t", "w:val")
)
_CHARACTERS = {qn("w:tab"): " ", qn("w:br"): " ", qn("w:cr"): " ", qn("w:noBreakHyphen"): "-"}
_PICTURE = qn("w:drawing")
# Word keeps a second copy of each text box for older programs, and the old place of text that was moved.
_COPIES = ("{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback", qn("w:moveFrom"))


def read(data: bytes, file: str, name: str, findings: list[Finding]) -> list[Grid]:
    with archive.opened(data, file, "DOCX") as parts:
        cells = sum(part.count(b"</w:tc>") for part in parts.values())
        check_count(cells, limits.CELLS, "cells in the file", Where(file))
        document = Document(io.BytesIO(data))
        styles = {style.style_id: (style.name or "").lower() for style in document.styles}
        body = document.element.body
        for copy in list(body.iter(*_COPIES)):
            copy.getparent().remove(copy)
        outline, tally, grids = Outline(name), Tally(), list[Grid]()
        items: Line = []
        tables = 0
        for element in body.iter(_PARAGRAPH, _TABLE):
            if element.tag != _TABLE and (not len(element) or element.getparent().tag == _CELL):
                continue
            if element.tag != _TABLE and _is_item(element, styles):
                place = f'item {len(items) + 1} under "{clipped(outline.nearest[0], 30)}"'
                items.append(Text(tidy(_words(element)), Where(file, None, place)))
                continue
            grids += outline.numbered(items)
            items = []
            if element.tag == _TABLE:
                place = f"table {(tables := tables + 1)}"
                grids.append(outline.grid(_rows(element, file, place, tally), Where(file, None, place)))
            else:
                _follow(element, styles, outline)
        return grids + outline.numbered(items)


def _is_item(paragraph: Any, styles: dict[str, str]) -> bool:
    """Headings and captions may be numbered too."""
    style = styles.get(_setting(paragraph, "pPr", "pStyle") or "", "")
    is_numbered = _setting(paragraph, "pPr", "numPr") is not None
    is_listed = style == "list number" or (is_numbered and style in ("", "normal", "list paragraph"))
    return is_listed and not _is_bold(paragraph)


def _is_bold(paragraph: Any) -> bool:
    return all(_setting(run, "rPr", "b") in ("", "1", "true") for run in paragraph.iter(_RUN))


def _follow(paragraph: Any, styles: dict[str, str], outline: Outline) -> None:
    text, style = tidy(_words(paragraph)), styles.get(_setting(paragraph, "pPr", "pStyle") or "", "")
    if text and (heading := re.fullmatch(r"heading ([1-9])|title", style)):
        outline.heading(int(heading[1] or 1), text[: limits.CELL_CHARACTERS])
    elif text:
        outline.paragraph(text, stands_out=_is_bold(paragraph) or style == "caption")


def _setting(element: Any, group: str, name: str) -> str | None:
    """A property's value: empty where it is only switched on, and None where it is absent."""
    settings = next(element.iterchildren(qn(f"w:{group}")), None)
    setting = None if settings is None else next(settings.iterchildren(qn(f"w:{name}")), None)
    return None if setting is None else str(setting.get(_VALUE, ""))


def _words(paragraph: Any) -> str:
    words = []
    for run in paragraph.iter(_RUN):
        text = "".join(
            part.text or "" if part.tag == _TEXT else _CHARACTERS.get(part.tag, "") for part in run
        )
        is_raised = text.isdecimal() and _setting(run, "rPr", "vertAlign") == "superscript"
        words.append(text.translate(RAISED) if is_raised else text)
    return "".join(words)


def _own(element: Any, tag: str) -> list[Any]:
    """Its rows or cells, also where a content control wraps them."""
    wrapped = f"{qn('w:sdtContent')}/{tag}"
    return [
        own
        for child in element
        for own in (
            [child] if child.tag == tag else child.findall(wrapped) if child.tag == qn("w:sdt") else []
        )
    ]


def _rows(table: Any, file: str, place: str, tally: Tally) -> list[Line]:
    rows: list[Line] = []
    elements = _own(table, _ROW)
    tally.row(len(elements), 0, Where(file, None, place))
    for number, element in enumerate(elements, 1):
        if _setting(element, "trPr", "del") is not None:
            continue
        where = Where(file, None, f"{place}, row {number}")
        row = [Text("", where)] * _count(_setting(element, "trPr", "gridBefore"), 0)
        for box in _own(element, _CELL):
            words = " ".join(map(_words, box.iter(_PARAGRAPH)))
            has_picture = not words.strip() and next(box.iter(_PICTURE), None) is not None
            text = cell("(picture)" if has_picture else words, where)
            if _setting(box, "tcPr", "vMerge") in ("", "continue") and rows and len(row) < len(rows[-1]):
                text = rows[-1][len(row)]
            row += [text] * _count(_setting(box, "tcPr", "gridSpan"), 1)
            if len(row) > limits.COLUMNS:
                break
        tally.row(number, len(row), where)
        rows.append(row)
    return rows


def _count(value: str | None, otherwise: int) -> int:
    return min(int(value[:9]), limits.COLUMNS + 1) if value and value.isdecimal() else otherwise
