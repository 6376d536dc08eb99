"""Other engines, which only set cells that are handed to them. Each imports no more than it needs.

Run as `python -m benchmarks.rivals ENGINE`, beside the files that `inputs.write_cells` writes.
"""

import json
import sys
from pathlib import Path

FONTS = Path(__file__).resolve().parent.parent / "templates" / "fonts"


def with_typst(source: str) -> None:
    import typst

    typst.compile(source, "typst.pdf", font_paths=[str(FONTS)], ignore_system_fonts=True, pdf_tags=False)


def with_long_table() -> None:
    from reportlab.lib.pagesizes import landscape, letter
    from reportlab.lib.styles import ParagraphStyle
    from reportlab.pdfbase.pdfmetrics import registerFontFamily
    from reportlab.platypus import Flowable, LongTable, PageBreak, Paragraph, SimpleDocTemplate

    regular, bold, italic = (_register(f"SourceSerif4-{face}") for face in ("Regular", "Bold", "Italic"))
    registerFontFamily(regular, regular, bold, italic, italic)
    data = json.loads(Path("long-table.json").read_text(encoding="utf-8"))
    style = ParagraphStyle("cell", fontName=regular, fontSize=8, leading=10)
    story: list[Flowable] = []
    for rows in data["tables"]:
        cells = [[Paragraph(cell, style) for cell in row] for row in rows]
        grid = [("GRID", (0, 0), (-1, -1), 0.5, "black")]
        story += [LongTable(cells, data["widths"], repeatRows=1, style=grid), PageBreak()]
    size = landscape(letter) if data["wide"] else letter
    margins = dict.fromkeys(("leftMargin", "rightMargin", "topMargin", "bottomMargin"), 30)
    SimpleDocTemplate("long-table.pdf", pagesize=size, **margins).build(story)  # type: ignore[arg-type]


def with_bare_canvas(*fonts: str) -> None:
    """One page, with a line in each font of the cards."""
    from reportlab.pdfgen.canvas import Canvas

    canvas = Canvas("bare.pdf")
    for line, font in enumerate(fonts):
        canvas.setFont(_register(font), 10)
        canvas.drawString(72, 720 - 14 * line, "The quick brown fox jumps over the lazy dog")
    canvas.save()


def _register(font: str) -> str:
    from reportlab.pdfbase import pdfmetrics, ttfonts

    pdfmetrics.registerFont(ttfonts.TTFont(font, str(FONTS / f"{font}.ttf")))
    return font


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["typst", source]:
            with_typst(source)
        case ["long-table"]:
            with_long_table()
        case ["bare", *fonts]:
            with_bare_canvas(*fonts)
