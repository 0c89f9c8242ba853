"""Everyday English, for someone who has taught nothing."""

import random
import re

import pytest

from grammar.engine.errors import Refusal
from grammar.engine.language import Language
from grammar.engine.limits import Budget
from grammar.engine.speakers import Speaker
from tests.support.calendars import (
    LIMITS,
    NEWCOMER,
    ask,
    cases,
    do,
    ics,
    is_right_first,
    opened,
    phrasebook,
    sample_ics,
    starts,
)
from worlds.calendar.domain import CALENDAR
from worlds.language.script import Script

WEEK = sample_ics("week")
CORE = Language(CALENDAR, LIMITS)
EVERYDAY = cases("everyday.txt")


def wrong(calendar, labelled):
    return [words for words, result in labelled if not is_right_first(calendar, words, result)]


def test_everyday_sentences_are_right_first():
    assert not wrong(WEEK, EVERYDAY)


def test_terse_chatty_and_carelessly_typed_sentences_are_right_first():
    assert not wrong(WEEK, cases("voices.txt"))


@pytest.mark.parametrize("name", ["unseen.txt", "unseen_voices.txt"])
def test_most_sentences_that_it_was_not_tuned_to_are_right_first(name):
    unseen = cases(name)
    assert len(wrong(WEEK, unseen)) <= 0.25 * len(unseen)


def test_most_of_what_people_typed_in_the_study_is_right_first(study_data):
    typed = (study_data / "data/calendar/utterances.txt").read_text().splitlines()
    labelled = [
        (re.sub(r"\d+$", lambda line: typed[int(line[0]) - 1], key), result) for key, result in cases("study.txt")
    ]
    assert len(labelled) == len(typed)
    assert len(wrong(sample_ics("study"), labelled)) <= 0.1 * len(typed)


def test_sentences_need_the_phrasebook():
    for words, _ in EVERYDAY[:8]:
        assert ask(opened(WEEK), words)[0].rules
        bare = CORE.ask(NEWCOMER, words, opened(WEEK)).candidates
        assert all(candidate.guess for candidate in bare)


def test_only_the_closing_section_teaches_phrases_that_wrap_any_command():
    wrappers = CALENDAR.starter().partition("# Around any command")[2]
    for rule in phrasebook().grammar.taught.values():
        if "A" in rule.slots and "make" not in rule.pattern:
            words = re.escape(rule.text).replace("A", "(select my next meeting|cancel it)").replace(r"\ \.", r"\.")
            assert re.search(f"(?m)^{words} :=", wrappers), rule.text


@pytest.mark.parametrize("seed", range(12))
def test_the_design_table_holds_for_other_titles_names_days_and_times(seed):
    pick = random.Random(seed)
    one, other, third = pick.sample(["Zoë", "Mei", "O'Neil", "Will", "Jean-Luc", "Mark", "Анна", "Pat"], 3)
    title = pick.choice(["Q3 (draft), v2", "Move day", "weekly 1:1", "午餐", "next steps at noon"])
    name, day = pick.choice([("Wednesday", 10), ("thursday", 11), ("Fri", 12), ("saturday", 13)])
    early, late, minutes = pick.randint(10, 11), pick.randint(2, 6), pick.choice([5, 20, 45])

    def event(uid, day, hour, more):
        return f"UID:{uid}|DTSTART:202703{day:02}T{hour}00|DURATION:PT45M|SUMMARY:{more}"

    calendar = ics(
        event("past", 1, "0900", f"with {one}"),
        event("a", 8, f"{early}15", f"alpha|ATTENDEE;CN={one}:mailto:a@example.com"),
        event("b", 8, f"{late + 12}00", f"beta|ATTENDEE;CN={other}:mailto:b@example.com"),
        event("c", 9, f"{late + 12}00", f"gamma|ATTENDEE;CN={third}:mailto:c@example.com"),
        event("d", day, "0800", f"{one} visits"),
        event("e", day, "2000", "epsilon"),
    )
    after = f"at b {early + 1}:{minutes:02}"
    table = [
        (f"delete {name}'s events", "remove d e"),
        (f"change my {late}pm meeting to be {minutes} minutes after my {early}:15am meeting", after),
        (f"rename next meeting “{title}”", f"title a = {title}"),
        (f"move all my future meetings with {one.lower()} ahead by {late - 1} hours", f"move a d +{60 * late - 60}"),
        (f"move my meeting with {other} to the same time as my meeting with {third}", "at b 03-09"),
        (f'meeting {name} at {late} pm titled "{title}"', f"add 03-{day} {late + 12}:00-{late + 13}:00 {title}"),
        (f'rename tomorrow at {late} pm to "{title}"', f"title c = {title}"),
        (f"cancel the {name} meeting", "remove d"),
    ]
    assert not wrong(calendar, table)


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("cancel the friday meeting", ["03-12 10:00 Sprint demo", "03-12 14:00 Client call", "03-12 17:30 Drinks"]),
        ("move the dentist ahead by 1 hour", ["03-10 09:30 Dentist", "03-10 07:30 Dentist"]),
        ("move the dentist to 4", ["03-10 16:00 Dentist", "03-10 04:00 Dentist"]),
        ("move the dentist to 10", ["03-10 10:00 Dentist", "03-10 22:00 Dentist"]),
        ("move the dentist to friday", ["03-12 08:30 Dentist", "03-19 08:30 Dentist"]),
        ("move the dentist to 4/5", ["04-05 08:30 Dentist", "05-04 08:30 Dentist"]),
    ],
)
def test_what_is_ambiguous_is_a_list_of_candidates(words, offered):
    candidates = [each.changes for each in ask(opened(WEEK), words)]
    assert [starts(each.changed or each.was)[0] for each in candidates][: len(offered)] == offered


