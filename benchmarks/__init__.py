"""Benchmarks that run the product's own code. `docs/benchmarks.md` has their method and figures."""
