"""The results of a sheet's formulas, put into the saved workbook for viewers that do not calculate.

openpyxl writes a formula or a value, never both.
"""

import io
import zipfile
from collections.abc import Mapping
from xml.etree import ElementTree

_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"

Value = str | float | bool


def _with_values(sheet: bytes, values: Mapping[str, Value]) -> bytes:
    root = ElementTree.fromstring(sheet)
    for cell in root.iter(f"{{{_MAIN}}}c"):
        value, stored = values.get(cell.attrib["r"]), cell.find(f"{{{_MAIN}}}v")
        if value is not None and stored is not None:
            cell.set("t", "str" if isinstance(value, str) else "b" if isinstance(value, bool) else "n")
            stored.text = str(int(value) if isinstance(value, bool) else value)
    ElementTree.register_namespace("", _MAIN)
    content: bytes = ElementTree.tostring(root, "utf-8")
    return content


def with_stored_values(workbook: bytes, sheet_path: str, values: Mapping[str, Value]) -> bytes:
    """The values are by address, such as B14."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook)) as old, zipfile.ZipFile(buffer, "w") as new:
        for part in old.infolist():
            is_sheet = part.filename == sheet_path.lstrip("/")
            new.writestr(part, _with_values(old.read(part), values) if is_sheet else old.read(part))
    return buffer.getvalue()
