"""The main menu in the terminal."""

import io
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from spielkiste.kniffel.play.announcements import give_up_question, resume_label
from spielkiste.kniffel.play.evening import Terms
from spielkiste.kniffel.play.histories import histories
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.players import Player, Strength
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.play.words import RULE_BLURBS, RULE_NAMES, computer_name, delete_question
from spielkiste.kniffel.rules.game import MOST_PLAYERS, places
from spielkiste.kniffel.rules.rule_sets import RulesName
from spielkiste.kniffel.terminal import answers, tables
from spielkiste.kniffel.terminal.corrections import correct_an_entry
from spielkiste.kniffel.terminal.play import LeftTheTableError, Play
from spielkiste.kniffel.terminal.screen import Terminal
from spielkiste.locale import _, in_every_language
from spielkiste.storage.errors import Report
from spielkiste.storage.family import Family
from spielkiste.storage.text import clean_name, name_fault

PAGE = 20  # lines of a list
DUELS_SHOWN = 3  # for each player
# Whoever is asked for the dice may well answer with their sides, so no rule set has the number 6.
RULES_BY_SIDES: dict[str, RulesName] = {"6": "d6", "8": "d8"}
RULE_NUMBERS: dict[RulesName, str] = {"d6": "1", "d8": "2", "classic": "3", "joker": "4", "family": "5", "kids": "7"}


def run(seed: int | None, terms: Terms, family: Callable[[Report], Family]) -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    terminal = Terminal()
    with suppress(EOFError, KeyboardInterrupt):
        Menu(terminal, SavedGames(family(terminal.warn), seed), terms).run()
    terminal.say()
    terminal.say(_("Goodbye!"))


class Menu:
    def __init__(self, terminal: Terminal, games: SavedGames, terms: Terms) -> None:
        self._terminal = terminal
        self._games = games
        self._terms = terms
        self._running = True

    def run(self) -> None:
        while self._running:
            self._terminal.say()
            self._terminal.say("Kniffel Special Edition", "bold yellow")
            self._games.reload()
            entries: dict[Callable[[], None], list[str]] = {
                self._start: [_("Start game")],
                self._show_scores: [_("Show high scores")],
                self._delete_scores: [_("Delete high scores")],
                self._quit: [_("Quit game"), *in_every_language("typed answers", "quit")],
                self._show_statistics: [_("Statistics")],
            }
            if self._games.can_resume:  # last, so that the other numbers never change
                typed = [_("Resume game"), *in_every_language("typed answers", "resume")]
                entries[self._resume] = [resume_label(self._games.last), *typed]
            action = self._terminal.choose(_("Your choice?"), entries)
            action()

    def _quit(self) -> None:
        self._running = False

    def _resume(self) -> None:
        self._play(self._games.resume())

    def _start(self) -> None:
        last = self._games.last
        if last.is_unfinished and not self._terminal.confirm(give_up_question(self._games.last_as_known_now)):
            return
        players = self._ask_for_players(self._games.last_players)
        rules = self._choose_rules(last.rules)
        self._play(self._games.start(players, rules, self._terms))

    def _ask_for_players(self, before: list[Player]) -> list[Player]:
        """An empty answer takes what is in brackets, which comes from the game before."""
        question = _("How many players? (1 to 6)")
        if before:
            question += f" [{len(before)}]"
        count = self._terminal.ask(question, lambda text: answers.number(text or str(len(before)), 1, MOST_PLAYERS))
        players: list[Player] = []
        self._terminal.say(_("For a computer player type *1 (easy), *2 (good) or *3 (perfect)."), "dim")
        for seat in range(count):
            offered = before[seat] if seat < len(before) else None
            question = _("Name of player {number}?").format(number=seat + 1)
            if offered:
                question += f" [{offered.name}]"
            players.append(self._terminal.ask(question, partial(_read_player, offered=offered, others=players)))
        return players

    def _choose_rules(self, last: RulesName) -> RulesName:
        options = {rules: [_(name), rules] for rules, name in RULE_NAMES.items()}
        rows = ((RULE_NUMBERS[rules], options[rules][0], _(RULE_BLURBS[rules])) for rules in options)
        self._terminal.say(tables.listing(["", _("Dice"), ""], rows, text_columns=(1, 2)))
        by_number = {number: rules for rules, number in RULE_NUMBERS.items()} | RULES_BY_SIDES

        def read(text: str) -> RulesName:
            typed = text.rstrip(".")
            if typed in by_number:
                return by_number[typed]
            if typed.isdigit():
                raise answers.BadAnswerError(_("Please type a number from the list, or the start of a name."))
            return answers.one_of(text, options) if text else last

        return self._terminal.ask(_("Which dice?") + f" [{RULE_NUMBERS[last]}]", read)

    def _play(self, match: Match) -> None:
        with suppress(LeftTheTableError):
            Play(self._terminal, match).run()
            while (choice := self._ask_what_now(match)) in ("rematch", "correct"):
                if choice == "rematch":
                    match = self._games.rematch(match)
                else:
                    correct_an_entry(self._terminal, match)
                Play(self._terminal, match).run()
            self._running = choice == "menu"

    def _ask_what_now(self, match: Match) -> str:
        choices = {
            "menu": [_("Main menu")],
            "quit": [_("Quit game"), *in_every_language("typed answers", "quit")],
            "rematch": [_("Rematch")],
        }
        if match.terms.real_dice:
            choices["correct"] = [_("Correct")]
        return self._terminal.choose(_("And now?"), choices, default="menu")

    def _show_scores(self) -> None:
        scores = self._games.highscores
        if not scores.results:
            self._terminal.say(_("No high scores yet."))
        for rules, name in RULE_NAMES.items():
            results = scores.best_first(rules)
            ranked = list(zip(places([result.points for result in results]), results, strict=True))
            for start in range(0, len(ranked), PAGE):
                if start and not self._terminal.confirm(_("Show more?")):
                    break
                self._terminal.say()
                self._terminal.say(_(name), "bold cyan")
                self._terminal.say(tables.high_scores(ranked[start : start + PAGE], self._games.family))
            if any(result.coached for result in results):
                self._terminal.say("* " + _("coached"), "dim")
            if any(result.real_dice for result in results):
                self._terminal.say("# " + _("real dice"), "dim")

    def _show_statistics(self) -> None:
        scores = self._games.highscores
        if not scores.results:
            self._terminal.say(_("No high scores yet."))
        for rules, name in RULE_NAMES.items():
            if everyone := histories(scores, rules, self._games.family):
                self._terminal.say(_(name), "bold cyan")
                self._terminal.say(tables.statistics(everyone[:PAGE]))
                for history in everyone[:PAGE]:
                    for other, ahead, behind in history.head_to_head(everyone)[:DUELS_SHOWN]:
                        self._terminal.say(f"  {history.name} – {other}  {ahead} : {behind}", "dim")

    def _delete_scores(self) -> None:
        if self._terminal.confirm(delete_question()) and self._games.delete_highscores():
            self._terminal.say(_("The high scores are deleted."))


def _read_player(text: str, offered: Player | None, others: list[Player]) -> Player:
    strengths = {"*1": Strength.EASY, "*2": Strength.GOOD, "*3": Strength.PERFECT}
    if offered and not text:
        player = offered
    elif text in strengths:
        player = Player(computer_name(len(others)), strengths[text])
    else:
        player = Player(clean_name(text))
    if fault := name_fault(player.name, (other.name for other in others)):
        raise answers.BadAnswerError(fault)
    return player
