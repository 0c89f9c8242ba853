"""One connection's side of the dialogue, with a handler for each request. All of it runs off the event loop."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import singledispatchmethod
from uuid import UUID

from grammar.engine.language import Language
from grammar.moderation.offers import OfferTally
from usage.listening import Listener
from worlds import building, messages, replies
from worlds.bench import Bench, bench_at, settling_races, usable_seat
from worlds.live import live_build
from worlds.previews import changes_json, preview_in, preview_of
from worlds.replies import Message

MOST_STEPS_AS_NEWS = 50


@dataclass(frozen=True, slots=True)
class _Offer:
    """The last answer, kept so that the usual accept neither parses nor runs anything again."""

    language: Language
    version: int
    choices: dict[UUID, building.Choice]


class Conversation:
    """Its methods raise `Seat.DoesNotExist` when the user has no place in the build, or no longer has."""

    def __init__(self, build_id: int, user_id: int) -> None:
        self.user_id = user_id
        self.build = usable_seat(build_id, user_id).build
        self.news: list[Message] = []
        """To be sent before the next reply."""
        self.muted: frozenset[int] = frozenset()
        self._live = live_build(self.build)
        self._listener = Listener(self.build.community_id, user_id, secret=self.build.standing_embargo is not None)
        self._tally = OfferTally(user_id)
        self._offer: _Offer | None = None
        self._told_version: int | None = None
        self._told_revision = 0

    def has_heard_of(self, version: int, user_id: int, revision: int) -> bool:
        return version <= (self._told_version or 0) and (user_id != self.user_id or revision <= self._told_revision)

    def catch_up(self) -> None:
        self._at_bench(lambda bench: {})

    def reply_to(self, request: messages.Request) -> Message:
        return settling_races(lambda: self._at_bench(lambda bench: self._handle(request, bench)))

    def _at_bench(self, work: Callable[[Bench], Message]) -> Message:
        with bench_at(usable_seat(self.build.pk, self.user_id), self._live) as bench:
            self.muted = bench.speaker.muted
            self._gather_news(bench)
            self._note_told(bench)
            reply = work(bench)
            self._note_told(bench)
            return reply

    def _gather_news(self, bench: Bench) -> None:
        if self._told_version is None or bench.live.version - self._told_version > MOST_STEPS_AS_NEWS:
            self.news.append(replies.state(bench))
            return
        if bench.live.version > self._told_version:
            self.news += replies.missed_steps(bench, after=self._told_version)
        if bench.seat.revision > self._told_revision:
            self.news.append(replies.with_seat("seat", bench))

    def _note_told(self, bench: Bench) -> None:
        self._told_version, self._told_revision = bench.live.version, bench.seat.revision

    @singledispatchmethod
    def _handle(self, request: messages.Request, bench: Bench) -> Message:
        raise NotImplementedError(request.type)

    @_handle.register
    def _query(self, request: messages.Query, bench: Bench) -> Message:
        bench.world.situate(request.view)
        answer = bench.language.ask(bench.speaker, request.utterance, bench.world, request.count)
        self._listener.asked(answer, draft=request.draft)
        self._tally.shown(answer.candidates)
        self._offer = _Offer(bench.language, bench.live.version, {})
        candidates = []
        for candidate in answer.candidates:
            changes = changes_json(candidate.changes)
            preview = preview_of(request.utterance, candidate, changes)
            self._offer.choices[preview.use] = (answer, candidate)
            candidates.append(replies.candidate(bench, candidate, preview, changes))
        diagnosis = None
        if not candidates:
            found = bench.language.diagnose(bench.speaker, request.utterance, names=bench.world.names)
            diagnosis = replies.diagnosis(found)
        return {"type": "candidates", "candidates": candidates, "more": answer.more, "diagnosis": diagnosis}

    @_handle.register
    def _accept(self, request: messages.Accept, bench: Bench) -> Message:
        preview = preview_in(request.preview, bench.seat)
        offer = self._offer
        choice = offer.choices.get(preview.use) if offer and offer.language is bench.language else None
        unchanged = offer is not None and offer.version == bench.live.version
        changes = building.accept(bench, preview, choice=choice, unchanged=unchanged)
        self._listener.accepted(preview.utterance, choice[1] if choice else None)
        self._tally.decided()
        self._offer = None
        return replies.with_changes("accepted", bench, changes)

    @_handle.register
    def _reject(self, request: messages.Reject, bench: Bench) -> Message:
        self._listener.declined()
        self._tally.decided()
        self._offer = None
        return {"type": "rejected"}

    @_handle.register
    def _define(self, request: messages.Define, bench: Bench) -> Message:
        building.define(bench, request.utterance, steps=request.steps)
        self._listener.declined(request.utterance)
        return replies.with_seat("defining", bench)

    @_handle.register
    def _propose(self, request: messages.Propose, bench: Bench) -> Message:
        proposals = building.propose(bench).proposals
        return {"type": "proposals", "proposals": [replies.proposal(bench, proposal) for proposal in proposals]}

    @_handle.register
    def _finish(self, request: messages.Finish, bench: Bench) -> Message:
        definition = building.finish(bench, drop=request.drop)
        return replies.with_seat("queued", bench, definition=definition.pk)

    @_handle.register
    def _cancel(self, request: messages.Cancel, bench: Bench) -> Message:
        return replies.with_changes("cancelled", bench, building.cancel(bench))

    @_handle.register
    def _undo(self, request: messages.Undo, bench: Bench) -> Message:
        return replies.with_changes("changed", bench, building.undo(bench))

    @_handle.register
    def _redo(self, request: messages.Redo, bench: Bench) -> Message:
        return replies.with_changes("changed", bench, building.redo(bench))

    @_handle.register
    def _complete(self, request: messages.Complete, bench: Bench) -> Message:
        completions = bench.language.complete(bench.speaker, request.text, names=bench.world.names)
        return {"type": "completions", "completions": replies.completions(completions)}
