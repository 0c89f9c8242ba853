"""Plays a log in the original system's format into a community, as if its people had been there."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from io import BufferedReader, BytesIO
from itertools import islice
from uuid import uuid4

from credit.transfer.runs import Run
from grammar.engine.entries import Entry
from grammar.engine.errors import Refusal
from grammar.engine.induction import Step
from grammar.engine.speakers import Speaker
from grammar.log import append
from grammar.models import Citation, Community
from usage.tallies import Utterance, tally
from worlds.domains import domain_of
from worlds.language.logs import Command, read_log
from worlds.language.replay import Accepted, Asked, Replay, Skipped
from worlds.messages import NOT_TEXT

MOST_LINES = 500_000
LINES_GLANCED_AT = 200


def check_log(community: Community, data: bytes) -> None:
    """What can be refused at once. The whole log is checked before any of it is stored."""
    if domain_of(community).private:
        raise Refusal("private_world", "What people type in this world is private, so it cannot start from a log.")
    if data.count(b"\n") > MOST_LINES:
        raise Refusal("too_large", f"A log can have {MOST_LINES:,} lines.")
    if all(command.kind == "other" for command in list(islice(_commands(data), LINES_GLANCED_AT))):
        raise Refusal("bad_log", "That is not a log: it does not begin with queries, accepts or definitions.")


def import_log(run: Run, data: bytes) -> None:
    """If it begins with all that an earlier import stored, it carries on from there, with the same stand-ins."""
    job, names = run.job, {}
    earlier = {} if job.done else dict(run.community.imports.values_list("digest", "pk"))
    for count, (command, digest) in enumerate(_with_digests(data), 1):
        _check_text(command)
        names[command.user] = job.total = command.line
        if digest in earlier:
            job.done, job.digest, run.skipped["imported_before"] = command.line, digest, count
    if job.done and earlier:
        job.stand_ins = run.community.imports.get(pk=earlier[job.digest]).stand_ins
        job.save(update_fields=["stand_ins"])
    run.admit(names)
    player = _Player(run)
    resumed_at = job.done
    for command, digest in _with_digests(data):
        if command.line > resumed_at:
            job.digest = digest
            player.play(command)
    player.save()


def _commands(data: bytes) -> Iterator[Command]:
    return read_log(BufferedReader(BytesIO(data)))


def _with_digests(data: bytes) -> Iterator[tuple[Command, str]]:
    """Each with a digest of all that was said up to it, however the file was saved."""
    so_far = sha256()
    for command in _commands(data):
        so_far.update(
            ascii((command.user, str(command.time), command.kind, command.utterance, command.arguments)).encode()
        )
        yield command, so_far.hexdigest()


def _check_text(command: Command) -> None:
    texts = [command.user, command.utterance]
    if command.kind == "define":
        with suppress(Refusal):  # Playing it will skip it.
            texts += (text for step in command.steps() for text in step)
    if any(map(NOT_TEXT.search, texts)):
        raise Refusal("bad_log", f"Line {command.line} has a NUL or half of a surrogate pair, which is not text.")


class _Player:
    """Gathers what the lines produce, and saves it every few seconds and with each definition."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._user_id = run.job.stand_ins.__getitem__
        self._replay = Replay(domain_of(run.community), run.language, self._user_id, self._teach)
        self._line, self._at = run.job.done, run.job.created_at
        self._entries: list[Entry] = []
        self._citations: list[Citation] = []
        self._utterances: list[Utterance] = []

    def play(self, command: Command) -> None:
        self._line, self._at = command.line, self._run.moment(command.time)
        user_id = self._user_id(command.user)
        match self._replay.play(replace(command, time=self._at)):
            case Asked(answer):
                first = answer.candidates[0] if answer and answer.candidates else None
                self._utterances.append(Utterance.read_as(first, user_id, self._at, command.utterance))
            case Accepted(reading, _, entries):
                self._entries += entries
                use = uuid4()
                self._citations += (
                    Citation(rule_id=rule.id, user_id=user_id, use=use, own=rule.author == user_id, created_at=self._at)
                    for rule in (reading.rules if reading else ())
                )
            case Skipped(reason) if command.kind != "reject":
                self._run.skipped[reason] += 1
        if self._run.due_to_save:
            self.save()

    def save(self) -> None:
        with self._run.saving(self._line):
            self._write()

    def _teach(self, speaker: Speaker, phrase: str, steps: Sequence[Step]) -> list[Entry]:
        """Stored at once, since what is learned from here on names the rules by their rows' ids."""
        run = self._run
        induction = run.language.induce(speaker, phrase, steps)
        with run.saving(self._line):
            added, rule_ids = run.define(
                phrase,
                steps,
                induction.proposals,
                author_id=speaker.id,
                at=self._at,
                builds_on=induction.builds_on,
                taught_in=run.job.name,
            )
            entries: list[Entry] = [*added, induction.defined(rule_ids)]
            self._entries += entries
            self._write()
        for entry in entries:
            run.language.apply(entry)
        return entries

    def _write(self) -> None:
        Citation.objects.bulk_create(self._citations)
        tally(self._run.community, self._utterances)
        append(self._run.community, self._entries)
        self._entries, self._citations, self._utterances = [], [], []
