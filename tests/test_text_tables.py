from spielkiste.text_tables import TextColumn, lined_up


def test_cells_stay_text_and_line_up_in_a_terminal_of_any_width(monkeypatch):
    monkeypatch.setenv("COLUMNS", "10")
    monkeypatch.setenv("FORCE_COLOR", "1")
    columns = [TextColumn(), TextColumn(3, "right", gap_before=1)]
    assert lined_up(columns, [("[bold]x :cat:", "1"), ("日本", "250")]) == ["[bold]x :cat:   1", "日本          250"]
