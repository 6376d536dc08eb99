"""Times Donnybrook beside Typst and ReportLab: `python -m benchmarks`."""
