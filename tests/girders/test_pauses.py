from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.solver import search
from spielkiste.girders.play.solver.rehearsal import played_out
from spielkiste.girders.play.solver.search import Search
from spielkiste.girders.play.solver.solver import Solver
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.work import Work


def test_breaths_change_neither_the_plan_nor_the_count_of_steps(monkeypatch):
    def first_win():
        searching = Search(Game(shipped_packs().stages[1].level))
        pauses, plan = next((count, plan) for count, plan in enumerate(searching.plans(), 1) if plan)
        return pauses, (plan, searching.steps, searching.states)

    few, usual = first_win()
    monkeypatch.setattr(search, "MANY_SOCKETS", 0)
    monkeypatch.setattr(search, "OFFERED_AT_A_TIME", 1)
    many, with_breaths = first_win()
    assert many > few
    assert with_breaths == usual


def test_playing_out_with_pauses_ends_as_a_timeline_does():
    stage = shipped_packs().stages[1]
    game = Work(played_out(stage.level, stage.solution())).result()
    whole = Timeline(stage.level, stage.solution()).run_out()
    assert (game.tick, game.score) == (whole.tick, whole.score)


def test_a_proof_may_be_left_for_the_slices():
    solver = Solver(Level(("MWD",)), proves_later=True)
    assert not solver.finished
    solver.work_for(1)
    assert (solver.finished, solver.impossible) == (True, "the Mini at 0,0 is walled in")
