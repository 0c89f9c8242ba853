"""What a player can do. A change that cannot be stored leaves its `Play` ahead of the database: load it again."""

from random import SystemRandom

from django.db import transaction
from django.utils import timezone

from accounts.news import publish_on_commit
from games.models import FREE_TRIES, Game, Record
from games.play import Play, state_from
from grammar.engine.errors import Refusal
from worlds.stacks.cues import words_in
from worlds.stacks.game import Round, State
from worlds.stacks.learners import DEFAULT
from worlds.stacks.levels import LEVELS, TASKS_PER_LEVEL, draw_task

_random = SystemRandom()


class StaleError(Refusal):
    def __init__(self) -> None:
        super().__init__("stale", "Your game has moved on, perhaps in another window. Look at it again.")


def open_game(player_id: int) -> Game:
    return Game.objects.get_or_create(player_id=player_id, defaults=draw_task(0, _random)._asdict())[0]


def ask(play: Play, utterance: str) -> list[State]:
    """Every result, best first."""
    ranked = play.offer(utterance)
    if _hear(play.game, utterance):
        _save(play.game)
    return ranked


def pick(play: Play, utterance: str, result: State) -> int:
    """Make a move and teach it. Returns its cost: the result's place in the list, however the player got there."""
    game, ranked = play.game, play.offered(utterance)
    if result not in ranked:
        raise Refusal("not_possible", "No one move has that result.")
    played, scrolls, task = Round(utterance, play.state, result), ranked.index(result), game.solved
    play.learn(played)
    _hear(game, utterance)
    game.scrolls, game.heard = game.scrolls + scrolls, ""
    if result == state_from(game.goal):
        game.solved, game.free_tries = game.solved + 1, FREE_TRIES
        game.start, game.goal = draw_task(game.solved, _random)
        game.notes, play.moves = play.learner.notes(), []
    game.lesson = play.lesson()
    with transaction.atomic():
        _save(game)
        game.picks.create(task=task, scrolls=scrolls, **played._asdict())
        if game.solved > task:
            _note_record(game)
    return scrolls


def undo(play: Play) -> Play:
    """Take back the last move of the present task, and what it taught. Its scrolls stay counted."""
    if not play.moves:
        raise Refusal("nothing_to_undo", "You have made no move in this task.")
    game = play.game
    # Rebuilt before the transaction, which on SQLite holds up every other writer.
    earlier = Play(game, moves=len(play.moves) - 1)
    game.lesson, game.heard = earlier.lesson(), ""
    _try_again(game)
    with transaction.atomic():
        _save(game)
        game.picks.latest("pk").delete()
    return earlier


def share(play: Play, *, shares: bool) -> None:
    """Give or withdraw consent for other players to start from this language."""
    if shares:
        _require_default(play.game.learner)
    play.game.shares = shares
    play.game.lesson = play.lesson()
    _save(play.game)


@transaction.atomic
def reset(old: Game, *, learner: str, warm: bool) -> Play:
    """Forget the language, here and in the warm start, and begin again at the first level."""
    if warm:
        _require_default(learner)
    game = Game(player_id=old.pk, revision=old.revision, learner=learner, warm=warm, **draw_task(0, _random)._asdict())
    _save(game)
    game.picks.all().delete()
    return Play(game)


def _hear(game: Game, utterance: str) -> bool:
    """Note the words for the move in hand, and count a try if they replace others. False if they are not new."""
    if words_in(utterance) == words_in(game.heard):
        return False
    if game.heard:
        _try_again(game)
    game.heard = utterance
    return True


def _try_again(game: Game) -> None:
    """Were it always free to reword a move or undo one, a player could try words until the first guess was right."""
    if game.free_tries:
        game.free_tries -= 1
    else:
        game.scrolls += 1


def _require_default(learner: str) -> None:
    if learner != DEFAULT:
        raise Refusal("no_warm_start", f"Only the {DEFAULT} learner takes part in the warm start.")


def _save(game: Game) -> None:
    """Unless another connection has changed the game since this one read it."""
    fields = {field.name: getattr(game, field.name) for field in Game._meta.fields if not field.primary_key}
    read, game.revision = game.revision, game.revision + 1
    if not Game.objects.filter(pk=game.pk, revision=read).update(**fields | {"revision": game.revision}):
        raise StaleError
    publish_on_commit(game.group, {"type": "game.changed", "revision": game.revision})


def _note_record(game: Game) -> None:
    levels, tasks = divmod(game.solved, TASKS_PER_LEVEL)
    if tasks or levels > len(LEVELS):
        return
    best = Record.objects.filter(player_id=game.pk, warm=game.warm).first()
    if best is None or (levels, -game.scrolls) > (best.levels, -best.scrolls):
        record = {"levels": levels, "scrolls": game.scrolls, "learner": game.learner, "set_at": timezone.now()}
        Record.objects.update_or_create(player_id=game.pk, warm=game.warm, defaults=record)
