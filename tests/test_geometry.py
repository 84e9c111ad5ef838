import pytest

from spielkiste.geometry import BOTTOM, Rect, Vector

BOX = Rect(10, 20, 100, 50)


def test_an_edge_between_two_neighbours_belongs_to_one_of_them():
    neighbour = BOX.moved(100, 0)
    assert (BOX.contains((110, 20)), neighbour.contains((110, 20)), BOX.overlaps(neighbour)) == (False, True, False)


def test_a_rectangle_is_placed_by_its_anchor_and_grows_about_its_centre():
    assert Rect.at((60, 70), (100, 50), BOTTOM) == BOX
    assert BOX.grown(-20, 10) == Rect(20, 15, 80, 60)


@pytest.mark.parametrize(
    ("rect", "kept"),
    [
        (Rect(30, 30, 10, 10), Rect(30, 30, 10, 10)),
        (Rect(-50, 500, 10, 10), Rect(10, 60, 10, 10)),
        (Rect(0, 0, 200, 10), Rect(-40, 20, 200, 10)),
    ],
)
def test_a_rectangle_is_kept_inside_another_or_centred_on_it(rect, kept):
    assert rect.kept_inside(BOX) == kept


def test_what_two_rectangles_share_and_span():
    other = Rect(100, 0, 50, 30)
    assert (BOX.intersection(other), BOX.union(other)) == (Rect(100, 20, 10, 10), Rect(10, 0, 140, 70))
    assert BOX.intersection(Rect(500, 500, 1, 1)).size == (0, 0)


def test_a_vector_is_shortened_but_never_lengthened():
    assert [Vector(6, 8).no_longer_than(length) for length in (5, 20)] == [Vector(3, 4), Vector(6, 8)]
    assert Vector().no_longer_than(0) == Vector()
