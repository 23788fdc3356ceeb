"""Speed and memory beside peers. Each module runs as `python -m benchmarks.NAME`."""
