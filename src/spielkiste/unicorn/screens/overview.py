"""A whole level as one picture."""

import io
import os

import pygame

from spielkiste.shell.art import Art
from spielkiste.shell.canvas import Canvas
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.screens import figures, props
from spielkiste.unicorn.screens.enemies import draw_enemy
from spielkiste.unicorn.screens.landscape import Landscape
from spielkiste.unicorn.screens.look import THEME, TILE

MOST_PIXELS = 40_000_000


def overview_png(level: Level) -> bytes:
    """Needs no display."""
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
        pygame.display.set_mode((1, 1))
    content = io.BytesIO()
    pygame.image.save(overview(level), content, "map.png")
    return content.getvalue()


def overview(level: Level) -> pygame.Surface:
    scale = next((s for s in (0.5, 0.25) if level.width * level.height * (TILE * s) ** 2 <= MOST_PIXELS), 0.125)
    canvas = Canvas(pygame.Surface((int(level.width * TILE * scale), int(level.height * TILE * scale))), scale)
    canvas.art = Art(THEME)
    heaven = canvas.art.surface(f"{level.theme}-heaven", 0.125)
    gradient = pygame.transform.smoothscale(heaven, (1, 6))
    pygame.transform.smoothscale(gradient, canvas.surface.size, canvas.surface)
    game, landscape, origin = Game(level), Landscape(level), (0.0, 0.0)
    landscape.draw_decoration(canvas, origin)
    landscape.draw_ground(canvas, origin, 0)
    props.draw_things(canvas, game, origin, 0, {})
    props.draw_platforms(canvas, level.platforms, origin, 0)
    for patrol in level.patrols:
        canvas.line([props.on_canvas(origin, x, y - 0.15) for x, y in patrol.path], "#e8243c", 4)
    for enemy in game.world.enemies:
        draw_enemy(canvas, enemy, props.on_canvas(origin, enemy.x, enemy.y), 0, origin)
    figures.draw_unicorn(
        canvas, game.player.unicorn, props.on_canvas(origin, game.player.unicorn.x, game.player.unicorn.y), 0
    )
    return canvas.surface
