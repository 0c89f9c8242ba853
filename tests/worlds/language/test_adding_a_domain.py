"""The example in docs/domains.md, taken from that page and run as it says."""

import json
import os
import re
import runpy
import subprocess
import sys

import pytest

from grammar.engine.language import Language
from grammar.engine.speakers import Speaker
from tests.support.programs import LIMITS
from tests.support.servers import ROOT
from worlds.language.world import World, WorldDomain

BLOCKS = dict(re.findall(r"(?ms)^```(\w+)\n(.*?)^```", (ROOT / "docs/domains.md").read_text()))


@pytest.fixture
def module(tmp_path):
    (tmp_path / "chores.py").write_text(BLOCKS["python"])
    return tmp_path / "chores.py"


def test_one_line_of_settings_lets_naturalize_run_it(module):
    listed = "from naturalize.domains import DOMAINS; DOMAINS.append('chores.DOMAIN')"
    command = [sys.executable, "-c", f"{listed}; from naturalize.cli import main; main()", "run", "-", "--world=chores"]
    environment = os.environ | {"PYTHONPATH": str(module.parent)}
    printed = subprocess.check_output(command, input=BLOCKS["text"], text=True, cwd=ROOT, env=environment)
    assert json.loads(printed) == json.loads(BLOCKS["json"])


def test_it_has_all_that_the_service_needs(module):
    domain = runpy.run_path(module)["DOMAIN"]
    [world] = domain.probes(LIMITS)
    for protocol, instance in ((WorldDomain, domain), (World, world)):
        assert all(hasattr(instance, name) for name in dir(protocol) if not name.startswith("_"))

    before = world.saved()
    [candidate] = Language(domain, LIMITS).ask(Speaker(1), "remove this; add wash", world).candidates
    changes = domain.changes_from_json(candidate.changes.to_json())
    inverse = world.apply(domain.merged([changes]))
    assert (world.saved()["ranks"], domain.describe(candidate.formula)) == (
        {"shop": 2, "wash": 0},
        "remove this; add wash",
    )
    world.apply(world.undoing(changes, inverse))
    assert world.saved() == before
