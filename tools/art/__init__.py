"""The sources of every picture: SVG files, and code that poses their parts.

Each folder has `pictures()`, which gives SVG by name; `SHEETS`, which says in which file a picture ships; and
`ENLARGED`, which names those that a screen shows larger than they are drawn. Both go by how a name begins.
"""
