"""One run through a level: what its player shares with the world, such as lives, sweets and the checkpoint."""

from enum import StrEnum

from spielkiste.unicorn.rules import behaviour, gum, space, tuning
from spielkiste.unicorn.rules.buttons import ASSISTS, Button, Buttons
from spielkiste.unicorn.rules.events import Event, Happening
from spielkiste.unicorn.rules.level import GUMS, Cell, Level, Placed, Thing
from spielkiste.unicorn.rules.player import Player
from spielkiste.unicorn.rules.score import BONBON_WORTH, Score
from spielkiste.unicorn.rules.unicorn import HALF, USUAL_LEGS, Legs, Mode, Unicorn
from spielkiste.unicorn.rules.world import World, copy


class Outcome(StrEnum):
    PLAYING = "playing"
    FINISHED = "finished"
    OUT_OF_LIVES = "out-of-lives"


class Game:
    def __init__(self, level: Level, checkpoint: Cell | None = None, legs: Legs = USUAL_LEGS) -> None:
        self.level = level
        self.tick = 0
        self.outcome = Outcome.PLAYING
        self.lives, self.deaths = tuning.LIVES, 0
        self.coins = self.bonbons = 0
        self.assisted = False
        self.checkpoint = checkpoint or level.cells(Thing.START)[0]
        self.taken: frozenset[Placed] = frozenset()
        self.player = Player(self._unicorn_at_checkpoint(legs))
        self.world = World(level, self.player.unicorn.x)

    @property
    def sweets(self) -> int:
        """In coins."""
        return self.coins + BONBON_WORTH * self.bonbons

    @property
    def score(self) -> Score:
        return Score.of(self.tick, self.deaths, self.sweets)

    def copy(self) -> "Game":
        twin = copy(self)
        twin.player, twin.world = self.player.copy(), self.world.copy()
        return twin

    def step(self, held: Buttons) -> list[Event]:
        if self.outcome is not Outcome.PLAYING:
            return []
        self.assisted = self.assisted or not held.isdisjoint(ASSISTS)
        self.tick += 1
        world, player, unicorn = self.world, self.player, self.player.unicorn
        player.hold(held)
        world.events = []
        world.advance(unicorn.x)
        unicorn.count_down()
        gum.move_gum(world)
        if unicorn.mode is not Mode.DYING:
            player.steer(world)
        for enemy in world.awake:
            if enemy.alive:
                behaviour.act(enemy, world, unicorn)
        if world.shots:
            behaviour.fly_shots(world)
        if unicorn.mode is not Mode.DYING:
            self._meet_the_world(player)
        elif unicorn.mode_ticks >= tuning.DYING_TICKS:
            self._after_death(player)
        return world.events

    def _unicorn_at_checkpoint(self, legs: Legs) -> Unicorn:
        spot = space.standing_room(self.level, self.checkpoint)
        if spot is None:
            raise ValueError(f"no room for the unicorn at {self.checkpoint}")
        return Unicorn(*spot, legs)

    def _after_death(self, player: Player) -> None:
        if not self.lives:
            self.outcome = Outcome.OUT_OF_LIVES
            return
        player.respawn(self._unicorn_at_checkpoint(player.unicorn.legs))
        self.world.tell(Happening.RESPAWNED, player.unicorn.x, player.unicorn.y)
        self.world = World(self.level, player.unicorn.x)
        self.taken = frozenset((cell, thing) for cell, thing in self.taken if thing not in GUMS)

    def _meet_the_world(self, player: Player) -> None:
        unicorn = player.unicorn
        self._touch_things(player)
        if self.outcome is Outcome.FINISHED:
            return
        if space.in_chocolate(self.level, unicorn.x, unicorn.y, HALF - tuning.GRAZE):
            self._die(player, Happening.PLUNGED)
        elif Button.RETRY in player.pressed or unicorn.y - tuning.HEIGHT > self.level.height:
            self._die(player, Happening.DIED)
        else:
            player.meet_enemies(self.world)
            if not player.hits:
                self._die(player, Happening.DIED)
            self._regrow_blue_gum(player)

    def _touch_things(self, player: Player) -> None:
        unicorn = player.unicorn
        # Down to the tile under the foot, for a jump pad that is set into the floor.
        for row in space.tiles_between(unicorn.y - tuning.HEIGHT, unicorn.y + 0.01):
            for column in space.tiles_between(unicorn.x - HALF, unicorn.x + HALF):
                for cell, thing in self.level.triggers.get((column, row), ()):
                    if thing is Thing.JUMP_PAD:
                        player.bounce_on(cell, self.world)
                    elif (cell, thing) not in self.taken and row < unicorn.y:
                        self._touch(player, cell, thing)

    def _touch(self, player: Player, cell: Cell, thing: Thing) -> None:
        match thing:
            case Thing.START:
                return
            case Thing.GOAL:
                self.outcome = Outcome.FINISHED
            case Thing.CHECKPOINT:
                changes_nothing = self.checkpoint == cell and player.hits == tuning.HITS
                self.checkpoint = cell
                player.reach_checkpoint()
                if changes_nothing:
                    return
            case _:
                self.taken |= {(cell, thing)}
                self._collect(player, thing)
        self.world.tell(Happening[thing.name], cell[0] + 0.5, cell[1] + 0.5)

    def _collect(self, player: Player, thing: Thing) -> None:
        match thing:
            case Thing.COIN:
                self.coins += 1
            case Thing.BONBON:
                self.bonbons += 1
            case Thing.LIFE:
                self.lives += 1
            case Thing.BLUE_GUM:
                player.blue_gum += 1
            case Thing.RAINBOW_GUM:
                player.unicorn.rainbow = tuning.RAINBOW_TICKS

    def _regrow_blue_gum(self, player: Player) -> None:
        if player.blue_gum or player.unicorn.mode is Mode.FLYING:
            player.ticks_without_gum = 0
        elif player.unicorn.mode is Mode.GROUND:
            player.ticks_without_gum += 1
            if player.ticks_without_gum == tuning.REGROW_TICKS:
                self.taken = frozenset((cell, thing) for cell, thing in self.taken if thing is not Thing.BLUE_GUM)

    def _die(self, player: Player, how: Happening) -> None:
        self.deaths += 1
        if Button.ENDLESS not in player.held:
            self.lives -= 1
        player.unicorn.rainbow = 0
        player.unicorn.enter(Mode.DYING)
        self.world.tell(how, player.unicorn.x, player.unicorn.y)


def kills_at_once(level: Level, cell: Cell) -> bool:
    """Whether a unicorn that appears here and does nothing dies before it has found a floor."""
    game = Game(level, cell)
    while not game.deaths and game.outcome is Outcome.PLAYING:
        events = game.step(frozenset({Button.SHIELD}))
        if game.player.unicorn.mode is Mode.GROUND or any(event.what is Happening.BOUNCED for event in events):
            break
    return game.deaths > 0
