"""A journey with two of SDL's virtual gamepads, in whatever window the environment gives. It prints each station."""

import ctypes
from pathlib import Path

import pygame

from tools.driver import Driver

LIBRARIES = list(Path(pygame.__file__).parents[1].glob("pygame_ce.libs/libSDL2-2*"))
A, RIGHT = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_DPAD_RIGHT


def journey():
    driver, sdl = Driver((800, 450)), ctypes.CDLL(str(LIBRARIES[0]))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")

    def plug_in():
        gamepad = ctypes.c_void_p(sdl.SDL_JoystickOpen(sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)))
        driver.wait(2)
        return gamepad

    def hold(gamepad, button, ticks=2):
        driver.app.input.echoes.forget()
        for down, wait in ((1, ticks), (0, 10)):
            sdl.SDL_JoystickSetVirtualButton(gamepad, button, down)
            driver.wait(wait)

    def tell(station):
        print(station, driver.screen, *(round(player.unicorn.x) for player in game.players))

    first, second = plug_in(), plug_in()
    driver.click("unicorn", "Start game", "Skip", "Start game")
    game = driver.scene.game
    hold(first, RIGHT, 30)
    hold(second, A)
    tell("asked")
    hold(second, A)
    hold(second, RIGHT, 30)
    tell("joined")
    sdl.SDL_JoystickDetachVirtual(1)
    driver.wait(2)
    tell("unplugged")
    second = plug_in()
    hold(second, A)
    hold(second, RIGHT, 20)
    tell("back")
    print(pygame.display.get_driver())


if __name__ == "__main__":
    journey()
