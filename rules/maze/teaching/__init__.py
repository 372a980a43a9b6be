"""What a maze puzzle teaches: the ideas that its win needs, and why a try missed it.

`ideas` and `misses` return findings as data, and `words` makes sentences of them.
"""
