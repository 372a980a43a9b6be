"""Workarounds for Textual and textual-serve. Only this package uses their private names.

Each has a test in tests/test_compat.py that fails when the code it depends on changes.
"""
