"""One run through a level: what its players share with the world, such as lives, sweets and the checkpoint."""

from enum import StrEnum

from spielkiste.unicorn.rules import behaviour, fight, gum, lead, rescue, shots, soap, space, together, tuning
from spielkiste.unicorn.rules.boss import YARD_MARGIN, Act, Boss
from spielkiste.unicorn.rules.buttons import ASSISTS, Button, Buttons
from spielkiste.unicorn.rules.editions import NEWEST, Edition
from spielkiste.unicorn.rules.events import Event, Happening
from spielkiste.unicorn.rules.level import GUMS, Level, Placed, Thing, distance
from spielkiste.unicorn.rules.player import Player
from spielkiste.unicorn.rules.score import BONBON_WORTH, BONBONS_IN_A_GIFT, Score
from spielkiste.unicorn.rules.terrain import Cell, Point
from spielkiste.unicorn.rules.tiles import biscuit, wafer
from spielkiste.unicorn.rules.toys import acting as toys
from spielkiste.unicorn.rules.unicorn import HALF, USUAL_LEGS, Legs, Mode, Unicorn
from spielkiste.unicorn.rules.world import World, copy

LONGEST_FALL = 40 * tuning.SECOND  # geysers can keep a unicorn in the air for ever


class Outcome(StrEnum):
    PLAYING = "playing"
    FINISHED = "finished"
    OUT_OF_LIVES = "out-of-lives"


