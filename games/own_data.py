"""A person's game of stacks. Deleting the account takes all of it, and with it their lesson for the warm start."""

from accounts.models import User
from accounts.personal_data import exported
from games.models import Game, Pick


@exported
def stacks(user: User) -> object:
    picks = Pick.objects.filter(game_id=user.pk).order_by("pk")
    return {
        "game": Game.objects.filter(player=user).values("learner", "warm", "shares", "solved", "scrolls").first(),
        "rounds": list(picks.values("utterance", "before", "after", "scrolls")),
        "records": list(user.stacks_records.order_by("warm").values("warm", "levels", "scrolls", "learner", "set_at")),
    }
