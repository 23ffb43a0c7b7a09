"""Tests of the built site in a real browser, and the helpers that the benchmarks share."""
