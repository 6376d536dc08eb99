"""Facts about a PDF's fonts."""

from pikepdf import Dictionary, Name, Object, Page

from generator.pdf.preflight.reading import numbers

_FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")


def is_embedded(font: Object) -> bool:
    described = font.DescendantFonts[0] if "/DescendantFonts" in font else font
    descriptor = described.get("/FontDescriptor", Dictionary())
    return "/CharProcs" in font or any(key in descriptor for key in _FONT_FILES)


def font_name(font: Object) -> str:
    return bytes(font.get("/BaseFont", Name("/unnamed")))[1:].decode("utf-8", "replace")


def listed_but_not_embedded(page: Page) -> set[str]:
    fonts = page.obj.get("/Resources", Dictionary()).get("/Font", Dictionary())
    return {font_name(font) for _, font in fonts.items() if not is_embedded(font)}


def em(font: Object) -> float:
    """The type's size when it is set at 1. A Type 3 font may be drawn at any scale, which its box shows."""
    if "/CharProcs" not in font:
        return 1
    _, bottom, _, top = numbers(font.FontBBox)
    height = abs((top - bottom) * numbers(font.FontMatrix)[3])
    return 1 if not height or 0.5 <= height <= 3 else height
