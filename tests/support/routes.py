"""Who may use each route. A route that is missing here fails `tests/access/test_routes.py`.

The routes are tried in this order on one `Scene`, so those that remove something come after those that need it.
"""

from typing import NamedTuple

from tests.support.contests import planned

PEOPLE = ("stranger", "outsider", "foreign_moderator", "banned", "member", "author", "owner")


class Audience(NamedTuple):
    always: set[str]
    if_public: frozenset[str] = frozenset()

    def of(self, scene):
        return self.always | self.if_public if scene.public else self.always


_OUTSIDE = frozenset({"outsider", "foreign_moderator"})
ANYONE = Audience(set(PEOPLE))
SIGNED_IN = Audience(set(PEOPLE) - {"stranger"})
BUILDERS = Audience({"member", "author", "owner"}, _OUTSIDE)
ONLOOKERS = Audience(BUILDERS.always, _OUTSIDE | {"stranger"})
SPECTATORS = Audience(BUILDERS.always, ONLOOKERS.if_public | {"banned"})
"""A contest that is open to the public can be watched by anyone at all."""
REGISTERED_SPECTATORS = Audience(BUILDERS.always, SPECTATORS.if_public - {"stranger"})
ENTRANTS = Audience({"member", "author"}, _OUTSIDE)
AUTHOR = Audience({"author"})
OWNER = Audience({"owner"})
NOBODY = Audience(set())
"""For superusers, or for whoever has the operator's token."""


class Route(NamedTuple):
    audience: Audience
    method: str
    path: str
    body: dict


def _routes(audience, prefix, *requests, **body):
    return [Route(audience, method, prefix + path, body) for method, _, path in (r.partition(" ") for r in requests)]


_COMMUNITY, _BUILD, _RULE = "/api/communities/{slug}/", "/api/builds/{build}/", "/api/rules/{rule}/"
_ITEM, _CONTEST, _ENTRY = "/api/gallery/{item}/", "/api/contests/{contest}/", "/api/entries/{entry}/"
_TIMES = {"opens_at": "2999-01-01T09:00Z", "ends_at": "2999-01-01T10:00Z", "closes_at": "2999-01-01T10:00Z"}
_PLAN = {"name": "Next", "rounds": [planned("target") | _TIMES]}