def test_a_weekday_is_first_on_the_screen_and_then_the_coming_one():
    world = opened(WEEK)
    world.situate({"showing": "2027-04-07"})
    first, second, *_ = ask(world, "add yoga friday at 6pm")
    assert starts(first.changes.added + second.changes.added) == ["04-09 18:00 yoga", "03-12 18:00 yoga"]
    # As when it is accepted after a reconnect, with nothing known of the screen.
    assert opened(WEEK).trial(Budget(LIMITS.query_steps)).run(first.formula) == first.changes


@pytest.mark.parametrize(
    "words",
    [
        "cancel my meeting tomorrow morning with Ines",
        "cancel my meeting on wednesday evening",
        "cancel my meetings on sunday",
        "cancel my meeting with Zed",
        "cancel tomorrow's meetings unless it rains",
        "cancel my meetings tomorrow if Percy is away",
        "don't cancel the dentist",
        "cancel gym and the opera",
        "cancel gym and my meeting with Zed",
        "move the dentist to the same time as my meeting with Zed",
        "move the dentist to february 30",
        "move the dentist to friday or saturday",
        "add lunch tomorow at noon",
        "add yoga on friday but not in april",
        "remove the location of the demo",
        "scrub lunch tomorrow",
        "scrub friday 6pm",
        "i have to miss gym tomorrow",
        "any meetings cancelled?",
        "friday off",
        "add lunch next-week",
        "move the dentist to 3om",
        "move the dentist to twenty third",
        "cancel my meetings after mondays at 3",
    ],
)
def test_what_is_only_partly_understood_changes_nothing(words):
    try:
        candidates = ask(opened(WEEK), words)
    except Refusal:
        return
    assert not [each.formula for each in candidates if each.guess is None and each.changes.edits]


def test_the_morning_does_not_take_in_dinner():
    world = opened(WEEK)
    assert starts(do(world, "cancel my meeting tomorrow morning").was) == ["03-09 11:00 Catch-up"]
    assert not do(world, "cancel my meeting tomorrow morning").edits


def test_a_slip_is_guessed_at():
    assert ask(opened(WEEK), "cancel my metings tomorow")[0].guess == "cancel my meetings tomorrow"
    assert all(is_right_first(WEEK, words, result, guessed=True) for words, result in cases("slips.txt"))


def test_what_is_not_understood_is_told_from_what_is():
    found = phrasebook().diagnose(NEWCOMER, "yeet my lunch tomorrow", names=opened(WEEK).names)
    assert (found.unknown, [part.text for part in found.understood]) == (["yeet"], ["my lunch tomorrow"])


def test_the_core_words_for_a_command_do_the_same():
    for words, _ in EVERYDAY:
        [first] = ask(opened(WEEK), words, 1)
        said = CALENDAR.describe(first.formula)
        again = CORE.ask(NEWCOMER, said, opened(WEEK), 20).candidates
        assert first.changes in [each.changes for each in again if each.guess is None], f"{words}: {said}"


@pytest.mark.parametrize(
    "body", ['postpone "gym" by 2 hours', "move gym 2 hours later", 'select "gym"; move by 2 hours']
)
def test_a_taught_phrase_serves_for_other_events_and_lengths(body):
    language, world = Language.restore(CALENDAR, LIMITS, phrasebook().snapshot()), opened(WEEK)
    Script(language, Speaker(2), world).run(f'nudge "gym" 2 hours := {body}')
    for words in ('nudge "lunch" 30 minutes', "nudge lunch half an hour"):
        assert starts(language.ask(NEWCOMER, words, world).candidates[0].changes.changed) == [
            "03-08 13:00 Lunch with Priya"
        ]


def test_a_command_is_not_completed_as_if_its_last_words_began_a_statement():
    world = opened(ics("SUMMARY:gym|DTSTART:20270308T190000|DTEND:20270308T200000"))
    completions = phrasebook().complete(NEWCOMER, "cancel gym ", names=world.names)
    assert completions
    assert not [each.text for each in completions if each.text.startswith("cancel gym is")]
