"""Builders showing their work and building together."""


def publishes(builder, title="Untitled", **options):
    """The gallery item."""
    answer = builder.http.put(f"/api/builds/{builder.build}/publication/", json={"title": title, **options})
    assert answer.is_success, answer.text
    return answer.json()["item"]
