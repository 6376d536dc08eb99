"""ReportLab's canvas, fitted for operators that are written ahead and for very long documents."""

import threading
import zlib
from collections.abc import Callable
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen import canvas

# Fonts are shared between documents, and are read with one cursor as they are embedded.
_EMBEDDING = threading.Lock()
_PACKING = 1
_EVERYWHERE = (-5000, -5000, 5000, 5000)


class _Formatted(pdfdoc.PDFObject):
    def __init__(self, written: bytes) -> None:
        self._written = written

    def format(self, document: object) -> bytes:
        return self._written


class _Page(pdfdoc.PDFObject):
    """ReportLab's own takes longer to write out than we take to draw a page of cells."""

    __RefOnly__ = 1

    def __init__(
        self, size: tuple[float, float], contents: Any, resources: Any, annotations: list[Any]
    ) -> None:
        self._size, self._contents, self._resources, self._annotations = (
            size,
            contents,
            resources,
            annotations,
        )

    def format(self, document: Any) -> bytes:
        parent = document.Reference(document.Pages)
        links = (part.format(document) for part in (parent, self._contents, self._resources))
        written = b"<</Type /Page /Parent %b /Contents %b /Resources %b" % tuple(links)
        if self._annotations:
            written += b" /Annots " + pdfdoc.PDFArray(self._annotations).format(document)
        return written + b" /MediaBox [0 0 %.3f %.3f]>>" % self._size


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
        self._resources: dict[tuple[str, ...], object] = {}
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
        packed = zlib.compress("\n".join([*self._code, ""]).encode("latin-1"), _PACKING)
        stream = b"<</Filter/FlateDecode/Length %d>>\nstream\n%b\nendstream" % (len(packed), packed)
        # Most pages draw on the same things, and can share one list of them.
        if (used := tuple(dict.fromkeys(self._formsinuse))) not in self._resources:
            resources = {"Font": pdfdoc.PDFObjectReference(pdfdoc.BasicFonts)}
            if used:
                resources["XObject"] = document.xobjDict(used)
            self._resources[used] = document.Reference(pdfdoc.PDFDictionary(resources))
        contents = document.Reference(_Formatted(stream))
        document.addPage(_Page((width, height), contents, self._resources[used], self._annotationrefs))
        self._startPage()

    def finished(self) -> bytes:
        with _EMBEDDING:
            data: bytes = self.document.GetPDFData(self)
        return data
