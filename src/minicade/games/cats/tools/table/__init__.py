"""City packs to a spreadsheet and back."""

from .exporting import ExportedTable, export_table
from .importing import ImportedTable, import_table

__all__ = ["ExportedTable", "ImportedTable", "export_table", "import_table"]
