"""Run searches outside the UI process: in a worker process, or in an external engine."""
