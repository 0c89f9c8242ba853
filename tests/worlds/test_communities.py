"""Founding a community with its starter phrasebook."""

import importlib.util
import sys

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.services import system_author
from grammar.definitions import induce, record_definition
from grammar.log import catch_up, load_language
from grammar.queries import speaker_of
from worlds.communities import found_community
from worlds.language.script import Script
from worlds.language.starters import starter_lessons
from worlds.voxels.domain import VOXELS


def contents(community):
    def named(rules):
        return sorted(rules.values_list("pattern", "symbols", "meaning", "example", "status", "author"))

    language = load_language(community)
    assert list(language.grammar.taught) == sorted(community.rules.values_list("pk", flat=True))
    logged = [(rule.pattern, rule.meaning, rule.author, rule.example) for rule in language.grammar.taught.values()]
    return logged, [
        (each.phrase, each.steps, each.status, named(each.new_rules), named(each.rules), named(each.builds_on))
        for each in community.definitions.order_by("pk")
    ]


@pytest.mark.django_db
def test_founding_leaves_in_a_few_statements_what_defining_each_phrase_would():
    slow = found_community(slug="slow", name="Slow", world="voxels", starter=False, founder=None)
    author, language = system_author(), load_language(slow)
    for phrase, steps in Script(language, speaker_of(author)).lessons(VOXELS.starter()):
        induce(record_definition(slow, author.pk, phrase, steps), language)
        catch_up(language, slow)
    with CaptureQueriesContext(connection) as queries:
        quick = found_community(slug="quick", name="Quick", world="voxels", starter=True, founder=None)
    assert contents(quick) == contents(slow)
    assert len(queries) < 30


def test_a_phrasebook_is_taught_again_only_when_it_or_its_code_changes(tmp_path, monkeypatch):
    source = tmp_path / "tiny.py"
    source.write_text("from worlds.voxels.domain import VOXELS\nclass Tiny(type(VOXELS)): pass\n")
    spec = importlib.util.spec_from_file_location("tiny", source)
    monkeypatch.setitem(sys.modules, "tiny", module := importlib.util.module_from_spec(spec))
    spec.loader.exec_module(module)
    kept = tmp_path / "__pycache__/voxels.starter"

    def taught(phrase):
        """Whether it was written anew."""
        domain, before = module.Tiny(), kept.exists() and kept.stat().st_ino
        domain.starter = lambda: f"{phrase} := add red"
        assert [lesson.phrase for lesson in starter_lessons(domain)] == [phrase]
        return kept.stat().st_ino != before

    assert [taught("dab"), taught("dab"), taught("dot")] == [True, False, True]
    source.write_text("# Changed.\n")
    assert taught("dot")
    kept.write_bytes(b"damaged")
    assert taught("dot")
