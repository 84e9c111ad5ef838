from pathlib import Path


def test_check_prints_the_level_as_read_and_warns(spielkiste, tmp_path):
    (tmp_path / "a.TXT").write_text("M?D\r\n")
    done = spielkiste("girders", "check", "a.TXT", "--json")
    assert done.json == {"width": 3, "height": 1, "rows": ["M_D"]}
    assert "Unknown characters" in done.stderr


def test_a_refusal_is_one_translated_line_and_status_1(spielkiste, tmp_path):
    (tmp_path / "a.txt").write_text("M_D\nW\nWWW")
    done = spielkiste("--lang", "de", "girders", "check", "a.txt")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == "a.txt, Zeile 2: das Level ist kein Rechteck: Diese Zeile hat 1 statt 3 Zeichen\n"


def test_replay_reports_the_result_and_refused_moves(spielkiste, tmp_path):
    (tmp_path / "a").write_text("M_____D\nWS___SW")
    (tmp_path / "m").write_text("0 build 1,1 5,1 # bridge\n0 wake 0,0\n1 clear 0,0\n")
    done = spielkiste("girders", "replay", "a", "m", "--json")
    walker = {"kind": "mini", "state": "saved", "x": 285, "y": 50, "facing": "right"}
    counts = {"resources": 2, "saved": 1, "total": 1, "girders": 1, "bullets": 0}
    assert done.json == {"tick": 125, "over": True, "score": 988, **counts, "walkers": [walker]}
    assert "“1 clear 0,0” is refused" in done.stderr


def test_a_replay_stops_two_minutes_after_the_last_move(spielkiste, tmp_path):
    (tmp_path / "a").write_text("M__")
    (tmp_path / "m").write_text("10 wake 0,0")
    assert spielkiste("girders", "replay", "a", "m", "--json").json["tick"] == 7210


def test_scores_are_listed_best_first(spielkiste, tmp_path):
    (tmp_path / "s").write_text("-5,0/2\n1000,3/4", encoding="utf-16")
    listed = spielkiste("girders", "scores", "s", "--json").json
    assert listed == [{"score": 1000, "saved": 3, "total": 4}, {"score": -5, "saved": 0, "total": 2}]


def test_levels_lists_real_files(spielkiste):
    listed = spielkiste("girders", "levels", "--json").json
    assert listed[0]["name"] == "wake-up"
    assert all(Path(entry[key]).is_file() for entry in listed for key in ("level", "solution"))
