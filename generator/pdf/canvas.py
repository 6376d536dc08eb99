"""ReportLab's canvas, fitted for operators that are written ahead and for very long documents."""

import threading
import zlib
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import BasicFonts, PDFDictionary, PDFFormXObject, PDFObject, PDFObjectReference
from reportlab.pdfgen import canvas

# Fonts are shared between documents, and are read with one cursor as they are embedded.
_EMBEDDING = threading.Lock()
_PACKING = 1
_EVERYWHERE = (-5000, -5000, 5000, 5000)


class _Formatted(PDFObject):
    def __init__(self, written: bytes) -> None:
        self._written = written

    def format(self, document: object) -> bytes:
        return self._written


class Canvas(canvas.Canvas):
    _doc: Any
    _formsinuse: list[str]

    def __init__(self, title: str, language: str) -> None:
        rl_config.useA85 = 0
        super().__init__("", invariant=1, pageCompression=1, lang=language)
        self.document = self._doc
        self._forms: dict[str, str] = {}
        self._resources: dict[tuple[str, ...], object] = {}
        self.setTitle(" ".join(title.split()))
        self.setCreator("Donnybrook")
        self.setAuthor("")
        self.setSubject("")
        self.setViewerPreference("PrintScaling", "None")

    def _make_preamble(self) -> None:
        """ReportLab's own would bring Helvetica, unembedded, into every page."""
        self._preamble = ""

    def stored(self, operators: str) -> str:
        """An operator that does the same as these, which are then kept just once in the file."""
        if (name := self._forms.get(operators)) is None:
            name = self._forms[operators] = str(len(self._forms))
            form = PDFFormXObject(*_EVERYWHERE)
            form.compression = 1
            form.setStreamList([operators])
            self.document.addForm(name, form)
        self._formsinuse.append(name)
        return f"/{self.document.getXObjectName(name)} Do"

    def end_page(self) -> None:
        """Packs the page now: ReportLab would hold every page's operators until the end."""
        self.showPage()
        page = self.document.Pages.pages[-1]
        packed = zlib.compress(page.stream.encode("latin-1"), _PACKING)
        stream = b"<</Filter/FlateDecode/Length %d>>\nstream\n%b\nendstream" % (len(packed), packed)
        page.Contents = _Formatted(stream)
        page.stream = page.Trans = page.Rotate = None
        page.MediaBox = f"[0 0 {page.pagewidth:.3f} {page.pageheight:.3f}]"
        # Most pages draw on the same things, and can share one list of them.
        used = tuple(page.XObjects.dict) if page.XObjects else ()
        if used not in self._resources:
            resources = {"Font": PDFObjectReference(BasicFonts)}
            if used:
                resources["XObject"] = page.XObjects
            self._resources[used] = self.document.Reference(PDFDictionary(resources))
        page.Resources = self._resources[used]

    def finished(self) -> bytes:
        with _EMBEDDING:
            data: bytes = self.document.GetPDFData(self)
        return data
