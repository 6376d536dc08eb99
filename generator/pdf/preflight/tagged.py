"""The commonest faults in a tagged PDF. A full test of PDF/UA-1 is veraPDF's job."""

from collections.abc import Iterator

from pikepdf import Dictionary, Object, Pdf, String

from generator.pdf.preflight.reading import listed
from generator.pdf.preflight.report import Fault
from generator.pdf.structure_tree import UA_PART


def tagging_faults(pdf: Pdf) -> Iterator[Fault]:
    root = pdf.Root
    if "/StructTreeRoot" not in root or not root.get("/MarkInfo", Dictionary()).get("/Marked"):
        yield Fault("tagging", "the file is not tagged", "Export it as tagged PDF, or PDF/UA.")
        return
    if not root.get("/Lang"):
        yield Fault("tagging", "the file doesn't say its language", "Set it in the document's properties.")
    metadata, preferences = pdf.open_metadata(), root.get("/ViewerPreferences", Dictionary())
    if not metadata.get("dc:title") or not preferences.get("/DisplayDocTitle"):
        yield Fault("tagging", "the file shows no title", "Give it one, and set the window to show it.")
    if metadata.get(UA_PART) != "1":
        yield Fault("tagging", "the file is not marked PDF/UA-1", "Export it as PDF/UA-1.")
    tables, headed = set(), set()
    for role, element, table in _elements(root.StructTreeRoot):
        if role == "/Figure" and not _is_described(element):
            yield Fault("tagging", "a figure has no alternative text", "Describe it, or mark it an artifact.")
        elif role == "/Table":
            tables.add(table)
        elif role == "/TH":
            headed.add(table)
    if tables - headed:
        yield Fault("tagging", "a table has no header cells", "Mark its header row.", "warning")


def _is_described(figure: Object) -> bool:
    return any(isinstance(words := figure.get(key), String) and str(words) for key in ("/Alt", "/ActualText"))


def _elements(tree: Object) -> Iterator[tuple[str, Object, int]]:
    """Each element with its standard role, and a number for the table that it is in."""
    roles, seen, tables = tree.get("/RoleMap", Dictionary()), set(), 0
    waiting = [(child, 0) for child in listed(tree.get("/K"))]
    while waiting:
        element, table = waiting.pop()
        if not isinstance(element, Dictionary) or "/S" not in element or element.objgen in seen:
            continue
        if element.is_indirect:
            seen.add(element.objgen)
        role = str(roles.get(str(element.S), element.S))
        if role == "/Table":
            table = tables = tables + 1
        yield role, element, table
        waiting += ((child, table) for child in listed(element.get("/K")))
