"""People who play the stacks game over a real socket."""

from tests.support.builders import Connected
from tests.support.tongues import ENGLISH, next_move


class Player(Connected):
    socket_path = "/ws/stacks/"

    def __init__(self, server, name, token=None):
        super().__init__(server, name, token)
        self.connects()

    def receives(self, seconds=60):
        message = super().receives(seconds)
        self.game = message.get("game") or self.game
        return message

    def next_move(self, tongue=ENGLISH):
        return next_move(*(tuple(map(tuple, self.game[name])) for name in ("state", "goal")), tongue)

    def says(self, utterance):
        """The results, best first."""
        return self.asks("query", utterance=utterance)["candidates"]

    def picks(self, utterance, result):
        return self.asks("pick", utterance=utterance, result=result, revision=self.game["revision"])

    def errs(self, utterance="oops"):
        """Pick a result that is neither the goal nor the first."""
        return self.picks(utterance, next(r for r in self.says(utterance)[1:] if r != self.game["goal"]))

    def solves(self, tasks, tongue=ENGLISH):
        """The scrolls of each move."""
        scrolls, last = [], self.game["solved"] + tasks
        while self.game["solved"] < last:
            move = self.next_move(tongue)
            scrolls.append(self.picks(move.utterance, move.after)["scrolls"])
        return scrolls

    def glossary(self):
        return {gloss["word"]: gloss["meanings"] for gloss in self.asks("glossary")["words"]}

    def record(self, **filters):
        rows = self.get("/api/stacks/leaderboard/", page_size=500, **filters)["results"]
        return next(((row["levels"], row["scrolls"]) for row in rows if row["user"] == self.name), None)
