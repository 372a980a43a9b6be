"""Widgets that draw what they are given. They hold no rule, and never see a secret."""
