"""The JSON that a build's socket sends. docs/api.md describes it."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import msgspec

from accounts.queries import username_of
from grammar.engine.answers import Candidate
from grammar.engine.completion import Completion
from grammar.engine.diagnosis import Diagnosis
from grammar.engine.errors import Refusal
from grammar.engine.formulas import Formula
from grammar.engine.induction import Proposal
from grammar.engine.worlds import Changes
from grammar.queries import rule_summary
from worlds.bench import Bench
from worlds.language.world import WorldDomain
from worlds.previews import Preview, token_for

Message: TypeAlias = dict[str, Any]

RECENT_STEPS = 20
PROGRAM_CHARACTERS = 2_000


def error(refusal: Refusal) -> Message:
    return {"type": "error", "code": refusal.code, "message": refusal.message}


def state(bench: Bench) -> Message:
    community, embargo = bench.community, bench.build.standing_embargo
    build = {
        "id": bench.build.pk,
        "name": bench.build.name,
        "community": community.slug,
        "world": community.world,
        "owner": username_of(bench.build.owner_id),
        "embargo": embargo and {"pins_language": embargo.pins_language},
    }
    return with_seat("state", bench, build=build, world=bench.world.to_json())


def with_seat(kind: str, bench: Bench, **fields: Any) -> Message:
    bench.recall(RECENT_STEPS)
    dialogue = bench.dialogue
    seat = {
        "definitions": [
            {"phrase": draft.phrase, "steps": [turn.words for turn in draft.turns]} for draft in dialogue.drafts
        ],
        "recent": [turn.words for turn in dialogue.turns[-RECENT_STEPS:]],
        "can_undo": bool(dialogue.turns),
        "can_redo": bool(dialogue.undone),
    }
    return {"type": kind, **fields, "version": bench.live.version, "stack": dialogue.stack, "seat": seat}


def with_changes(kind: str, bench: Bench, changes: Changes | None) -> Message:
    return with_seat(kind, bench, changes=None if changes is None else changes.to_json())


def missed_steps(bench: Bench, after: int) -> list[Message]:
    steps = bench.build.steps.filter(version__gt=after, version__lte=bench.live.version).order_by("version")
    return [
        {
            "type": "built",
            "changes": msgspec.Raw(changes),
            "version": version,
            "by": username_of(builder),
            "words": words,
            "own": builder == bench.user_id,
        }
        for version, builder, words, changes in steps.values_list("version", "builder", "words", "changes")
    ]


def candidate(bench: Bench, found: Candidate, preview: Preview, changes: msgspec.Raw) -> Message:
    return {
        "preview": token_for(preview, bench.seat),
        "formula": preview.formula,
        "program": program_words(bench.live.domain, found.formula),
        "changes": changes,
        "rules": [rule_summary(rule.id, rule.text, rule.author) for rule in found.rules],
        "guess": found.guess,
        "scope": found.scope,
    }


def diagnosis(found: Diagnosis) -> Message:
    return {
        "understood": [
            {"start": part.start, "end": part.end, "text": part.text, "category": part.category}
            for part in found.understood
        ],
        "unknown": found.unknown,
        "nearest": completions(found.nearest),
    }


def completions(found: Iterable[Completion]) -> list[Message]:
    return [
        {"text": each.text, "pattern": each.pattern, "author": username_of(each.author), "example": each.example}
        for each in found
    ]


def proposal(bench: Bench, found: Proposal) -> Message:
    return {
        "key": found.key,
        "pattern": found.text,
        "example": found.example,
        "program": program_words(bench.live.domain, found.example_formula),
        "exists": found.existing is not None,
        "blocked": found.existing is not None and found.existing.status == "blocked",
    }


def program_words(domain: WorldDomain, formula: Formula) -> str:
    words = domain.describe(formula)
    return words if len(words) <= PROGRAM_CHARACTERS else words[:PROGRAM_CHARACTERS] + "…"
