"""From an utterance to its ranked readings, for one speaker and within one budget."""

from functools import cached_property

from grammar.engine.chart import Chart
from grammar.engine.derivations import Extractor
from grammar.engine.domain import Domain, Lexicon
from grammar.engine.errors import Refusal
from grammar.engine.features import Scorer
from grammar.engine.formulas import Formula, too_deep
from grammar.engine.grammar import Grammar
from grammar.engine.guesses import Guesser
from grammar.engine.lattice import Utterance, as_typed
from grammar.engine.limits import Limits
from grammar.engine.model import Model
from grammar.engine.readings import Ranker, Reading
from grammar.engine.rules import Category, nesting
from grammar.engine.speakers import Speaker

DERIVATIONS_RANKED = 32
GUESSING_SHARE = 0.1
TRYING_GUESSES_SHARE = 0.2
"""Of a query's steps. Past either, the utterance is simply not understood."""


class Parser:
    def __init__(
        self,
        domain: Domain,
        limits: Limits,
        grammar: Grammar,
        model: Model,
        speaker: Speaker,
        text: str,
        names: Lexicon,
    ) -> None:
        if len(text) > limits.utterance_characters:
            raise Refusal(
                "utterance_too_long",
                f"That has {len(text):,} characters; the limit is {limits.utterance_characters:,}. Say it in parts.",
            )
        self.domain = domain
        self.limits = limits
        self.grammar = grammar
        self.speaker = speaker
        self.utterance = Utterance.of(text, domain.syntax.lexicon, names)
        if max(nesting(self.utterance.words), default=0) > limits.formula_depth:
            raise too_deep(limits)
        self.budget = limits.budget()
        self.scorer = Scorer(model, speaker, self.utterance, domain)
        self.extractor = Extractor(self.scorer, domain.essence, limits, self.budget)
        self.chart = Chart(as_typed(self.utterance), grammar.trie, speaker, self.budget)

    @cached_property
    def guesser(self) -> Guesser:
        return Guesser(self.grammar, self.domain.syntax, self.speaker)

    def readings(self, width: int = DERIVATIONS_RANKED) -> list[Reading]:
        return Ranker(self.domain, self.limits, self.scorer, self.extractor).readings(self.chart, width)

    def guesses(self) -> list[Reading]:
        budget = self.limits.budget(GUESSING_SHARE)
        ranker = Ranker(
            self.domain, self.limits, self.scorer, Extractor(self.scorer, self.domain.essence, self.limits, budget)
        )
        try:
            lattice = self.guesser.lattice(self.utterance, self.chart, edits=1)
            return ranker.readings(Chart(lattice, self.grammar.trie, self.speaker, budget), DERIVATIONS_RANKED)
        except Refusal:
            return []

    def meaning_as(self, category: Category) -> Formula:
        """The best meaning of the whole text, which must be a phrase of that category."""
        nodes = self.chart.lattice.nodes
        return self.extractor.best(self.chart.starting(nodes[0], category)[nodes[-1]])[0].formula
