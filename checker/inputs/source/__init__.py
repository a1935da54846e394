"""From bytes to lines or to a workbook's cells, and the choice of their reader."""
