"""ReportLab's canvas, fitted for operators that are written ahead and for very long documents."""

import threading
from collections.abc import Callable
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen import canvas
from zlib_ng import zlib_ng

# Fonts are shared between documents, and are read with one cursor as they are embedded.
_EMBEDDING = threading.Lock()
_PACKING = 1
_EVERYWHERE = (-5000, -5000, 5000, 5000)


class _Formatted(pdfdoc.PDFObject):
    """ReportLab's own objects take longer to write out than we take to draw a page of cells."""

    __RefOnly__ = 1

    def __init__(self, written: bytes) -> None:
        self._written = written

    def format(self, document: object) -> bytes:
        return self._written


class Canvas(canvas.Canvas):
    _doc: Any
    _code: list[str]
    _formsinuse: list[str]
    _annotationrefs: list[Any]
    _startPage: Callable[[], None]

    def __init__(self, title: str, language: str) -> None:
        rl_config.useA85 = 0
        super().__init__("", invariant=1, pageCompression=1, lang=language)
        self.document = self._doc
        self._forms: dict[str, str] = {}
        self._resources: dict[tuple[str, ...], bytes] = {}
        self._parent = self._reference(self.document.Pages)
        self.setTitle(" ".join(title.split()))
        self.setCreator("Donnybrook")
        self.setAuthor("")
        self.setSubject("")
        self.setViewerPreference("PrintScaling", "None")

    def _make_preamble(self) -> None:
        """ReportLab's own would bring Helvetica, unembedded, into the file."""
        self._preamble = ""

    def stored(self, operators: str) -> str:
        """An operator that does the same as these, which are then kept just once in the file."""
        if (name := self._forms.get(operators)) is None:
            name = self._forms[operators] = str(len(self._forms))
            form = pdfdoc.PDFFormXObject(*_EVERYWHERE)
            form.compression = 1
            form.setStreamList([operators])
            self.document.addForm(name, form)
        self._formsinuse.append(name)
        return f"/{self.document.getXObjectName(name)} Do"

    def end_page(self, width: float, height: float) -> None:
        """In place of `showPage`, which would hold every page's operators until the end."""
        document = self.document
        packed = zlib_ng.compress("\n".join([*self._code, ""]).encode("latin-1"), _PACKING)
        stream = b"<</Filter/FlateDecode/Length %d>>\nstream\n%b\nendstream" % (len(packed), packed)
        # Most pages draw on the same things, and can share one list of them.
        if (used := tuple(dict.fromkeys(self._formsinuse))) not in self._resources:
            resources = {"Font": pdfdoc.PDFObjectReference(pdfdoc.BasicFonts)}
            if used:
                resources["XObject"] = document.xobjDict(used)
            self._resources[used] = self._reference(pdfdoc.PDFDictionary(resources))
        links = self._parent, self._reference(_Formatted(stream)), self._resources[used]
        page = b"<</Type /Page /Parent %b /Contents %b /Resources %b" % links
        if self._annotationrefs:
            page += b" /Annots " + pdfdoc.PDFArray(self._annotationrefs).format(document)
        document.addPage(_Formatted(page + b" /MediaBox [0 0 %.3f %.3f]>>" % (width, height)))
        self._startPage()

    def _reference(self, thing: pdfdoc.PDFObject) -> bytes:
        return b"%d %d R" % tuple(
            self.document.idToObjectNumberAndVersion[self.document.Reference(thing).name]
        )

    def finished(self) -> bytes:
        with _EMBEDDING:
            data: bytes = self.document.GetPDFData(self)
        return data
