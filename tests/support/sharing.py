"""Builders showing their work and building together."""


def publishes(builder, title="Untitled", **options):
    """The gallery item."""
    answer = builder.http.put(f"/api/builds/{builder.build}/publication/", json={"title": title, **options})
    assert answer.is_success, answer.text
    return answer.json()["item"]


def befriend(one, other):
    one.post("/api/me/friends/", username=other.name)
    other.post("/api/me/friends/", username=one.name)


def invites(owner, guest):
    """Makes them friends, and moves the guest into the owner's build."""
    befriend(owner, guest)
    owner.post(f"/api/builds/{owner.build}/builders/", username=guest.name)
    guest.build = owner.build
    guest.connects()


def frames_of(builder):
    return builder.get(f"/api/builds/{builder.build}/timelapse/")["frames"]
