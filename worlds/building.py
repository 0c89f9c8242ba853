"""What a builder can do in a build: accept, import, undo, redo, and define."""

from collections.abc import Sequence
from contextlib import suppress

from django.conf import settings
from django.utils import timezone

from grammar.citations import cite, set_standing
from grammar.definitions import record_definition, request_induction
from grammar.engine import induction
from grammar.engine.answers import Answer, Candidate
from grammar.engine.errors import Refusal
from grammar.engine.formulas import read
from grammar.engine.worlds import Changes
from grammar.log import append
from grammar.models import Definition
from worlds.bench import Bench
from worlds.language.world import World
from worlds.messages import MOST_CANDIDATES
from worlds.models import Step, StepKind
from worlds.previews import Preview, changes_json, digest

Choice = tuple[Answer, Candidate]


def accept(bench: Bench, preview: Preview, *, choice: Choice | None, unchanged: bool) -> Changes | None:
    """None if it was accepted before.

    `choice` is the answer that the preview came from, if that is still at hand, and `unchanged` says that the build
    has not changed since.
    """
    if choice and unchanged:
        changes = choice[1].changes
    elif Step.objects.filter(use=preview.use).exists():
        return None
    else:
        changes = _same_changes(bench, preview)
        choice = choice or _asked_again(bench, preview, changes)
    lesson = bench.language.lesson(bench.speaker, *choice, timezone.now().toordinal()) if choice else None
    bench.dialogue.accept(preview.words, bench.next_version)
    step = bench.apply(StepKind.ACCEPT, preview.words, changes)
    step.formula, step.use, step.stands = preview.formula, preview.use, True
    with bench.saving():
        cite(preview.rules, user_id=bench.user_id, use=preview.use)
        if lesson:
            append(bench.community, [lesson])
    return changes


def receive(bench: Bench, opened: World, *, words: str) -> Changes:
    """Lay another world over the build. If that changes nothing, it is no step."""
    bench.build.check_no_embargo()
    if bench.dialogue.drafts:
        raise Refusal("not_a_command", "A file cannot be part of a phrase. Finish or cancel your definition first.")
    changes = bench.world.receiving(opened)
    if changes.edits:
        bench.dialogue.accept(words, bench.next_version)
        bench.apply(StepKind.IMPORT, words, changes).stands = True
        with bench.saving():
            pass
    return changes


def undo(bench: Bench) -> Changes | None:
    bench.recall(1)
    return _flip(bench, bench.dialogue.undo().acts[::-1], StepKind.UNDO)


def redo(bench: Bench) -> Changes | None:
    return _flip(bench, bench.dialogue.redo().acts, StepKind.REDO)


def define(bench: Bench, phrase: str, *, steps: int) -> None:
    phrase = " ".join(phrase.split())
    bench.language.check_phrase(phrase)
    bench.recall(min(steps, settings.LIMITS.definition_steps))
    bench.dialogue.define(phrase, steps)
    if bench.build.steps.filter(version__in=bench.dialogue.innermost().acts, kind=StepKind.IMPORT).exists():
        raise Refusal("not_a_command", "One of those steps imported a file, which cannot be part of a phrase.")
    with bench.saving():
        pass


def propose(bench: Bench) -> induction.Induction:
    return bench.language.induce(bench.speaker, bench.dialogue.innermost().phrase, _body(bench))


def finish(bench: Bench, *, drop: Sequence[str]) -> Definition:
    body = _body(bench)
    if drop and all(proposal.key in drop for proposal in propose(bench).proposals):
        raise Refusal("nothing_to_teach", "Keep at least one rule, or cancel the definition.")
    draft = bench.dialogue.finish()
    with bench.saving():
        request_induction(bench.community.pk)
        definition = record_definition(bench.community, bench.user_id, draft.phrase, body, drop, bench.build.embargo)
        bench.build.steps.filter(version__in=draft.acts, definition=None).update(definition=definition)
    return definition


def cancel(bench: Bench) -> Changes | None:
    return _flip(bench, bench.dialogue.cancel().acts[::-1], StepKind.UNDO)


def _same_changes(bench: Bench, preview: Preview) -> Changes:
    changes = bench.world.trial(settings.LIMITS.budget()).run(read(preview.formula))
    if digest(changes_json(changes)) != preview.changes_digest:
        raise Refusal("stale_preview", "The build has changed, and that would now do something else. Ask again.")
    return changes


def _asked_again(bench: Bench, preview: Preview, changes: Changes) -> Choice | None:
    """Only learning needs the parse, so the accept goes through even if the words are now read otherwise."""
    with suppress(Refusal):
        answer = bench.language.ask(bench.speaker, preview.utterance, bench.world, MOST_CANDIDATES)
        return next(((answer, candidate) for candidate in answer.candidates if candidate.changes == changes), None)
    return None


def _body(bench: Bench) -> list[induction.Step]:
    steps = bench.build.steps.filter(version__in=bench.dialogue.innermost().acts)
    return bench.dialogue.body(dict(steps.values_list("version", "formula")).__getitem__)


def _flip(bench: Bench, versions: Sequence[int], kind: StepKind) -> Changes | None:
    """Undo or redo accepts. Either reverses the last thing done about each, wherever nobody has built over it since."""
    steps = bench.build.steps.defer("formula")
    accepts = {step.version: step for step in steps.filter(version__in=versions)}
    flipped_at = [step.flipped_at for step in accepts.values() if step.flipped_at]
    flips = {step.version: step for step in steps.filter(version__in=flipped_at)}
    made = []
    for version in versions:
        accepted = accepts[version]
        last = flips[accepted.flipped_at] if accepted.flipped_at else accepted
        made.append(bench.world.undoing(bench.live.read_changes(last.changes), bench.live.read_changes(last.inverse)))
        accepted.flipped_at = bench.apply(kind, accepted.words, made[-1]).version
        accepted.stands = kind == StepKind.REDO
    with bench.saving():
        Step.objects.bulk_update(accepts.values(), ["flipped_at", "stands"])
        set_standing(
            [step.use for step in accepts.values() if step.use], user_id=bench.user_id, stands=kind == StepKind.REDO
        )
    return bench.live.domain.merged(made) if made else None
