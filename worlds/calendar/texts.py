"""Finding titles, places and names by their words, without regard to case."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from grammar.engine.tokens import words_of


@lru_cache(maxsize=65_536)
def folded(text: str) -> str:
    """With a space on both sides of each word, so that `folded(part) in folded(whole)` matches only whole words."""
    return f" {' '.join(words_of(text))} "


class TextIndex:
    """Some texts, and who has each. Phrases are asked for `folded`."""

    def __init__(self) -> None:
        self._owners: dict[str, set[str]] = {}
        self._by_word: dict[str, set[str]] = defaultdict(set)

    def add(self, owner: str, texts: Iterable[str]) -> None:
        for text in map(folded, texts):
            if text not in self._owners:
                self._owners[text] = set()
                for word in text.split():
                    self._by_word[word].add(text)
            self._owners[text].add(owner)

    def discard(self, owner: str, texts: Iterable[str]) -> None:
        for text in set(map(folded, texts)):
            self._owners[text].discard(owner)
            if not self._owners[text]:
                del self._owners[text]
                for word in text.split():
                    self._by_word[word].discard(text)

    def is_whole(self, phrase: str) -> bool:
        return phrase in self._owners

    def mentions(self, phrase: str) -> bool:
        return any(phrase in text for text in self._likely(phrase))

    def owners(self, phrase: str) -> set[str]:
        return {owner for text in self._likely(phrase) if phrase in text for owner in self._owners[text]}

    def _likely(self, phrase: str) -> Iterable[str]:
        return min((self._by_word.get(word, ()) for word in phrase.split()), key=len, default=self._owners)
