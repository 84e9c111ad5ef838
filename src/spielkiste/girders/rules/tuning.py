"""Every number of the game. Lengths are in units of 1/7200 px and times in ticks, so all of them are whole."""

RULES_VERSION = 1  # raise it with any change that could alter a replay

SECOND = 60
PIXEL = 7200
TILE = 50 * PIXEL

# Both speeds divide half a tile, so a walker's foot always meets a socket's centre exactly.
MINI_SPEED = 125 * PIXEL // SECOND
FIRE_SPEED = 100 * PIXEL // SECOND
BULLET_SPEED = 125 * PIXEL // SECOND
GRAVITY = 981 * PIXEL // SECOND**2
TRAMPOLINE_SPEED = 500 * PIXEL // SECOND

HALF_WIDTH = 20 * PIXEL  # of a walker, a bullet, and the box in which things are touched
WALKER_HEIGHT = 46 * PIXEL
BULLET_HEIGHT = 24 * PIXEL
THING_HEIGHT = 40 * PIXEL

CANNON_PERIOD = 5 * SECOND

START_RESOURCES = 5
PICKUP_RESOURCES = 3

START_SCORE = 500
SECOND_POINTS = -1
GIRDER_POINTS = -10
MINI_LOST_POINTS = -500
MINI_SAVED_POINTS = 500
FIRE_POINTS = 100
COIN_POINTS = 500
