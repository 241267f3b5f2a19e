"""Speed, memory and simulation checks. Run one as `python -m benchmarks.NAME`."""
