"""What a client may send over the game's socket, and the JSON that it is sent. docs/stacks.md describes both."""

from heapq import nlargest
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, TypeAdapter

from games.play import Play
from worlds.messages import Request, Text, Undo
from worlds.replies import Message
from worlds.stacks.game import Colour
from worlds.stacks.learners import DEFAULT, LEARNERS
from worlds.stacks.levels import LEVELS, MOVES_PER_TASK, TASKS_PER_LEVEL

GLOSSED_WORDS = 100
MEANINGS_OF_A_WORD = 3
LEAST_CHANCE_SHOWN = 0.05


def _known_learner(name: str) -> str:
    if name not in LEARNERS:
        raise ValueError(f"choose one of {', '.join(LEARNERS)}")
    return name


class Query(Request):
    type: Literal["query"]
    utterance: Text


class Pick(Request):
    type: Literal["pick"]
    utterance: Text
    result: list[list[Colour]]
    revision: int


class Glossary(Request):
    type: Literal["glossary"]


class Share(Request):
    type: Literal["share"]
    shares: bool


class Reset(Request):
    type: Literal["reset"]
    learner: Annotated[str, AfterValidator(_known_learner)] = DEFAULT
    warm: bool = False


GAME_REQUESTS: TypeAdapter[Request] = TypeAdapter(
    Annotated[Query | Pick | Undo | Glossary | Share | Reset, Field(discriminator="type")]
)

_RULES = {
    "levels": [level.name for level in LEVELS],
    "tasks_per_level": TASKS_PER_LEVEL,
    "moves_per_task": MOVES_PER_TASK,
    "learners": list(LEARNERS),
}


def state(play: Play) -> Message:
    return with_game("state", play, rules=_RULES)


def with_game(kind: str, play: Play, **fields: object) -> Message:
    shown = ["revision", "learner", "warm", "shares", "solved", "scrolls", "heard", "free_tries", "start", "goal"]
    game = {field: getattr(play.game, field) for field in shown}
    moves = [played.utterance for played in play.moves]
    return {"type": kind, **fields, "game": {**game, "state": play.state, "moves": moves, "rounds": play.rounds}}


def glossary(play: Play) -> Message:
    uses = dict(play.uses.most_common(GLOSSED_WORDS))
    words = [
        {
            "word": word,
            "uses": uses[word],
            "meanings": [
                {"text": text, "chance": round(float(senses[text]), 3)}
                for text in nlargest(MEANINGS_OF_A_WORD, senses, key=senses.__getitem__)
                if senses[text] >= LEAST_CHANCE_SHOWN
            ],
        }
        for word, senses in zip(uses, play.senses(list(uses)), strict=True)
    ]
    return {"type": "glossary", "words": words}