ROUTES = [
    *_routes(ANYONE, "/", "GET", "GET healthz", "GET gallery/{item}", "GET api/schema/", "GET api/gallery/"),
    *_routes(ANYONE, "/api/", "POST accounts/", "POST tokens/", "GET session/", "POST session/", "DELETE session/"),
    *_routes(ANYONE, "/api/password-reset/", "POST", "POST confirm/"),
    *_routes(ANYONE, "/admin/login/", "GET"),
    *_routes(NOBODY, "/metrics", "GET", "GET /languages/{slug}"),
    *_routes(NOBODY, "/api/users/{target}/suspension/", "POST", "DELETE", reason="Why."),
    # One's own account
    *_routes(SIGNED_IN, "/api/me/", "GET", "PATCH", "PUT email/", "PUT password/", "POST deletion/", "GET export/"),
    *_routes(SIGNED_IN, "/api/me/friends/", "GET", "POST", "DELETE {target}/"),
    *_routes(SIGNED_IN, "/api/me/muted/", "GET", "POST", "DELETE {target}/"),
    *_routes(SIGNED_IN, "/api/me/community-invitations/", "GET", "DELETE {slug}/"),
    *_routes(SIGNED_IN, "/api/", "GET me/tokens/", "GET users/{target}/", "GET communities/", "POST communities/"),
    *_routes(SIGNED_IN, "/api/", "GET builds/", "GET contests/", "GET contest-templates/", "GET stacks/leaderboard/"),
    *_routes(SIGNED_IN, "/api/targets/", "GET", "POST"),
    # A community
    *_routes(BUILDERS, _COMMUNITY, "GET", "GET members/", "GET rules/", "GET grammar/", "GET citations/"),
    *_routes(BUILDERS, _COMMUNITY + "leaderboard/", "GET", "GET csv/", "GET rules/", "GET rules/csv/"),
    *_routes(BUILDERS, _COMMUNITY + "usage/", "GET", "GET people/", "GET undefined/"),
    *_routes(BUILDERS, _COMMUNITY, "POST builds/", "POST join/", name="Mine"),
    *_routes(OWNER, _COMMUNITY, "PATCH", needs_approval=True),
    *_routes(OWNER, _COMMUNITY, "POST deletion/", confirm="not its slug"),
    *_routes(OWNER, _COMMUNITY, "GET queue/", "GET gallery-queue/", "GET flagged-authors/", "GET audit-log/"),
    *_routes(OWNER, _COMMUNITY + "imports/", "GET", "POST", "POST {job}/stop/"),
    *_routes(OWNER, _COMMUNITY + "invitations/", "GET", "POST", "DELETE {target}/"),
    *_routes(OWNER, _COMMUNITY + "invitation-link/", "GET", "POST", "DELETE"),
    *_routes(OWNER, _COMMUNITY + "members/{target}/", "PUT", "DELETE", role="organiser"),
    *_routes(OWNER, _COMMUNITY + "members/{target}/", "POST ban/", "DELETE ban/", reason="Why."),
    *_routes(OWNER, _COMMUNITY + "members/{target}/", "POST block-rules/", "POST restore-rules/", reason="Why."),
    # A rule
    *_routes(BUILDERS, _RULE, "GET", "GET preview/", "GET use/", "POST report/", reason="Why."),
    *_routes(OWNER, _RULE, "GET block/", "POST block/", "POST restore/", reason="Why."),
    *_routes(OWNER, _RULE, "POST approve/", "POST decline/", "POST keep/"),
    *_routes(AUTHOR, _RULE, "POST withdraw/", "POST share/"),
    # A gallery item
    *_routes(ONLOOKERS, _ITEM, "GET", "GET world/", "GET thumbnail/", "GET timelapse/"),
    *_routes(BUILDERS, _ITEM, "PUT like/", "DELETE like/", "POST remixes/", "POST report/", reason="Why."),
    *_routes(OWNER, _ITEM, "POST hide/", "POST keep/", reason="Why."),
    # A build, in which the banned user has a seat
    *_routes(AUTHOR, _BUILD, "GET", "GET formats/", "GET export/json/", "GET thumbnail/", "GET timelapse/"),
    *_routes(AUTHOR, _BUILD, "POST import/", "GET builders/", "POST builders/", "DELETE builders/{banned}/"),
    *_routes(AUTHOR, "/api/builds/{calendar}/events/", "GET"),
    *_routes(AUTHOR, _BUILD + "publication/", "GET", "PUT", "DELETE", title="Mine"),
    *_routes(AUTHOR, _BUILD, "PATCH", "DELETE", name="Mine"),
    # A contest, which the owner runs and judges
    *_routes(SPECTATORS, _CONTEST, "GET", "GET results.csv"),
    *_routes(SPECTATORS, _CONTEST + "rounds/", "GET 1/target/", "GET 1/standings/", "GET 2/ballot/"),
    *_routes(REGISTERED_SPECTATORS, _CONTEST, "GET rounds/1/entries/"),
    *_routes(AUTHOR, _CONTEST, "POST rounds/1/entries/"),
    *_routes(SPECTATORS, _ENTRY, "GET", "GET picture/", "GET timelapse/"),
    *_routes(AUTHOR, _ENTRY, "GET progress/", "POST submissions/"),
    *_routes(AUTHOR, "/api/builds/{entry_build}/entry/", "GET"),
    *_routes(BUILDERS, _ENTRY, "PUT vote/"),
    *_routes(REGISTERED_SPECTATORS, _ENTRY, "DELETE vote/"),
    *_routes(OWNER, _ENTRY, "PUT mark/", value=1),
    *_routes(ENTRANTS, _CONTEST, "POST entrants/"),
    *_routes(OWNER, _CONTEST, "GET entrants/", "GET plan/", "PUT plan/", **_PLAN),
    *_routes(OWNER, _COMMUNITY, "POST contests/", **_PLAN),
    *_routes(OWNER, _ENTRY, "POST disqualify/", reason="Why."),
    *_routes(OWNER, _CONTEST, "POST entrants/{entrant}/disqualify/", reason="Why."),
    *_routes(OWNER, _CONTEST, "POST rounds/2/end-phase/", "DELETE", phase="voting"),
    *_routes(AUTHOR, "/api/me/tokens/{token}/", "DELETE"),
]

SOCKETS = {
    "/ws/builds/{build}/": AUTHOR,
    "/ws/contests/{contest}/": SPECTATORS,
    "/ws/stacks/": SIGNED_IN,
}

MESSAGES = {
    "/ws/builds/{build}/": {
        "query": {"utterance": "add red"},
        "accept": {"preview": "none"},
        "define": {"utterance": "dot"},
        "complete": {"text": "add"},
        **{kind: {} for kind in ("reject", "propose", "finish", "cancel", "undo", "redo")},
    },
    "/ws/stacks/": {
        "query": {"utterance": "add red"},
        "pick": {"utterance": "add red", "result": [], "revision": 0},
        "share": {"shares": False},
        **{kind: {} for kind in ("undo", "glossary", "reset")},
    },
}
"""A well-formed example of each request. Whoever may open a socket may send them all, for as long as they may."""
