"""Measurements of the running product. `python -m benchmarks` makes them; docs/performance.md shows them."""
