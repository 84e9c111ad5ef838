"""What tablets share of Girders, and how two devices' changes to one file are joined."""

from pathlib import Path

from spielkiste.girders.play import highscores, runs
from spielkiste.girders.play.draft import Unsaved
from spielkiste.girders.play.formats import parse_level, parse_moves
from spielkiste.girders.play.level_notes import LevelNotes, join_notes
from spielkiste.girders.play.progress import Progress, best_of
from spielkiste.girders.play.puzzles.book import StoredPuzzles
from spielkiste.girders.play.signatures import Signatures
from spielkiste.storage import formats
from spielkiste.storage.sharing.joining import Versions, best_values, newest_values, with_additions
from spielkiste.storage.sharing.kinds import ANY_NAME, ANY_PLAYERS, FileKind, keep_both, stored_as
from spielkiste.storage.text import decode
from spielkiste.storage.unfinished import joined_piles


def _join_progress(progress: Versions[Progress]) -> Progress:
    stored = progress.stored
    sent = progress.sent
    return Progress(
        solved=best_values(stored.solved, sent.solved, best_of),
        others=best_values(stored.others, sent.others, best_of),
        last_played=progress.each(lambda each: each.last_played).newest,
    )


def _join_puzzles(puzzles: Versions[StoredPuzzles]) -> StoredPuzzles:
    return StoredPuzzles(
        solved=puzzles.stored.solved | puzzles.sent.solved,
        numbers=newest_values(puzzles.each(lambda book: book.numbers)),
        difficulty=puzzles.each(lambda book: book.difficulty).newest,
    )


def _join_signatures(signatures: Versions[Signatures]) -> Signatures:
    base = signatures.base.by_list
    joined = dict(signatures.stored.by_list)
    for name, sent in signatures.sent.by_list.items():
        lists = Versions(base.get(name, []), sent, joined.get(name, []))
        if lists.sent != lists.base:
            joined[name] = with_additions(lists)
    return Signatures(joined)


def _read_scores(content: bytes, path: Path) -> list[highscores.Entry]:
    return highscores.parse_entries(decode(content, path), path)


def _join_scores(contents: Versions[bytes], path: Path) -> bytes:
    lists = contents.each(lambda content: _read_scores(content, path))
    return highscores.format_entries(with_additions(lists)).encode()


def _check_level(content: bytes, path: Path) -> None:
    parse_level(decode(content, path), path)


def _check_run(content: bytes, path: Path) -> None:
    parse_moves(decode(content, path), path, level=None)


def _join_runs(contents: Versions[bytes], path: Path) -> bytes:
    """A run that cannot be compared, being old or for an earlier form of the level, was judged by the tablet."""
    texts = contents.each(lambda content: decode(content, path))
    sent = runs.merit_noted_in(texts.sent)
    stored = runs.merit_noted_in(texts.stored)
    have_one_header = texts.sent.splitlines()[:1] == texts.stored.splitlines()[:1]
    if sent and stored and have_one_header:
        return contents.sent if sent > stored else contents.stored
    return contents.sent if contents.stored == contents.base else contents.stored


_SCORES = f"girders/highscores/({highscores.NAMESAKES}/)?{ANY_NAME}Highscore\\.txt"

KINDS = (
    stored_as(formats.GIRDERS_PROGRESS, Progress, _join_progress),
    stored_as(formats.GIRDERS_PUZZLES, StoredPuzzles, _join_puzzles),
    stored_as(formats.GIRDERS_DRAFT, Unsaved, joined_piles),
    stored_as(formats.GIRDERS_LEVEL_NOTES, LevelNotes, join_notes),
    stored_as(formats.GIRDERS_SIGNATURES, Signatures, _join_signatures),  # before the lists, as in `add_signed`
    FileKind(_SCORES, _read_scores, _join_scores, can_be_deleted=True),
    FileKind(f"girders/levels/{ANY_NAME}\\.(?i:txt)", _check_level, keep_both, can_be_deleted=True),
    FileKind(f"{ANY_PLAYERS}girders/runs/[a-z0-9-]+\\.moves", _check_run, _join_runs, can_be_deleted=True),
)
