"""Fills the data folder as twelve players would over so many days."""

import datetime
import io
import random
from dataclasses import replace
from pathlib import Path

import pygame

from spielkiste.girders.play import highscores as girders_scores
from spielkiste.girders.play import progress as girders_progress
from spielkiste.girders.play import runs as girders_runs
from spielkiste.girders.play.draft import levels_folder
from spielkiste.girders.play.formats import format_level, format_move
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.puzzles.book import SolvedPuzzle, StoredPuzzles
from spielkiste.girders.play.signatures import Signatures
from spielkiste.kniffel.play.highscores import HighScores, Result, open_highscores
from spielkiste.storage import formats
from spielkiste.storage.disk import open_store
from spielkiste.storage.family import FIRST, MOST_MEMBERS, Family, Member
from spielkiste.unicorn.play import progress as unicorn_progress
from spielkiste.unicorn.play import runs as unicorn_runs
from spielkiste.unicorn.play.album import MOST_PHOTOS, album_folder
from spielkiste.unicorn.play.campaign import campaign

TEN_YEARS = 3650
FIRST_DAY = datetime.date(2016, 1, 1)
A_PAGE = 8  # even one day brings so much of everything, so that every screen has as much to draw


def store_days(days: int) -> None:
    """Each day: a game of Kniffel for four, a puzzle for everybody, four runs of Unicorn, and now and then a level."""
    family = Family(print)
    family.change(FIRST, "Mama", "fox")
    members = [FIRST, *(family.add(f"Kind {number}") for number in range(1, MOST_MEMBERS))]
    dice = random.Random(0)
    _store_kniffel(family, members, max(days, A_PAGE), dice)
    _store_own_levels(max(days // 4, A_PAGE))
    for member in members:
        _store_girders(member, days)
        _store_unicorn(member, max(4 * days // MOST_MEMBERS, A_PAGE), dice)


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def _store_kniffel(family: Family, members: list[Member], games: int, dice: random.Random) -> None:
    results = []
    for number in range(games):
        day = FIRST_DAY + datetime.timedelta(number)
        for seat, member in enumerate(dice.sample(members, 4)):
            result = Result(
                member.name, dice.randint(120, 380), day, "d6", f"{number:016x}",
                luck=round(dice.uniform(-60, 60), 4), choices=round(dice.uniform(-60, 0), 4),
                player=member.id, won=seat == 0, feats=("bonus",),
            )  # fmt: skip
            results.append(result)
    open_highscores(family).replace_or_raise(HighScores(results))


def _store_own_levels(count: int) -> None:
    signatures, entry = Signatures(), girders_scores.Entry(1000, 1, 1)
    for number in range(count):
        _write(levels_folder() / f"Level {number}.txt", format_level(shipped_packs().stages[0].level).encode())
        scores = girders_scores.highscore_file(f"Level {number}")
        _write(scores, b"1000,1/1\n" * girders_scores.PLACES)
        signatures.by_list[scores.name] = [(entry, FIRST.id)] * girders_scores.PLACES
    open_store(formats.GIRDERS_SIGNATURES, Signatures, print).replace_or_raise(signatures)


def _store_girders(member: Member, days: int) -> None:
    stages = shipped_packs().stages  # all, or the level map would open on another chapter with other pictures
    record = girders_progress.Record((True, True, True), 1500)
    progress = girders_progress.Progress({stage.name: record for stage in stages})
    sample = shipped_packs().stages[20]
    puzzle = SolvedPuzzle(list(sample.level.rows), [format_move(timed) for timed in sample.solution()], 1500)
    puzzles, run = StoredPuzzles(), sample.solution_path.read_bytes()
    for number in range(days):
        puzzles.solved[f"daily-{FIRST_DAY + datetime.timedelta(number)}-easy"] = puzzle
        progress.others[f"{number:016x}"] = record
        _write(girders_runs.runs_folder(member) / f"puzzle-{number:016x}.moves", run)
    girders_progress.open_progress(member, print).replace_or_raise(progress)
    open_store(formats.GIRDERS_PUZZLES, StoredPuzzles, print, member.folder).replace_or_raise(puzzles)


def _store_unicorn(member: Member, count: int, dice: random.Random) -> None:
    progress = unicorn_progress.Progress(seen_opening=True)
    entry = unicorn_progress.Entry("", "", 1000, 3000, FIRST_DAY)
    for number in range(count):
        stage = campaign()[number % len(campaign())]
        progress.add(stage.name, replace(entry, run=f"{dice.getrandbits(32):08x}"), 50, 80)
        _write(unicorn_runs.runs_folder(member) / stage.name / f"{number}.inputs", stage.solution_path.read_bytes())
    unicorn_progress.open_progress(member, print).replace_or_raise(progress)
    photo = io.BytesIO()
    pygame.image.save(pygame.image.frombytes(dice.randbytes(3 * 272 * 176), (272, 176), "RGB"), photo, "jpg")
    for number in range(min(count, MOST_PHOTOS)):
        name = f"{FIRST_DAY + datetime.timedelta(number)}-120000 first-gallop.jpg"
        _write(album_folder(member) / name, photo.getvalue())
