"""The calendar's core language: its few primitives, and the ways to name times and events.

Verbs and whole sentences are not here: the starter phrasebook teaches them. What is here is what a definition cannot
teach, since a taught phrase is always an action: the noun phrases that fill its slots.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from grammar.engine.domain import Syntax
from grammar.engine.rules import ACTION, Rule
from worlds.calendar.choices import reopened
from worlds.calendar.lexicon import VALUE_WORDS, lexicon, names_in
from worlds.language import core

# What a reading costs: each puts it after the readings that can do without.
_SLIGHT, _UNUSUAL, _UNLIKELY = 0.05, 0.4, 1.2


def _rules(category: str, patterns: str, meaning: str = "$0", cost: float = 0.0) -> Iterator[Rule]:
    """Patterns are parted by ` | `. In one, `a/b` is either word, `a?` may be left out, and SLASH is a `/`."""
    for pattern in patterns.split(" | "):
        options = [[*word.removesuffix("?").split("/"), *[""] * word.endswith("?")] for word in pattern.split()]
        for words in product(*options):
            yield Rule(
                category,
                tuple(word.replace("SLASH", "/") for word in words if word),
                meaning,
                cost=cost,
                suggested=category == ACTION,
            )


_SHARED = [replace(rule, suggested=rule.category == ACTION) for rule in core.RULES]

_PRIMITIVES = (
    *_rules("A", "create NEW", "(: create $0)"),
    *_rules("A", "set DETAILS | move to WHEN", "(: set $0)"),
    *_rules("A", "update CHANGE"),
    *_rules("A", "show FACT | list MATCHES", "(: select $0)"),
    *_rules("A", "copy to WHEN", "(: copy $0)"),
    *_rules("A", "set title to TITLE", "(: set (detail title $0))"),
    *_rules("A", "move SHIFT", "(: move $0)"),
    *_rules("A", "extend SHIFT", "(: extend $0)"),
    *_rules("VALUE", "TEXT | DAY | LENGTH | PART | REPEAT"),
    *_rules("VALUE", "TIME", cost=_SLIGHT),
    *_rules("VALUE", "N + LENGTH | DAY + LENGTH | EXACT + LENGTH | LENGTH + LENGTH", "(+ $0 $1)"),
    *_rules("VALUE", "N - LENGTH | DAY - LENGTH | EXACT - LENGTH | LENGTH - LENGTH", "(- $0 $1)"),
    *_rules("OPERAND", "one of S", "(call one $0)", _UNUSUAL),
    *_rules("OPERAND", "RANK of S", "(call $0 $1)", _UNUSUAL),
    *_rules("OPERAND", "RANK N of S", "(call $0 $2 $1)", _UNUSUAL),
)

_TEXTS = (
    *_rules("NAME", "TEXT"),
    *_rules("NAME", "WORDS", cost=_SLIGHT),
    *_rules("PLACE", "the/my? NAME"),
    *_rules("PEOPLE", "the/my? NAME"),
    *_rules("PEOPLE", "PEOPLE and/,/& NAME | PEOPLE , and NAME", "(or $0 $1)"),
    *_rules("LABEL", "NAME"),
    *_rules("LABEL", "LOOSE", cost=_UNLIKELY),
    *_rules("TITLE", "NAME"),
    *_rules("TITLE", "REST", cost=_UNLIKELY),
)

_TIMES = (
    *_rules("DAYS", "DAY"),
    *_rules("DAYS", "DAYS and/or/,/& on? DAY | DAYS , and/or DAY", "(or $0 $1)"),
    *_rules("DAYS", "from? DAY through/thru/-/until/till DAY | between DAY and DAY", "(through $0 $1)"),
    *_rules("DAYS", "from DAY to DAY | from? DAY and? all the way to/through DAY", "(through $0 $1)"),
    *_rules("DAYS", "DAY to DAY", "(through $0 $1)", _UNUSUAL),
    *_rules("DAYS", "the? week of DAY", "(week $0)"),
    *_rules("DAYS", "LENGTH from/after DAY", "(+ $1 $0)"),
    *_rules("DAYS", "LENGTH ago", "(- (day today) $0)"),
    *_rules("DAYS", "the next/coming LENGTH", "(through (day today) (+ (day today) $0))"),
    *_rules("ON", "on/in/for/during/over? DAYS", "(detail date $0)"),
    *_rules("ON", "in LENGTH | LENGTH from now", "(detail in $0)"),
    *_rules("ON", "for? tonight/tonite", "(details (detail date (day today)) (detail start (part evening)))"),
    *_rules("ON", "on? DAY am", "(details (detail date $0) (detail start (part morning)))"),
    *_rules("ON", "on? DAY pm", "(details (detail date $0) (detail start (part pm)))"),
    *_rules("ON", "last night", "(details (detail date (day yesterday)) (detail start (part evening)))"),
    *_rules("ON", "for? this PART", "(details (detail date (day today)) (detail start $0))"),
    *_rules("HOUR", "for? EXACT | at/@/around TIME | at about/around TIME | sometime around TIME", "(detail start $0)"),
    *_rules("HOUR", "[ V ]", "(detail start $0)"),
    *_rules(
        "HOUR", "from/at? TIME -/until/till/til TIME | from TIME to TIME", "(details (detail start $0) (detail end $1))"
    ),
    *_rules("HOUR", "between TIME and TIME | at from TIME to TIME", "(details (detail start $0) (detail end $1))"),
    *_rules("HOUR", "at? TIME to TIME", "(details (detail start $0) (detail end $1))", _UNUSUAL),
    *_rules("PHASE", "the? PART | in/during/for the PART | at PART", "(detail start $0)"),
    *_rules("AT", "HOUR | PHASE"),
    *_rules("AT", "HOUR PHASE | PHASE HOUR", "(details $0 $1)"),
    *_rules("WHEN", "ON | AT"),
    *_rules("WHEN", "ON ,? AT | AT ON", "(details $0 $1)"),
    *_rules("WHEN", "TIME", "(detail start $0)"),
    *_rules("WHEN", "TIME ON | TIME PHASE", "(details (detail start $0) $1)"),
    *_rules("WHEN", "ON TIME", "(details $0 (detail start $1))"),
    *_rules("WHEN", "the? same time ON | ON ,? at? the? same time"),
    *_rules("WHEN", "REPEAT", "(detail repeat $0)", _UNUSUAL),
    *_rules("WHEN", "REPEAT AT", "(details (detail repeat $0) $1)", _UNUSUAL),
    *_rules("WHEN", "BESIDE"),
    *_rules("WHEN", "ON BESIDE", "(details $0 $1)", _UNUSUAL),
    *_rules("BESIDE", "right/just/immediately? after S", "(detail follows ((reverse end) $0))"),
    *_rules("BESIDE", "right/just/immediately? before S", "(detail precedes ((reverse start) $0))"),
    *_rules("BESIDE", "LENGTH after S", "(details (detail gap $0) (detail follows ((reverse end) $1)))"),
    *_rules("BESIDE", "LENGTH before S", "(details (detail gap $0) (detail precedes ((reverse start) $1)))"),
    # People differ about which way `ahead` and `back` are, so both ways are offered.
    *_rules("SHIFT", "by LENGTH | by? LENGTH later | later/out/off by? LENGTH"),
    *_rules("SHIFT", "LENGTH", cost=_UNUSUAL),
    *_rules("SHIFT", "by? LENGTH earlier/sooner | earlier/up by? LENGTH", "(earlier $0)"),
    *_rules("SHIFT", "ahead/forward by? LENGTH | by? LENGTH ahead/forward"),
    *_rules("SHIFT", "ahead/forward by? LENGTH | by? LENGTH ahead/forward", "(earlier $0)", _UNUSUAL),
    *_rules("SHIFT", "back/backward by? LENGTH | by? LENGTH back", "(earlier $0)"),
    *_rules("SHIFT", "back/backward by? LENGTH | by? LENGTH back", cost=_UNUSUAL),
)

_DETAILS = (
    *_rules("DETAIL", "ON | AT | BESIDE"),
    *_rules("DETAIL", "on? DAY TIME", "(details (detail date $0) (detail start $1))", _UNUSUAL),
    *_rules("DETAIL", "start/starts/starting/begin/begins/beginning WHEN"),
    *_rules("DETAIL", "at? from TIME", "(detail start $0)", _UNUSUAL),
    *_rules("DETAIL", "ENDING at/around/by? TIME | ENDING on? DAY", "(detail end $1)"),
    *_rules("DETAIL", "until/till/til TIME/DAY", "(detail end $0)"),
    *_rules("DETAIL", "for/lasting/last/lasts? LENGTH long?", "(detail duration $0)"),
    *_rules("DETAIL", "for? all -? day | for the whole? day", "(detail allday (number 1))"),
    *_rules("DETAIL", "repeating/repeat/recurring? REPEAT", "(detail repeat $0)"),
    *_rules(
        "DETAIL",
        "called/titled/named/entitled/about/regarding/: LABEL | "
        "call/name/title it LABEL | with the? title/name/subject LABEL",
        "(detail title $0)",
    ),
    *_rules("DETAIL", "for TEXT/WORDS", "(detail title $0)", _UNLIKELY),
    *_rules("DETAIL", "QUOTED", "(detail title $0)", _UNUSUAL),
    *_rules("DETAIL", "at/in/@ PLACE | with? location PLACE | located at/in PLACE", "(detail location $0)"),
    *_rules("DETAIL", "with PEOPLE | w SLASH? PEOPLE", "(detail attendee $0)", _SLIGHT),
    *_rules("DETAIL", "without PEOPLE", "(detail without $0)"),
    *_rules("DETAIL", "later", "(detail in (length 1 hour))", _UNUSUAL),
    *_rules("DETAILS", "DETAIL"),
    *_rules("DETAILS", "DETAILS DETAIL", "(details $0 $1)", 2 * _SLIGHT),
    *_rules("DETAILS", "DETAILS and/,/that DETAIL", "(details $0 $1)", _UNUSUAL),
    *_rules("THING", "NOUN", "(details)"),
    *_rules("THING", "LABEL", "(detail title $0)"),
    *_rules("THING", "LENGTH long? THING", "(details (detail duration $0) $1)"),
    *_rules("THING", "LENGTH", "(detail duration $0)", _UNLIKELY),
    *_rules("THING", "EXACT THING", "(details (detail start $0) $1)"),
    *_rules("THING", "PART THING", "(details (detail start $0) $1)"),
    *_rules("THING", "REPEAT THING", "(details (detail repeat $0) $1)"),
    *_rules("THING", "all -? day THING", "(details (detail allday (number 1)) $0)"),
    # With no article it may be an event that is there already, as in `make lunch 2 hours`.
    *_rules("FRESH", "a/an/another new? THING | new THING"),
    *_rules("FRESH", "THING", cost=_UNUSUAL),
    *_rules("NEW", "FRESH"),
    *_rules("NEW", "FRESH ,? DETAILS", "(details $0 $1)"),
    *_rules("NEW", "my/the THING DETAILS", "(details $0 $1)", _UNLIKELY),
    *_rules("NEW", "a? reminder to/for/about NEW"),
    *_rules("NEW", "NEW to WHEN", "(details $0 $1)", _UNLIKELY),
    *_rules("NEW", "NEW to LABEL", "(details $0 (detail title $1))", _UNLIKELY),
    *_rules("NEW", "NEW to/on/in my/the calendar/schedule", cost=-_UNLIKELY),
    *_rules("NEW", "NEW to/on/in my/the calendar/schedule DETAILS", "(details $0 $1)", -_UNLIKELY),
)


def _kinds(kind: str, head: str) -> Iterator[Rule]:
    """A noun with what stands before and after it. KIND is singular and KINDS plural."""
    yield from _rules(head, f"BEFORE {head}", "(and $0 $1)")
    yield from _rules(kind, head)
    yield from _rules(kind, f"{kind} AFTER", "(and $0 $1)")
    yield from _rules(kind, f"{kind} LINK")


_EVENTS = (
    *_rules("BEFORE", "DAYS | DAYS ' s | DAYS s | OWNER", "(call fitting (detail date $0))"),
    *_rules("BEFORE", "EXACT | PART", "(call fitting (detail start $0))"),
    *_rules("BEFORE", "tonights", "(call fitting (details (detail date (day today)) (detail start (part evening))))"),
    *_rules("BEFORE", "ON ' s", "(call fitting $0)"),
    *_rules("BEFORE", "LENGTH long?", "(call fitting (detail duration $0))"),
    *_rules("BEFORE", "REPEAT", "(call fitting (detail repeat $0))", _UNUSUAL),
    *_rules("BEFORE", "recurring/repeating", "(call fitting (detail repeat (every week)))"),
    *_rules("BEFORE", "all -? day", "(call fitting (detail allday (number 1)))"),
    *_rules("BEFORE", "future/upcoming/remaining", "(call after (detail start (clock now)))"),
    *_rules("BEFORE", "past", "(call before (detail start (clock now)))"),
    *_rules("BEFORE", "current", "(call fitting (detail start (clock now)))"),
    *_rules("BEFORE", "scheduled", "*"),
    *_rules("BEFORE", "TEXT ' s", "(call with $0)", _SLIGHT),
    *_rules("BEFORE", "TEXT", "(title $0)", _UNUSUAL),
    *_rules("BEFORE", "TEXT", "(call mentioning $0)", _UNLIKELY),
    *_rules("AFTER", "ON | AT", "(call fitting $0)", _SLIGHT),
    *_rules(
        "AFTER",
        "from/of DAYS | starting at/on? DAYS | that start/starts on? DAYS",
        "(call fitting (detail date $0))",
        _SLIGHT,
    ),
    *_rules("AFTER", "start/begin/end/finish/last/with on/in? DAYS", "(call fitting (detail date $0))", _UNLIKELY),
    *_rules(
        "AFTER", "from TIME | starting at TIME | that start/starts at TIME", "(call fitting (detail start $0))", _SLIGHT
    ),
    *_rules("AFTER", "that? ENDING at TIME | that? ENDING on DAY", "(call fitting (detail end $1))", _UNUSUAL),
    *_rules("AFTER", "starting at/on/from? DAY and? ending at/on? DAY", "(call fitting (detail date (through $0 $1)))"),
    *_rules("AFTER", "starts/begins at TIME", "(call fitting (detail start $0))", _UNUSUAL),
    *_rules("AFTER", "start/begin at TIME", "(call fitting (detail start $0))", _UNLIKELY),
    *_rules("AFTER", "to? take/takes place at/in PLACE | located at/in PLACE", "(location $0)", _UNUSUAL),
    *_rules("AFTER", "REPEAT", "(call fitting (detail repeat $0))", _SLIGHT),
    *_rules(
        "AFTER",
        "lasting/for LENGTH | LENGTH long | that? last/lasts for? LENGTH",
        "(call fitting (detail duration $0))",
        _UNUSUAL,
    ),
    *_rules(
        "AFTER", "starting? after WHEN | that? start/starts after WHEN | later than WHEN", "(call after $0)", _SLIGHT
    ),
    *_rules(
        "AFTER",
        "starting? before WHEN | that? start/starts before WHEN | earlier than WHEN",
        "(call before $0)",
        _SLIGHT,
    ),
    # `after 2pm on friday` is only that afternoon, though `after friday at 2pm` is every day since.
    *_rules("AFTER", "start/starts/starting? after TIME ON", "(and (call after (detail start $0)) (call fitting $1))"),
    *_rules(
        "AFTER", "start/starts/starting? before TIME ON", "(and (call before (detail start $0)) (call fitting $1))"
    ),
    *_rules("AFTER", "that? ENDING after TIME", "(call after (detail end $1))", _SLIGHT),
    *_rules("AFTER", "that? ENDING before TIME", "(call before (detail end $1))", _SLIGHT),
    *_rules("AFTER", "since WHEN | from WHEN on/onward/onwards", "(call since $0)", _SLIGHT),
    *_rules("AFTER", "overlapping WHEN", "(call overlapping $0)"),
    *_rules("AFTER", "until/till/through WHEN", "(call until $0)", _UNUSUAL),
    *_rules("AFTER", "BESIDE", "(call fitting $0)", _UNUSUAL),
    *_rules("AFTER", "left/remaining/later | coming up | in the future", "(call after (detail start (clock now)))"),
    *_rules("AFTER", "last/lasts/lasting? longer/more than LENGTH | over LENGTH", "(call longer $0)"),
    *_rules("AFTER", "last/lasts/lasting? shorter/less than LENGTH | under LENGTH", "(call shorter $0)"),
    *_rules(
        "AFTER",
        "with/involving/involve/include the/my? NAME | w SLASH? NAME | does/did/will NAME have/attend",
        "(call with $0)",
        _SLIGHT,
    ),
    *_rules(
        "AFTER",
        "is? NAME is? attending | is? NAME is? going/invited to | will NAME be at/in/attending",
        "(call with $0)",
        _UNUSUAL,
    ),
    *_rules("AFTER", "with NAME and NAME", "(and (call with $0) (call with $1))", _UNUSUAL),
    *_rules("AFTER", "with NAME or NAME", "(call with (or $0 $1))", _SLIGHT),
    *_rules("AFTER", "at/in PLACE | with location PLACE", "(location $0)", _SLIGHT),
    *_rules("AFTER", "at/in/for/to/on the? TEXT", "(call mentioning $0)", _UNLIKELY),
    *_rules(
        "AFTER", "called/titled/named/entitled NAME | with the? title/name/subject NAME | QUOTED", "(title $0)", _SLIGHT
    ),
    *_rules("AFTER", "about/regarding/containing the? NAME", "(title $0)", _SLIGHT),
    *_rules("AFTER", "mentioning NAME", "(call mentioning $0)"),
    *_rules("AFTER", "EXCEPT my/the? KIND/KINDS | EXCEPT WHICH", "(not $1)"),
    *_rules("AFTER", "without NAME", "(not (call with $0))"),
    *_rules("EXCEPT", "except for? | but not? | apart from | other than | besides", "*"),
    *_rules("ENDING", "end/ends/ending/finish/finishes/finishing", "*"),
    *_rules("LINK", "that/which? is/are/was/were | are/is/were there | will be | have been", "*"),
    *_rules("LINK", "that? i/we have/had | do/did/will i/we have | have i got? | i ' ve got | have i had", "*"),
    *_rules("LINK", "am i attending/having | am i going to | i am attending | do i have to attend | did i attend", "*"),
    *_rules("LINK", "scheduled/planned/booked/happening/held/listed/occur/occurs | going on | set up", "*"),
    *_rules(
        "LINK",
        "will? take/takes/taking place | on/in/from my/the calendar/schedule/agenda | in total | of the day",
        "*",
    ),
    *_rules("WHICH", "AFTER"),
    *_rules("WHICH", "WHICH AFTER", "(and $0 $1)"),
    *_rules("WHICH", "LINK WHICH", "$1"),
    *_rules("HEAD", "NOUN | one/thing/session/slot/item/entry", "*"),
    *_rules("HEAD", "TEXT", "(title $0)"),
    *_rules("HEAD", "TEXT", "(call mentioning $0)", _UNLIKELY),
    *_rules("HEAD", "WORDS NOUN", "(title $0)", _UNLIKELY),
    *_rules("HEADS", "NOUNS | ones/sessions/items/entries/everything/anything/schedule/calendar/agenda", "*"),
    *_rules("HEADS", "TEXTS", "(title $0)"),
    *_rules("HEADS", "WORDS NOUNS", "(title $0)", _UNLIKELY),
    *_kinds("KIND", "HEAD"),
    *_kinds("KINDS", "HEADS"),
    *_rules("KIND", "EXACT", "(call fitting (detail start $0))", _UNUSUAL),
    *_rules("KIND", "ON ' s EXACT | ON EXACT", "(call fitting (details $0 (detail start $1)))", _UNUSUAL),
    *_rules("EVENTS", "my/the/our? KIND", "(call one $0)"),
    *_rules("EVENTS", "a/an KIND", "(call one $0)", _UNLIKELY),
    *_rules("EVENTS", "my/the/our/any? KINDS"),
    *_rules("EVENTS", "all/both of? my/the/our? KIND/KINDS | each/every KIND | each of my/the KINDS | all WHICH"),
    *_rules("EVENTS", "the rest of my/the? KINDS", "(and $0 (call after (detail start (clock now))))"),
    *_rules("EVENTS", "my/the/our? RANK KIND", "(call $0 $1)"),
    *_rules("EVENTS", "ON ' s RANK KIND", "(call $1 (and $2 (call fitting $0)))"),
    *_rules("EVENTS", "OWNER RANK KIND", "(call $1 (and $2 (call fitting (detail date $0))))"),
    *_rules("EVENTS", "my/the/our? RANK N KINDS", "(call $0 $2 $1)"),
    *_rules("EVENTS", "my/the? longest KIND", "(argmax duration $0)"),
    *_rules("EVENTS", "my/the? shortest KIND", "(argmin duration $0)"),
    *_rules("EVENTS", "it/that/them/these/those | this/that NOUN/one | these/those NOUNS", "this"),
    *_rules("EVENTS", "this/that KIND", "(call one $0)", _UNLIKELY),
    *_rules("EVENTS", "my/from? ON", "(call fitting $0)", _UNUSUAL),
    *_rules("EVENTS", "my? ON PHASE", "(call fitting (details $0 $1))", _UNUSUAL),
    *_rules("EVENTS", "my PART", "(call fitting (details (detail date (day today)) (detail start $0)))", _UNUSUAL),
    *_rules("EVENTS", "my day", "(call fitting (detail date (day today)))"),
    *_rules("EVENTS", "my week", "(call fitting (detail date (day this week)))"),
    *_rules("EVENTS", "ON HOUR", "(call one (call fitting (details $0 $1)))", _UNUSUAL),
    *_rules("EVENTS", "all of? ON | the whole of? ON", "(call fitting $0)", _UNLIKELY),
    *_rules("S", "SEVERAL"),
    *_rules("SEVERAL", "EVENTS"),
    *_rules("SEVERAL", "SEVERAL and/,/& EVENTS | SEVERAL , and EVENTS", "(or $0 $1)", -_UNUSUAL),
    *_rules(
        "SEVERAL",
        "my/the? HEAD and my/the? HEAD ON",
        "(or (call one (and $0 (call fitting $2))) (call one (and $1 (call fitting $2))))",
        -_UNLIKELY,
    ),
    *_rules(
        "SEVERAL",
        "my/the? HEAD on? DAY and on? DAY",
        "(or (call one (and $0 (call fitting (detail date $1)))) (call one (and $0 (call fitting (detail date $2)))))",
        -_UNLIKELY,
    ),
)

_PROPERTIES = (
    *_rules("STARTS", "time/date/day/start | start/starting time/date | date and time", "*"),
    *_rules("ENDS", "end | end/ending/finish time", "*"),
    *_rules("LASTS", "length/duration", "*"),
    *_rules("CALLED", "title/name/subject/topic", "*"),
    *_rules("HELD", "location/place/room/venue/address", "*"),
    *(
        rule
        for aspect, value, meaning in [
            ("STARTS", "WHEN", "${}"),
            ("ENDS", "TIME", "(detail end ${})"),
            ("LASTS", "LENGTH", "(detail duration ${})"),
            ("CALLED", "TITLE", "(detail title ${})"),
            ("HELD", "PLACE", "(detail location ${})"),
        ]
        for patterns, events in [(f"the? {aspect} of/for/on S", 1), (f"S {aspect} | S ' s {aspect}", 0)]
        for pattern in patterns.split(" | ")
        for rule in (
            *_rules("CHANGE", f"{pattern} to/as {value}", f"(:s (: select ${events}) (: set {meaning.format(2)}))"),
            *_rules("FACT", pattern, f"${events}"),
        )
    ),
    *_rules("FACT", "S | the? attendees/participants/guests/people of/for/at/in S"),
    *_rules("FACT", "S start/starting/begin/end/ending/finish/over/last/be/happen/about/with/called/for/on/at/in"),
    *_rules(
        "FACT",
        "S be held | S take place",
    ),
    *_rules("MATCHES", "a/an/any/the/my? KIND/KINDS | any/all of? my/the KINDS | all KINDS | something/one WHICH"),
    *_rules("MATCHES", "WHICH", cost=_SLIGHT),
    *_rules("MATCHES", "KIND/KINDS the? longest", "(argmax duration $0)"),
    *_rules("MATCHES", "KIND/KINDS the? shortest", "(argmin duration $0)"),
    *_rules("MATCHES", "KIND/KINDS the? longest WHICH", "(argmax duration (and $0 $1))"),
    *_rules("MATCHES", "KIND/KINDS the? shortest WHICH", "(argmin duration (and $0 $1))"),
    *_rules("MATCHES", "KIND/KINDS the? RANK | KIND/KINDS starts/comes the? RANK", "(call $1 $0)"),
)

_SAMPLES = {
    "CHANGE": ('the location of my next meeting to "room 2"', "the time of my next meeting to 3pm"),
    "FACT": ("my next meeting", "the first meeting on friday"),
    "MATCHES": ("meetings tomorrow", "a meeting on friday"),
    "A": ("remove my next meeting", "move by 1 hour", "select events today", "create meeting tomorrow"),
    "PROGRAM": ("select my next meeting; move by 1 hour",),
    "S": ("my next meeting", "my meetings tomorrow", "the first meeting on friday"),
    "R": ("title",),
    "TEXT": ('"lunch"', '"review"', '"walk"', '"call"'),
    "DAY": ("friday", "tomorrow", "monday", "today"),
    "TIME": ("3pm", "5pm", "10am", "11:30am"),
    "LENGTH": ("30 minutes", "1 hour", "2 days", "15 minutes"),
    "WHEN": ("friday at 3pm", "tomorrow", "monday morning"),
    "SHIFT": ("by 30 minutes", "1 hour earlier", "by 2 days"),
    "DETAILS": ("tomorrow at 3pm", "on friday for 2 hours", "on monday"),
    "NEW": ("a meeting tomorrow at 3pm", '"review" on friday', "a meeting on monday"),
    "TITLE": ('"review"', '"planning"', '"walk"'),
    "PLACE": ('"room 2"', '"the park"'),
    "PEOPLE": ('"Sam"', '"Alex"'),
}

SYNTAX = Syntax(
    rules=(*_SHARED, *_PRIMITIVES, *_TEXTS, *_TIMES, *_DETAILS, *_EVENTS, *_PROPERTIES),
    lexicon=lexicon,
    value_words=VALUE_WORDS,
    samples={**core.SAMPLES, **_SAMPLES},
    slots=(
        *("A", "FACT", "MATCHES", "CHANGE", "S", "NEW", "DETAILS", "WHEN", "TITLE", "PLACE", "PEOPLE"),
        *("TEXT", "DAY", "TIME", "LENGTH", "SHIFT", "N"),
    ),
    plain=("TEXT", "DAY", "TIME", "LENGTH", "N"),
    synonyms={**core.SYNONYMS, "w": ("with",), "nxt": ("next",)},
    free=("WORDS", "LOOSE", "REST"),
    names_in=names_in,
    reopened=reopened,
    scoping=False,
)
