"""Programs, not tests: benchmarks, puzzle composers and screenshot makers."""
