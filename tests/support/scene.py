"""One community with one of everything in it, and people who stand in each relation to it."""

from tests.support.builders import PASSWORD, Person, unique
from tests.support.community import configures, member_path
from tests.support.contests import BUILD_TOWER, Venue, planned
from tests.support.credit import imports, log_line


class Scene(Venue):
    """Every name and phrase in it begins with `text`. `names` has what the routes' addresses need."""

    def __init__(self, server, *, public, text):
        super().__init__(server)
        self.public = public
        self.owner = self.builder(self.organiser.name, self.organiser.token)
        self.author, self.member, self.banned, target = map(self.builder, ["author", "member", "banned", "target"])
        self.outsider, self.foreign_moderator = (Person(server, unique(name)) for name in ("outsider", "foreign"))
        self.foreign_moderator.founds()
        configures(self.owner, name=text, description=text, public=public)
        self.names = {"slug": self.community, "target": target.name, "banned": self.banned.name}
        self._build(text)
        self._compete(text)
        self.owner.post(member_path(self.banned, "ban/"), reason="Spam.")

    def _build(self, text):
        author, build = self.author, f"/api/builds/{self.author.build}/"
        [rule] = author.teaches(text, "add red")
        self.member.does(text)
        author.http.patch(build, json={"name": text}).raise_for_status()
        for asker, asked in (author, self.banned), (self.banned, author):
            asker.post("/api/me/friends/", username=asked.name)
        author.post(f"{build}builders/", username=self.banned.name)
        item = author.http.put(f"{build}publication/", json={"title": text, "timelapse": True}).json()["item"]
        author.post("/api/tokens/", username=author.name, password=PASSWORD, name=text)
        self.names |= {
            "build": author.build,
            "calendar": author.post(f"/api/communities/{author.founds('calendar')}/builds/", name=text)["id"],
            "rule": rule["id"],
            "item": item["key"],
            "token": author.get("/api/me/tokens/")["results"][0]["id"],
            "job": imports(self.owner, "log", log_line("ada", "q", "add red"))["id"],
        }

    def _compete(self, text):
        """The first round has closed, and the second is open to votes."""
        themed = planned("themed", name=text, categories=[text], scoring="both", open_vote=True)
        rounds = planned("target", name=text, prizes=[text]), themed
        watching = {"public": True} if self.public else {}
        contest = self.holds(*rounds, name=text, description=text, judges=[self.owner.name], **watching)
        entrant = self.author.post(f"{contest.path}entrants/")["id"]
        self.banned.post(f"{contest.path}entrants/")
        self.server.passes(hours=1)
        contest.entered(self.author, BUILD_TOWER)
        entry = contest.entered(self.author, text, round=2, category=text)
        self.server.passes(hours=1)
        contest.results()
        self.names |= {"contest": contest.id, "entrant": entrant, "entry": entry.entry, "entry_build": entry.build}

    def close(self):
        super().close()
        self.outsider.http.close()
        self.foreign_moderator.http.close()
