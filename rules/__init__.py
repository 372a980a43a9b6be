"""The games themselves: no Textual, no Rich, no files and no clock.

The public surface is what each of these names in `__all__`: `rules.game`, `rules.session`,
`rules.record`, `rules.share`, `rules.catalog`, `rules.maze`, `rules.ball`, `rules.ball.solver`
and `rules.final_number`.
"""
