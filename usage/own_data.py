from accounts.models import User
from accounts.personal_data import exported
from usage.models import start_of
from usage.tallies import KINDS


@exported
def utterance_counts(user: User) -> object:
    tallies = user.tallies.order_by("slot").values("slot", "community__slug", *KINDS)
    return [
        {"at": start_of(row.pop("slot")), "community": row.pop("community__slug"), **row} for row in map(dict, tallies)
    ]


@exported
def phrases_not_understood(user: User) -> object:
    misses = user.misses.order_by("pk").values_list("community__slug", "phrase", "times")
    return [{"community": community, "phrase": phrase, "times": times} for community, phrase, times in misses]
