"""The costs that more processes do not share out. Run in `naturalize shell`, after a crowd has been at work."""

import json

from django.conf import settings

from benchmarks.crowd.study import SLUG
from benchmarks.rows import median_ms, milliseconds
from grammar.engine.entries import Learned, decode_entry
from grammar.log import append, load_language
from grammar.models import Community


def report():
    community = Community.objects.get(slug=SLUG)
    latest = community.log.order_by("-position").values_list("data", flat=True)[: settings.SNAPSHOT_ENTRIES]
    stored = [bytes(data) for data in latest if isinstance(decode_entry(bytes(data)), Learned)]
    language, lesson = load_language(community), decode_entry(stored[0])

    def apply_all():
        for data in stored:
            language.apply(decode_entry(data))

    costs = {
        "load the language": median_ms(lambda: load_language(community), 3),
        "apply a lesson in each process": milliseconds(apply_all)[0] / len(stored),
        "log a lesson, holding the community's lock": median_ms(lambda: append(community, [lesson]), 200),
    }
    print(json.dumps(costs))
