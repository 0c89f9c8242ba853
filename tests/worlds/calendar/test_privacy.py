"""Nothing from a calendar or its commands reaches anyone else, but for the rule that its author shares."""

import io
import json
import re
import zipfile
from itertools import product

import msgspec
import pytest
from websockets.exceptions import InvalidStatus

from grammar.engine.entries import RuleAdded
from grammar.engine.language import Language
from grammar.engine.speakers import Speaker
from tests.support.builders import Builder
from tests.support.calendars import LIMITS, ics, imports, opened, phrasebook
from tests.support.community import log_in, make_superuser, on_rule
from worlds.calendar.domain import CALENDAR
from worlds.language.script import Script

SECRET = re.compile("zq[a-z]+", re.IGNORECASE)
"""Every private word in these tests begins with `zq`."""
FILE = ics("UID:zquid|SUMMARY:zqfile|DESCRIPTION:zqnote|DTSTART:20270309T100000|RRULE:FREQ=DAILY", "SUMMARY:zqbroken")


@pytest.fixture
def people(server, join):
    """Ada has taught one phrase that she shared and one that she did not. Ben is there throughout, and is an admin."""
    ada, ben = join(server, "ada", "calendar"), join(server, "ben", "calendar")
    make_superuser(ben)
    ada.http.patch(f"/api/builds/{ada.build}/", json={"name": "zqname"}).raise_for_status()
    imports(ada, FILE, "zqupload.ics")
    ada.does('add "zqgym" tomorrow at 7pm at zqplace with zqperson', "rename it to zqgym zqrenamed")
    ada.says("zqunknown zqwords")
    ada.says("cancle zqgym")
    private = ada.teaches("see zqdoctor", 'add "zqclinic" tomorrow at 9')
    ada.does("see zqdoctor")
    shared = ada.teaches('nudge "zqgym" 2 hours', 'postpone "zqgym" by 2 hours')
    ada.does('nudge "zqgym" 1 hour')
    ben.does("add lunch tomorrow at noon")
    assert not ben.says('nudge "lunch" 30 minutes').understood
    shared = [on_rule(ada, "share", rule) for rule in shared]
    assert "T12:30" in ben.does('nudge "lunch" 30 minutes')["changes"]["changed"][0]["start"]
    yield ada, ben, private + shared
    for rule in shared:
        on_rule(ada, "withdraw", rule)


def readable(response):
    if response.content.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(response.content))
        return b" ".join(map(archive.read, archive.namelist())).decode(errors="replace")
    return response.text


def secrets_in(text):
    """Leaving out tokens and keys, which may hold any letters by chance."""
    return SECRET.findall(re.sub(r"[\w:.-]{32,}", "", text))


def addresses(path, operation, values):
    """The route with each thing of Ada's that fits it, and with each choice that its query offers."""
    names = re.findall(r"{(\w+)}", path)
    choices = [
        f"?{parameter['name']}={choice}"
        for parameter in operation.get("parameters", ())
        if parameter["in"] == "query"
        for choice in parameter["schema"].get("enum", ())
    ]
    for filling in product(*(values.get(name, ["1"]) for name in names)):
        for query in ("", "?page_size=100&start=2027-03-01&end=2027-04-01", *choices):
            yield path.format(**dict(zip(names, filling, strict=True))) + query


def test_no_route_tells_anyone_else(people):
    ada, ben, rules = people
    values = {"slug": ["calendar"], "username": [ada.name], "extension": ["ics", "json"]}
    paths, answered = ben.get("/api/schema/", format="json")["paths"], 0
    assert secrets_in(json.dumps([ada.world, ada.rules(author=ada.name)]))

    for path, operations in paths.items():
        ids = [rule["id"] for rule in rules] if path.startswith("/api/rules/") else [ada.build]
        for address in addresses(path, operations["get"], values | {"id": ids}) if "get" in operations else ():
            response = ben.http.get(address)
            answered += response.is_success
            assert not secrets_in(readable(response)), address
        if path.startswith("/api/builds/{id}/"):
            for method in operations:
                address = next(addresses(path, {}, values | {"id": ids}))
                assert ben.http.request(method, address).status_code == 404, (method, address)
    assert answered > 40
    assert not ben.rules(search="zqgym") + ben.rules(search="zqdoctor")

    # Nor can Ada give it away by a slip.
    assert ada.http.post(f"/api/builds/{ada.build}/builders/", json={"username": ben.name}).is_client_error
    with pytest.raises(InvalidStatus):
        Builder(ben.server, ben.name, "calendar", ben.token, ada.build)

    heard = [
        ben.asks("complete", text=text) for text in ("", "z", "see ", "see z", "nud", "nudge ", "add z", "cancel ")
    ]
    heard += [ben.says(words).reply["candidates"] for words in ("see doctor", "see qdoctor", "nudge", "cancel qgym")]
    heard += [ben.says(words).reply["diagnosis"] for words in ("see", "see qdoctor")]
    assert ben.hears("taught")["phrase"] == 'nudge "lunch" 30 minutes'
    assert not secrets_in(json.dumps([heard, ben.news]))

    with ben.server.client() as admin:
        log_in(admin, ben.name)
        lists = set(re.findall(r'href="(/admin/\w+/\w+/)"', admin.get("/admin/").text))
        assert lists
        for address in lists:
            page = admin.get(address).text
            newest = re.findall(rf'href="({address}\d+/change/)"', page)[:4]
            assert not secrets_in(page + "".join(admin.get(each).text for each in newest)), address


def test_no_guess_offers_a_word_of_anothers_private_rule():
    language = Language.restore(CALENDAR, LIMITS, phrasebook().snapshot())
    language.apply(RuleAdded(10_000, ("discuss", "withdrawal"), "(: create (details))", 2, "", "private"))
    for words in ("add with", "discuss withd", "add withdrawl with"):
        guesses = [each.guess for each in language.ask(Speaker(3), words, opened(FILE), 50).candidates]
        assert "withdrawal" not in repr(guesses)
    assert language.ask(Speaker(2), "discuss withd", opened(FILE)).candidates[0].guess == "discuss withdrawal"


def test_no_shared_weight_or_memory_holds_a_word():
    language = Language.restore(CALENDAR, LIMITS, phrasebook().snapshot())
    script = "add zqgym at 7\nmove zqgym ahead by 1 hour\nzqbin zqgym := cancel zqgym\nzqbin zqgym"
    Script(language, Speaker(2), opened(FILE)).run(script)
    assert secrets_in(repr(language.grammar.taught.values()))
    language.model.people.clear()
    assert not SECRET.search(repr(msgspec.to_builtins(language.model)) + repr(language.grammar.synonyms))
