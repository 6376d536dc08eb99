"""Opening a stranger's PDF within limits."""

import io
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pikepdf
import pypdfium2

from generator import limits
from generator.errors import UsageError, Where

# What reading gives when an object isn't the kind that the PDF standard says it is.
MALFORMED = (
    pikepdf.PikepdfError,
    pypdfium2.PdfiumError,
    ArithmeticError,
    AttributeError,
    LookupError,
    OSError,
    RuntimeError,
    TypeError,
    ValueError,
)


class TooMuchError(Exception):
    """A page is past one of the limits, which the message names."""


@contextmanager
def opened(data: bytes, where: Where) -> Iterator[tuple[pikepdf.Pdf, pypdfium2.PdfDocument]]:
    """The file as objects and as a viewer sees it."""
    if b"%PDF-" not in data[:1024]:
        raise UsageError("this is not a PDF file", "Export or print the document as PDF.", where)
    try:
        with _inflating_at_most(limits.PDF_STREAM_BYTES), pikepdf.open(io.BytesIO(data)) as pdf:
            if not 0 < len(pdf.pages) <= limits.PDF_PAGES:
                message = f"the PDF has {len(pdf.pages):,} pages"
                raise UsageError(message, f"Give one of 1 to {limits.PDF_PAGES:,}.", where, "limit")
            with closing(pypdfium2.PdfDocument(data)) as view:
                yield pdf, view
    except pikepdf.PasswordError:
        remedy = "Export it again with no password; printers can't open it either."
        raise UsageError("the PDF is locked with a password", remedy, where, "encrypted") from None
    except MALFORMED as error:
        raise UsageError("the PDF is too damaged to read", "Export it again.", where, "damaged") from error


@contextmanager
def _inflating_at_most(size: int) -> Iterator[None]:
    before = pikepdf.settings.set_qpdf_limits(
        flate_max_memory=size, png_max_memory=size, run_length_max_memory=size, tiff_max_memory=size
    )
    try:
        yield
    finally:
        pikepdf.settings.set_qpdf_limits(**before)  # type: ignore[arg-type]


def numbers(array: pikepdf.Object) -> list[float]:
    return [float(number) for number in array.as_list()]


def listed(value: pikepdf.Object | None) -> list[pikepdf.Object]:
    """Many PDF keys hold one thing or an array of them."""
    if isinstance(value, pikepdf.Array):
        return list(value.as_list())
    return [] if value is None else [value]
