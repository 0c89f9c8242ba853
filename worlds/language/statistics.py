"""The figures that the Voxelurn study reported, counted from a replay."""

from collections import Counter, deque
from statistics import mean, median

from grammar.engine.entries import RuleAdded
from grammar.engine.formulas import write
from grammar.engine.readings import Reading
from grammar.engine.rules import Rule
from grammar.engine.tokens import words_of
from worlds.language.logs import Command
from worlds.language.replay import Accepted, Asked, Outcome, Skipped, Taught

LATEST_ACCEPTS = 10_000


class Statistics:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.skipped: Counter[str] = Counter()
        self.citations: Counter[Rule] = Counter()
        self._latest_taught: deque[bool] = deque(maxlen=LATEST_ACCEPTS)

    def count(self, command: Command, outcome: Outcome) -> None:
        counts = self.counts
        counts[command.kind] += 1
        match outcome:
            case Asked(answer):
                if answer is None or not answer.readings:
                    counts["dead ends"] += 1
                elif answer.guessed:
                    counts["guessed"] += 1
                elif not answer.readings[0].core:
                    counts["taught utterances"] += 1
            case Accepted(reading, rank, _):
                counts["judged"] += 1
                counts["right first"] += rank == 0
                if reading is not None:
                    self._count_accept(command, reading)
            case Taught(_, entries):
                counts["rules"] += sum(isinstance(entry, RuleAdded) for entry in entries)
            case Skipped(reason) if command.kind != "reject":
                self.skipped[reason] += 1

    def _count_accept(self, command: Command, reading: Reading) -> None:
        rules = reading.rules
        self._latest_taught.append(bool(rules))
        self.citations.update(rules)
        if rules:
            self.counts["taught accepts"] += 1
        else:
            self.counts["core tokens"] += len(words_of(command.utterance))
            self.counts["core characters"] += len(write(reading.formula))

    def rows(self) -> list[tuple[str, str, str]]:
        """Each figure's name, its value here, and its value in the paper, which is for the study's own log."""
        counts, cited = self.counts, list(self.citations.values()) or [0]
        most_cited = [f"{rule.text} ({times:,})" for rule, times in self.citations.most_common(2)] + ["", ""]

        def share(part: str, whole: str) -> str:
            return f"{counts[part] / max(counts[whole], 1):.1%}"

        return [
            ("utterances", f"{counts['query']:,}", "64,075"),
            ("accepts", f"{counts['accept']:,}", "36,589"),
            ("definitions", f"{counts['define']:,}", "2,495"),
            ("rules induced", f"{counts['rules']:,}", "2,817"),
            ("utterances using a taught rule", share("taught utterances", "query"), "58%"),
            ("accepts using a taught rule", share("taught accepts", "accept"), "64.3%"),
            (f"the same, last {LATEST_ACCEPTS:,}", f"{mean(self._latest_taught or [0]):.1%}", "77.9%"),
            ("rules cited", f"{len(self.citations):,}", "1,113"),
            ("their median citations", f"{median(cited):g}", "3"),
            ("their mean citations", f"{mean(cited):.0f}", "46"),
            ("most cited rule", most_cited[0], "left 3 (5,820)"),
            ("second most cited", most_cited[1], "select up (4,591)"),
            (
                "core formula characters a token",
                f"{counts['core characters'] / max(counts['core tokens'], 1):.1f}",
                "10",
            ),
            ("accepts that were ranked first", share("right first", "judged"), ""),
            ("utterances answered by a guess", share("guessed", "query"), ""),
            ("utterances with no reading", share("dead ends", "query"), ""),
        ]
