from crawler.model.squares import Flood, apart, bearing, square, xy

LINE = {square(x, 0) for x in range(6)}


def test_a_square_keeps_its_coordinates_even_past_the_edge():
    for place in ((0, 0), (899, 899), (-6, 3), (4, -6)):
        assert xy(square(*place)) == place


def test_distance_and_bearing():
    assert apart(square(1, 1), square(4, 5)) == 5
    assert bearing(square(1, 1), square(4, 5)) == "south"


def test_a_flood_reaches_a_blocked_square_but_does_not_pass_it_unless_allowed():
    assert Flood(0, LINE, {2}).within(9) == {0: 0, 1: 1, 2: 2}
    assert Flood(0, LINE, {2, 4}, unless=lambda at: at == 2).path_to(4) == [1, 2, 3, 4]
    assert Flood(0, LINE, {2, 4}, unless=lambda at: at == 2).path_to(5) is None


def test_a_flood_stops_at_its_limit():
    assert Flood(0, LINE).path_to(3, limit=3) == [1, 2, 3]
    assert Flood(0, LINE).path_to(3, limit=2) is None
