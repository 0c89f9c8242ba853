from accounts.queries import username_of
from grammar.engine.speakers import Speaker
from grammar.models import Community


def speaker_in(community: Community, user_id: int) -> Speaker:
    """The user as the engine knows them."""
    return Speaker(user_id)


def rule_summary(rule_id: int, pattern: str, author_id: int | None) -> dict[str, object]:
    return {"id": rule_id, "pattern": pattern, "author": username_of(author_id)}
