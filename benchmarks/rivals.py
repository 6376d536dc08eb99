"""Other engines, which only set cells that are handed to them. Each imports no more than it needs.

Run as `python -m benchmarks.rivals ENGINE`, beside a cells.json of `widths`, `wide` and `tables`.
"""

import json
import sys
from pathlib import Path

FONTS = Path(__file__).resolve().parent.parent / "templates" / "fonts"
_TYPST = """
#let data = json("cells.json")
#set page(paper: "us-letter", flipped: data.wide, margin: 0.5in)
#set text(font: "Source Serif 4", size: 8pt)
#for rows in data.tables {
  let widths = data.widths.map(width => width * 1pt)
  table(columns: widths, table.header(..rows.first()), ..rows.slice(1).flatten())
  pagebreak(weak: true)
}
"""


def with_typst() -> None:
    import typst

    Path("cells.typ").write_text(_TYPST, encoding="utf-8")
    typst.compile("cells.typ", "typst.pdf", font_paths=[str(FONTS)], ignore_system_fonts=True, pdf_tags=False)


def with_long_table() -> None:
    from xml.sax.saxutils import escape

    from reportlab.lib.pagesizes import landscape, letter
    from reportlab.lib.styles import ParagraphStyle
    from reportlab.platypus import Flowable, LongTable, PageBreak, Paragraph, SimpleDocTemplate

    _register("SourceSerif4-Regular")
    data = json.loads(Path("cells.json").read_text(encoding="utf-8"))
    style = ParagraphStyle("cell", fontName="SourceSerif4-Regular", fontSize=8, leading=10)
    story: list[Flowable] = []
    for rows in data["tables"]:
        cells = [[Paragraph(escape(cell).replace("\n", "<br/>"), style) for cell in row] for row in rows]
        grid = [("GRID", (0, 0), (-1, -1), 0.5, "black")]
        story += [LongTable(cells, data["widths"], repeatRows=1, style=grid), PageBreak()]
    size = landscape(letter) if data["wide"] else letter
    margins = dict.fromkeys(("leftMargin", "rightMargin", "topMargin", "bottomMargin"), 30)
    SimpleDocTemplate("long-table.pdf", pagesize=size, **margins).build(story)  # type: ignore[arg-type]


def with_bare_canvas() -> None:
    """One page, with a line in each font of the cards."""
    from reportlab.pdfgen.canvas import Canvas

    canvas = Canvas("bare.pdf")
    for line, font in enumerate(sys.argv[2:]):
        _register(font)
        canvas.setFont(font, 10)
        canvas.drawString(72, 720 - 14 * line, "The quick brown fox jumps over the lazy dog")
    canvas.save()


def _register(font: str) -> None:
    from reportlab.pdfbase import pdfmetrics, ttfonts

    pdfmetrics.registerFont(ttfonts.TTFont(font, str(FONTS / f"{font}.ttf")))


if __name__ == "__main__":
    {"typst": with_typst, "long-table": with_long_table, "bare": with_bare_canvas}[sys.argv[1]]()
