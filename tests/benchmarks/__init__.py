"""Benchmarks: python3 run.py bench [NAME ...]. docs/performance.md explains each."""
