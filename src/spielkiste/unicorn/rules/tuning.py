"""The numbers of the game, except those of the score and of each enemy, boss and toy.

Lengths are in tiles, speeds in tiles a second, and times in ticks.
"""

SECOND = 60
TICK = 1 / SECOND  # seconds

UNICORN_WIDTH = 1.5
ENEMY_WIDTH = 1.0
HEIGHT = 1.4  # of a unicorn, and of an enemy
GUM_WIDTH, GUM_HEIGHT = 1.0, 0.5

RUN_SPEED = 6.0
RAINBOW_SPEED = 9.0
FLY_SPEED = 0.75 * RUN_SPEED
ENEMY_SPEED = 0.75 * RUN_SPEED
SHOT_SPEED = 0.75 * RUN_SPEED
ACCELERATION = 60.0  # tiles a second, each second

GRAVITY = 48.0
FALL_SPEED = 20.0
JUMP_SPEED = 17.6
PAD_SPEED = 25.9
APEX_SPEED = 2.4  # slower than this, a held jump floats at half gravity
RELEASE_GRAVITY = 3.0  # times gravity, once the button is let go on the way up
COYOTE_TICKS = 6  # a jump still counts this long after running off a ledge
BUFFER_TICKS = 7  # and if it is pressed this long before landing
NUDGE = 0.25  # how far a unicorn is moved to help it round a corner
GRAZE = 0.15  # so much of the unicorn's edge may brush a danger unharmed

CHARGE_TICKS = SECOND
PINK_COOLDOWN = SECOND
PINK_RANGE = 2 * UNICORN_WIDTH, 5 * UNICORN_WIDTH  # tapped, fully charged
PINK_LIFT = 4.0, 11.0  # its speed upward: tapped, fully charged
PINK_GRAVITY = 30.0
MOUTH = 0.7, 1.1  # ahead of and above the foot
GLUE_RADIUS = 3 * ENEMY_WIDTH
GLUE_TICKS = 5 * SECOND, SECOND  # at the impact, at the radius
MOST_BLOBS = 8

CHEW_TICKS = SECOND
FLIGHT_TICKS = 10 * SECOND
LIFT_TICKS = 15  # a new bubble rises by itself for this long
LIFT_SPEED = 4.0
FLIGHT_WARNING = 2 * SECOND
REGROW_TICKS = 5 * SECOND

DASH_TICKS = 15
DASH_SPEED = 2 * UNICORN_WIDTH * SECOND / DASH_TICKS
HORN_LENGTH = 0.3
HORN_SWEEP = 3 * ENEMY_WIDTH  # a hit also takes the enemies this far ahead
HORN_COOLDOWN = 3 * SECOND

RAINBOW_TICKS = 10 * SECOND

SEATS = 2  # how many can play at once
LIVES = 3
HITS = 3
MOST_EXTRA_LIVES = 2
SAFE_TICKS = 90  # after a hit or a respawn, nothing hurts for this long
# How a hit throws the unicorn back.
KNOCK_SPEED = 7.0
KNOCK_LIFT = 10.0
KNOCK_TICKS = 16
DYING_TICKS = SECOND

SIGHT = 5 * UNICORN_WIDTH
WAKING_DISTANCE = 48  # enemies further off stand still, so that a level's length costs nothing
GROUP_SPACING = 1.2 * ENEMY_WIDTH
GROUP_PACES = 1.0, 0.93, 1.05  # by rank, so that a group does not march in step
PATROL_REST = 40
CROWDING = 0.35  # how much further back each of a group stops, so that all stay in view
FLASH_GAP = 24  # between any two flashes: fewer than three a second
SHOT_TICKS = 7 * SECOND
SHOT_RADIUS = 0.18

# A unicorn that is further than this from the leader is fetched by the soap bubble.
LEASH_ACROSS = 20
LEASH_UP_OR_DOWN = 10
SOAP_SPEED = 9.0  # the soap bubble's least speed
SOAP_PULL = 5.0  # its speed for each tile that it still has to go
SHORTEST_CARRY = 40
BESIDE = 1.3  # how far from another a unicorn is set down
LEAPFROG_OF_JUMP = 1.1  # a bounce off another's back with the button held, as a share of a jump's speed
LEAPFROG_OF_FALL = 0.6  # the same without the button, as a share of the fall's speed
HANGING_BELOW = 1.3

RAFT_TICKS = 6 * SECOND
RAFT_WIDTH = 2.0
