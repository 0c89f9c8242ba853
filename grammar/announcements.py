from collections.abc import Sequence

from accounts.news import publish_on_commit
from accounts.queries import username_of


def announce(group: str, community_id: int, author_id: int | None, phrase: str, rules: Sequence[object]) -> None:
    """Tell a group's builders of a new phrase."""
    news = {"type": "taught", "phrase": phrase, "author": username_of(author_id), "rules": rules}
    event = {"type": "community.news", "community": community_id, "author": author_id, "news": news}
    publish_on_commit(group, {**event, "dispensable": True})
