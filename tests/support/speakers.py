"""People who talk to the engine directly, with no service between."""

from grammar.engine.formulas import write
from grammar.engine.induction import Step
from grammar.engine.language import Language
from grammar.engine.limits import Limits
from grammar.engine.speakers import Speaker
from worlds.voxels.domain import VOXELS


class Talker:
    def __init__(self, language=None, id=1, log=None, **relations):
        self.language = language or Language(VOXELS, Limits())
        self.speaker = Speaker(id, **relations)
        self.world = VOXELS.empty_world(self.language.limits)
        self.log = [] if log is None else log

    def neighbour(self, id, **relations):
        return Talker(self.language, id, self.log, **relations)

    def asks(self, words, count=5):
        return self.language.ask(self.speaker, words, self.world, count)

    def first(self, words):
        return self.asks(words).candidates[0]

    def means(self, words):
        """What the first candidate does, or None unless the words were read as typed."""
        candidates = self.asks(words).candidates
        return candidates[0].changes if candidates and not candidates[0].guess else None

    def picks(self, words, meaning=None, day=1):
        """Accepts the first candidate, or the one that does what `meaning` does. The world stays empty."""
        answer = self.asks(words, count=20)
        wanted = self.means(meaning or words)
        candidate = next(each for each in answer.candidates if each.changes == wanted)
        if lesson := self.language.lesson(self.speaker, answer, candidate, day):
            self.applies(lesson)

    def applies(self, entry):
        self.language.apply(entry)
        self.log.append(entry)

    def steps(self, *body):
        return [Step(words, write(self.first(words).formula)) for words in body]

    def proposals(self, phrase, *body):
        return self.language.induce(self.speaker, phrase, self.steps(*body)).proposals

    def teaches(self, phrase, *body):
        """The ids of the rules that the definition gives."""
        self.log += self.language.teach(self.speaker, phrase, self.steps(*body))
        return self.log[-1].rules
