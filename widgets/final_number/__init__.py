"""The widgets of Final Number."""