class Game:
    def __init__(
        self, level: Level, checkpoint: Cell | None = None, legs: Legs = USUAL_LEGS, edition: Edition = NEWEST
    ) -> None:
        self.level = level
        self.edition = edition
        self.tick = 0
        self.outcome = Outcome.PLAYING
        self.lives = tuning.LIVES
        self.deaths = 0
        self.coins = 0
        self.bonbons = 0
        self.assisted = False
        self.left_by_secret_exit = False
        self.checkpoint = checkpoint or level.cells(Thing.START)[0]
        self.taken: frozenset[Placed] = frozenset()  # sweets, gum and extra lives that have been picked up
        unicorn = Unicorn(*self._spot_at_checkpoint(), legs)
        self.players = [Player(unicorn, last_safe=unicorn.foot)]  # by seat
        self.seats_used = 1  # the most that were ever taken at once
        self._are_all_down = False
        self._lead = lead.Lead(unicorn.foot)
        self.world = World(level, unicorn.x, edition)

    @property
    def is_solo(self) -> bool:
        """Whether nobody has joined in so far, not even for a moment."""
        return self.seats_used == 1

    @property
    def leader(self) -> Player:
        """The player whom the camera follows: who has the lead, unless it is down or carried and the other is not."""
        ahead = self.players[self._lead.seat]
        if len(self.players) == 1 or ahead.is_up:
            return ahead
        (other,) = self._others(ahead)
        return other if other.is_up or ahead.unicorn.mode is Mode.CARRIED else ahead

    @property
    def boss(self) -> Boss | None:
        """The one that is being fought."""
        for boss in self.world.bosses:
            is_awake = boss.act not in (Act.ASLEEP, Act.BEATEN)
            if is_awake and boss.yard.left - YARD_MARGIN < self.leader.unicorn.x < boss.yard.right + YARD_MARGIN:
                return boss
        return None

    @property
    def sweets(self) -> int:
        """What the coins and bonbons are worth, counted in coins."""
        return self.coins + BONBON_WORTH * self.bonbons

    @property
    def sweets_found(self) -> int:
        """How many of the level's coins and bonbons."""
        return len([thing for _cell, thing in self.taken if thing in (Thing.COIN, Thing.BONBON)])

    @property
    def score(self) -> Score:
        return Score.of(self.tick, self.deaths, self.sweets)

    def copy(self) -> "Game":
        twin = copy(self)
        twin.players = [player.copy() for player in self.players]
        twin.world = self.world.copy()
        return twin

    def step(self, *held: Buttons) -> list[Event]:
        """Runs one tick, with the buttons that each seat holds. Empty seats at the end may be left out."""
        if self.outcome is not Outcome.PLAYING:
            return []
        self.tick += 1
        world = self.world
        world.events = []
        self._take_buttons(held)
        world.advance(self.leader.unicorn.x)
        if world.trodden or world.stuck or world.set_off:
            unicorns = [player.unicorn for player in self.players]
            biscuit.let_time_pass(world, unicorns)
            toys.let_time_pass(world, unicorns)
        gum.move_gum(world)
        for player in self.players:
            self._move(player)
        self._move_enemies()
        for player in self.players:
            if player.unicorn.is_in_play:
                self._meet_the_world(player)
            elif player.unicorn.mode is Mode.DYING and player.unicorn.mode_ticks >= tuning.DYING_TICKS:
                self._after_death(player)
        if self.edition.lead_changes:
            self._lead = lead.followed(self._lead, self.players, self.level, self.tick)
        if len(self.players) > 1:
            ahead = self.players[self._lead.seat]
            together.keep_together(self.players, ahead, self.world)  # a new world, if there was a respawn
        return world.events

    def _take_buttons(self, held: tuple[Buttons, ...]) -> None:
        """The first seat is always taken. Those after it are taken in order, for as long as they hold PLAY."""
        seats = 1
        while seats < len(held) and Button.PLAY in held[seats]:
            seats += 1
        while len(self.players) < seats:
            self._let_one_join(held)
        while len(self.players) > seats:
            self._let_the_last_leave()
        for seat, player in enumerate(self.players):
            player.hold(held[seat])
            if not held[seat].isdisjoint(ASSISTS):
                self.assisted = True

    def _let_one_join(self, held: tuple[Buttons, ...]) -> None:
        seat = len(self.players)
        self.players.append(together.joining(seat, self.players[0], self.world, held[seat]))
        self.seats_used = max(self.seats_used, len(self.players))

    def _let_the_last_leave(self) -> None:
        """If the first player depended on it, the first takes its place."""
        leaving = self.players[-1]
        self.world.tell(Happening.LEFT, *leaving.unicorn.centre, seat=leaving.seat)
        if self.leader is leaving and not self.players[0].is_up:
            self.players[0].take_over_from(leaving)
        self.players.pop()
        self._lead = self._lead._replace(seat=0)
        for player in self.players:
            if player.unicorn.mode is Mode.HANGING:
                player.unicorn.enter(Mode.AIR)

    def _others(self, player: Player) -> list[Player]:
        return [other for other in self.players if other is not player]

    def _move(self, player: Player) -> None:
        player.unicorn.count_down()
        if player.unicorn.mode is Mode.CARRIED:
            others = self._others(player)
            bound_for = others[0] if others else player
            soap.carry(player, self.world, bound_for.unicorn)
        elif player.unicorn.mode is not Mode.DYING:
            player.steer(self.world)
            for other in self.players:
                if other is not player:
                    together.meet(player, other.unicorn, self.world)

    def _move_enemies(self) -> None:
        world = self.world
        for enemy in world.awake:
            if enemy.alive:
                behaviour.act(enemy, world, self.nearest_to(enemy.x, enemy.y))
        for boss in world.bosses:
            fight.act(boss, world, self.nearest_to(boss.x, boss.y), [player.unicorn for player in self.players])
        if world.shots:
            shots.fly_shots(world)

    def nearest_to(self, x: float, y: float) -> Unicorn:
        """The nearest unicorn that is in play; or if none is, the nearest of all."""
        if len(self.players) == 1:
            return self.players[0].unicorn
        unicorns = [player.unicorn for player in self.players]
        in_play = [unicorn for unicorn in unicorns if unicorn.is_in_play]
        if len(in_play) == 1:
            return in_play[0]
        return min(in_play or unicorns, key=lambda unicorn: distance(unicorn.foot, (x, y)))

    def _spot_at_checkpoint(self) -> Point:
        spot = space.standing_room(self.level.terrain, self.checkpoint)
        if spot is None:
            raise ValueError(f"no room for the unicorn at {self.checkpoint}")
        return spot

    def _after_death(self, player: Player) -> None:
        if not self._are_all_down:
            player.hits = tuning.HITS
            soap.pick_up(player, self.world)
        elif self.lives:
            self._respawn()
        elif Button.CONTINUE in self.players[0].held:
            self.lives = tuning.LIVES
            self._respawn()
        else:
            self.outcome = Outcome.OUT_OF_LIVES

    def _respawn(self) -> None:
        first, *others = self.players
        legs = first.unicorn.legs
        first.respawn(Unicorn(*self._spot_at_checkpoint(), legs))
        self.world.tell(Happening.RESPAWNED, *first.unicorn.foot)
        self.world = World(self.level, first.unicorn.x, self.edition)
        self._lead = self._lead.after_respawn(first.unicorn.foot)
        self._are_all_down = False
        self.taken = frozenset((cell, thing) for cell, thing in self.taken if thing not in GUMS)
        for player in others:
            x, y = soap.place_beside(first.unicorn, self.world)
            player.respawn(Unicorn(x, y, legs, player.seat))

    def _meet_the_world(self, player: Player) -> None:
        unicorn = player.unicorn
        world = self.world
        self._touch_things(player)
        if self.outcome is Outcome.FINISHED:
            return
        biscuit.tread(unicorn, world)
        toys.meet(unicorn, world)
        if unicorn.rainbow:
            wafer.break_wafer_by(unicorn, world, tuning.GRAZE, also_over_and_under=True)
        x, y = unicorn.x, unicorn.y
        if space.in_chocolate(world.terrain, x, y, HALF - tuning.GRAZE) or toys.drown(world, x, y):
            self._fall(player, Happening.PLUNGED)
        elif Button.RETRY in player.pressed:
            self._die(player, Happening.DIED, takes_the_others=True)
        elif unicorn.y - tuning.HEIGHT > self.level.height:
            self._fall(player, Happening.DIED)
        else:
            player.meet_enemies(world)
            if not player.hits:
                self._die(player, Happening.DIED)
            self._regrow_blue_gum(player)
            if Button.RESCUE in player.held:
                rescue.note_safe_place(player, world)

    def _fall(self, player: Player, how: Happening) -> None:
        """With the rescue assist, the soap bubble takes it to another unicorn, or to where it last stood safely."""
        if Button.RESCUE not in player.held:
            self._die(player, how)
        elif any(other.unicorn.is_in_play for other in self._others(player)):
            soap.pick_up(player, self.world)
        elif not rescue.begin(player, self.world, self._spot_at_checkpoint()):
            self._die(player, how)

    def _touch_things(self, player: Player) -> None:
        unicorn = player.unicorn
        # Down to the tile under the foot, for a jump pad that is set into the floor.
        for row in space.tiles_between(unicorn.y - tuning.HEIGHT, unicorn.y + space.HAIR):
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
            case Thing.SECRET_EXIT:
                self.outcome = Outcome.FINISHED
                self.left_by_secret_exit = True
            case Thing.CHECKPOINT:
                changes_nothing = self.checkpoint == cell and player.hits == tuning.HITS
                if self.checkpoint != cell:
                    self._lead = self._lead.at_checkpoint()
                self.checkpoint = cell
                for each in self.players:
                    each.reach_checkpoint()
                if changes_nothing:
                    return
            case _:
                self.taken |= {(cell, thing)}
                self._collect(player, thing)
        self.world.tell(Happening[thing.name], cell[0] + 0.5, cell[1] + 0.5, seat=player.seat)

    def _collect(self, player: Player, thing: Thing) -> None:
        match thing:
            case Thing.COIN:
                self.coins += 1
            case Thing.BONBON:
                self.bonbons += 1
            case Thing.GIFT:
                self.bonbons += BONBONS_IN_A_GIFT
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
                if self.edition.gum_regrows_again:  # the other may take it first
                    player.ticks_without_gum = 0

    def _die(self, player: Player, how: Happening, takes_the_others: bool = False) -> None:
        """It costs a life only if no unicorn is left up."""
        player.unicorn.rainbow = 0
        player.unicorn.enter(Mode.DYING)
        self.world.tell(how, *player.unicorn.foot, seat=player.seat)
        others = self._others(player)
        if any(other.is_up for other in others) and not takes_the_others:
            return
        for other in others:
            if other.is_up or other.unicorn.mode is Mode.DYING:
                other.is_being_rescued = False
                other.unicorn.enter(Mode.DYING)
        self._are_all_down = True
        self.deaths += 1
        if not any(Button.ENDLESS in each.held for each in self.players):
            self.lives -= 1


def kills_at_once(level: Level, cell: Cell) -> bool:
    """Whether a unicorn that appears here and does nothing dies before it has found a floor."""
    game = Game(level, cell)
    while not game.deaths and game.outcome is Outcome.PLAYING and game.tick < LONGEST_FALL:
        events = game.step(frozenset({Button.SHIELD}))
        has_bounced = any(event.what is Happening.BOUNCED for event in events)
        if game.leader.unicorn.mode is Mode.GROUND or has_bounced:
            break
    return game.deaths > 0
