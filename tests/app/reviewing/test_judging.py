import pytest

from stinger.app import judging
from stinger.app.views import progress
from stinger.coach.own_game import coach_game
from stinger.coach.spot import Spot
from stinger.fair.casual import CasualPlayer
from stinger.solver.effort import finish
from tests.browser import other_device, text_of
from tests.coach.review.games import THROWN, THROWN_DEAL

DEAL = f"?game=scorpion&deal={THROWN_DEAL}"


def give_up(tab):
    play = tab.stored.id
    tab.do("new_deal")
    return play


def judged(tab, play):
    return tab.browser.store().plays.get(tab.player, play).judged


def bars(tab):
    return [bar["value"] for bar in tab.do("statistics", game="scorpion")["progress"]["bars"]]


def test_a_lost_game_gets_its_accuracy_and_the_coachs_result_which_travel_in_backups(thrown):
    coach = finish(coach_game(Spot(thrown.app.tab.table.positions[0])))
    found = judged(thrown, play := give_up(thrown))
    assert 0 < found.accuracy < 100
    assert found.coach == ("won" if coach.won else "lost")
    other = other_device().open(thinks=False)
    other.take(thrown.export())
    assert judged(other, play) == found
    assert bars(other) == bars(thrown) == [found.accuracy]


def test_with_judging_off_nothing_is_judged_and_afterwards_it_is_made_up(device):
    tab = device.open(DEAL).set(judging=False).play(*THROWN)
    assert judged(tab, play := give_up(tab)) is None
    assert tab.do("statistics", game="scorpion")["progress"] is None
    assert bars(tab.set(judging=True)) == []
    assert judged(tab, play).accuracy


def test_what_a_closed_page_left_is_finished_later(device):
    play = give_up(device.open(DEAL, thinks=False).play(*THROWN))
    tab = device.open(thinks=False)
    assert judged(tab, play) is None
    bars(device.open())
    assert judged(tab, play).coach


def test_a_new_judges_figures_replace_the_old_and_never_stand_beside_them(thrown, monkeypatch):
    play = give_up(thrown)
    for module in (judging, progress):
        monkeypatch.setattr(module, "EDITION", 99)
    assert bars(thrown) == []
    assert judged(thrown, play).edition == 99


def test_a_game_played_by_hints_earns_no_figure(device):
    tab = device.open(DEAL)
    for _ in range(14):
        tab.do("hint")
        tab.do("play_hint")
    assert judged(tab, give_up(tab)).accuracy is None


def test_the_coachs_game_can_be_watched_from_where_the_two_parted(thrown):
    own = thrown.app.tab.table.history
    thrown.do("review", play=give_up(thrown))
    thrown.do("watch_coach")
    assert thrown.position in own
    thrown.do("watch_on")
    assert thrown.position not in own
    assert thrown.reload().position in own
    thrown.do("where_we_parted")
    assert thrown.position in own
    caption = " ".join(map(text_of, thrown.view["review"]["graph"]["caption"]))
    assert "The coach’s: " in caption
    assert thrown.view["review"]["marks"]["place"]


def test_why_not_my_move_is_help_leaves_the_game_alone_and_turns_up_no_card(device):
    tab = device.open(DEAL).play(*THROWN[:-1])
    before = tab.position
    tab.do("why_not")
    assert "3C lies in the same pile as the 4C" in text_of(
        tab.play(THROWN[-1]).view["review"]["summary"][0]
    )
    tab.do("ask_again")
    tab.play("deal")
    assert (tab.position, tab.reload().view["review"]) == (before, tab.view["review"])
    tab.do("leave_trip")
    assert (tab.position, tab.stored.cursor, tab.stored.help.hints) == (before, 24, 1)


@pytest.mark.parametrize("wanted", [False, True])
def test_a_clear_mistake_is_warned_of_only_if_that_is_wanted(device, wanted):
    tab = device.open(DEAL).play(*THROWN[:-1]).set(warn_mistakes=wanted).play(THROWN[-1])
    advice = tab.view["coach"]["advice"]
    assert bool(advice and advice["kind"] == "warning") == wanted
    assert tab.stored.help.taken == ({"warnings": 1} if wanted else {})


def test_a_warning_waits_while_a_chapter_is_read_unless_it_was_put_away(device):
    def after_reading():
        tab.do("chapter", game="scorpion", principle="no-knots")
        tab.do("leave_trip")
        return tab.view["coach"]["advice"]

    tab = device.open(DEAL).play(*THROWN[:-1]).set(warn_mistakes=True).play(THROWN[-1])
    warning = tab.view["coach"]["advice"]
    assert (warning["kind"], after_reading()) == ("warning", warning)
    tab.do("dismiss")
    assert (after_reading() or {}).get("kind") != "warning"


def test_in_freecell_a_habits_example_shows_a_difference(device):
    tab = device.open("?game=freecell&deal=7").set(send_home_freecell=False)
    tab.play(*CasualPlayer(tab.position.rules, undos=0).attempt(tab.position, 0).line[:30])
    give_up(tab)
    habits = tab.do("statistics", game="freecell")["progress"]["habits"]
    examples = [one["example"] for one in habits if one["example"]]
    assert examples
    for example in examples:
        tab.do("habit_example", **example)
        assert tab.app.tab.trip.found.differs
