"""Clouds and other shapes for the sky."""

from spielkiste.girders.play.puzzles.drawing import drawn

SHAPES = (
    drawn("""
        .WW.
        WWWW
    """),
    drawn("""
        .WW..
        WWWWW
    """),
    drawn("""
        ..WW.
        WWWWW
    """),
    drawn("""
        .W.
        WWW
        .W.
    """),
    drawn("""
        WW.WW
        WWWWW
        .WWW.
        ..W..
    """),
    drawn("""
        .WWW..
        WWWWWW
    """),
)
