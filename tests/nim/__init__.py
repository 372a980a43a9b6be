"""A fourth game, as small as can be, written as docs/architecture.md says."""
