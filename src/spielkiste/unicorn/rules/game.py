"""One run through a level: what its players share with the world, such as lives, sweets and the checkpoint."""

from enum import StrEnum

from spielkiste.unicorn.rules import behaviour, currents, gum, pair, shots, soap, space, toys, tuning
from spielkiste.unicorn.rules.boss import YARD_MARGIN, Act, Boss
from spielkiste.unicorn.rules.bosses import fight
from spielkiste.unicorn.rules.buttons import ASSISTS, NONE, Button, Buttons
from spielkiste.unicorn.rules.events import Event, Happening
from spielkiste.unicorn.rules.level import GUMS, Level, Placed, Thing, distance
from spielkiste.unicorn.rules.player import Player
from spielkiste.unicorn.rules.score import BONBON_WORTH, Score
from spielkiste.unicorn.rules.terrain import Cell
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
        self.player.last_safe = self.player.unicorn.foot
        self.second: Player | None = None
        self.is_for_two = False  # once a second has taken part
        self._are_all_down = False
        self.world = World(level, self.player.unicorn.x)

    @property
    def players(self) -> list[Player]:
        return [self.player, self.second] if self.second else [self.player]

    @property
    def leader(self) -> Player:
        """The first, unless it is down or carried and the second is not."""
        second = self.second
        if second and not _is_up(self.player) and (_is_up(second) or self.player.unicorn.mode is Mode.CARRIED):
            return second
        return self.player

    @property
    def boss(self) -> Boss | None:
        """The one that is being fought."""
        awake = (boss for boss in self.world.bosses if boss.act not in (Act.ASLEEP, Act.BEATEN))
        x = self.leader.unicorn.x
        return next((boss for boss in awake if boss.yard.left - YARD_MARGIN < x < boss.yard.right + YARD_MARGIN), None)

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
        twin.second = self.second.copy() if self.second else None
        return twin

    def step(self, held: Buttons, second: Buttons = NONE) -> list[Event]:
        if self.outcome is not Outcome.PLAYING:
            return []
        self.tick += 1
        world = self.world
        world.events = []
        self._take_buttons(held, second)
        players = self.players
        world.advance(self.leader.unicorn.x)
        if world.trodden or world.stuck:
            toys.let_time_pass(world, [player.unicorn for player in players])
        gum.move_gum(world)
        for player in players:
            self._move(player)
        self._move_enemies()
        for player in players:
            if player.unicorn.is_in_play:
                self._meet_the_world(player)
            elif player.unicorn.mode is Mode.DYING and player.unicorn.mode_ticks >= tuning.DYING_TICKS:
                self._after_death(player)
        if self.second:
            pair.keep_together(self.player, self.second, self.world)
        return world.events

    def _take_buttons(self, held: Buttons, second: Buttons) -> None:
        if self.second is None and Button.PLAY in second:
            self.second, self.is_for_two = pair.joining(self.player, self.world, second), True
        elif self.second and Button.PLAY not in second:
            self._let_the_second_leave(self.second)
        for player, buttons in zip(self.players, (held, second), strict=False):
            player.hold(buttons)
            self.assisted = self.assisted or not buttons.isdisjoint(ASSISTS)

    def _let_the_second_leave(self, second: Player) -> None:
        """If it was leading, the first takes its place."""
        self.world.tell(Happening.LEFT, *second.unicorn.centre)
        if self.leader is second:
            first = self.player
            first.unicorn, first.hits = second.unicorn, max(first.hits, second.hits)
            first.last_safe, first.is_being_rescued = second.last_safe, second.is_being_rescued
        if self.player.unicorn.mode is Mode.HANGING:
            self.player.unicorn.enter(Mode.AIR)
        self.second = None

    def _other_than(self, player: Player) -> Player | None:
        return self.second if player is self.player else self.player

    def _move(self, player: Player) -> None:
        player.unicorn.count_down()
        other = self._other_than(player)
        if player.unicorn.mode is Mode.CARRIED:
            soap.carry(player, self.world, (other or player).unicorn)
        elif player.unicorn.mode is not Mode.DYING:
            player.steer(self.world)
            if other:
                pair.meet(player, other.unicorn, self.world)

    def _move_enemies(self) -> None:
        world = self.world
        for enemy in world.awake:
            if enemy.alive:
                behaviour.act(enemy, world, self.nearest_to(enemy.x, enemy.y))
        for boss in world.bosses:
            fight.act(boss, world, self.nearest_to(boss.x, boss.y))
        if world.shots:
            shots.fly_shots(world)

    def nearest_to(self, x: float, y: float) -> Unicorn:
        """Of those in play, if there is one."""
        if self.second is None:
            return self.player.unicorn
        unicorns = self.player.unicorn, self.second.unicorn
        return min(unicorns, key=lambda unicorn: (not unicorn.is_in_play, distance(unicorn.foot, (x, y))))

    def _unicorn_at_checkpoint(self, legs: Legs) -> Unicorn:
        spot = space.standing_room(self.level.terrain, self.checkpoint)
        if spot is None:
            raise ValueError(f"no room for the unicorn at {self.checkpoint}")
        return Unicorn(*spot, legs)

    def _after_death(self, player: Player) -> None:
        if not self._are_all_down:
            player.hits = tuning.HITS
            soap.pick_up(player, self.world)
        elif not self.lives:
            self.outcome = Outcome.OUT_OF_LIVES
        else:
            self._respawn()

    def _respawn(self) -> None:
        first = self.player
        first.respawn(self._unicorn_at_checkpoint(first.unicorn.legs))
        self.world.tell(Happening.RESPAWNED, *first.unicorn.foot)
        self.world, self._are_all_down = World(self.level, first.unicorn.x), False
        self.taken = frozenset((cell, thing) for cell, thing in self.taken if thing not in GUMS)
        if self.second:
            self.second.respawn(Unicorn(*soap.place_beside(first.unicorn, self.world), first.unicorn.legs))

    def _meet_the_world(self, player: Player) -> None:
        unicorn, world = player.unicorn, self.world
        self._touch_things(player)
        if self.outcome is Outcome.FINISHED:
            return
        toys.tread(unicorn, world)
        currents.meet(unicorn, world)
        if unicorn.rainbow:
            toys.break_wafer_by(unicorn, world, tuning.GRAZE, also_over_and_under=True)
        if space.in_chocolate(world.terrain, *unicorn.foot, HALF - tuning.GRAZE) or (
            world.flooding_since and currents.is_flooded(world, *unicorn.foot)
        ):
            self._fall(player, Happening.PLUNGED)
        elif Button.RETRY in player.pressed:
            self._die(player, Happening.DIED, takes_the_other=True)
        elif unicorn.y - tuning.HEIGHT > self.level.height:
            self._fall(player, Happening.DIED)
        else:
            player.meet_enemies(world)
            if not player.hits:
                self._die(player, Happening.DIED)
            self._regrow_blue_gum(player)
            if Button.RESCUE in player.held:
                soap.note_safe_place(player, world)

    def _fall(self, player: Player, how: Happening) -> None:
        safe, other = player.last_safe, self._other_than(player)
        if Button.RESCUE in player.held and other and other.unicorn.is_in_play:
            soap.pick_up(player, self.world)
        elif Button.RESCUE in player.held and safe and not currents.is_flooded(self.world, *safe):
            player.is_being_rescued = True
            soap.pick_up(player, self.world)
        else:
            self._die(player, how)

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
                for each in self.players:
                    each.reach_checkpoint()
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

    def _die(self, player: Player, how: Happening, takes_the_other: bool = False) -> None:
        """It costs a life only if no unicorn is left up."""
        player.unicorn.rainbow = 0
        player.unicorn.enter(Mode.DYING)
        self.world.tell(how, player.unicorn.x, player.unicorn.y)
        other = self._other_than(player)
        if other and _is_up(other) and not takes_the_other:
            return
        if other and (_is_up(other) or other.unicorn.mode is Mode.DYING):
            other.is_being_rescued = False
            other.unicorn.enter(Mode.DYING)
        self._are_all_down = True
        self.deaths += 1
        if not any(Button.ENDLESS in each.held for each in self.players):
            self.lives -= 1


def _is_up(player: Player) -> bool:
    return player.unicorn.is_in_play or player.is_being_rescued


def kills_at_once(level: Level, cell: Cell) -> bool:
    """Whether a unicorn that appears here and does nothing dies before it has found a floor."""
    game = Game(level, cell)
    while not game.deaths and game.outcome is Outcome.PLAYING:
        events = game.step(frozenset({Button.SHIELD}))
        if game.player.unicorn.mode is Mode.GROUND or any(event.what is Happening.BOUNCED for event in events):
            break
    return game.deaths > 0
