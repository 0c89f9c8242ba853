"""`naturalize run`: follows a script with no server or database."""

import json
from collections import ChainMap
from pathlib import Path
from pkgutil import resolve_name
from typing import BinaryIO

import click

from grammar.engine.errors import Refusal
from grammar.engine.language import Language
from grammar.engine.speakers import Speaker
from naturalize.domains import DOMAINS, LIMITS
from worlds.language.script import Script, decoded
from worlds.language.starters import starter_lessons
from worlds.language.world import World, WorldDomain, format_for

_DOMAINS: dict[str, WorldDomain] = {domain.name: domain for domain in map(resolve_name, DOMAINS)}
_SCRIPT_AUTHOR = Speaker(1)


@click.command()
@click.argument("script", type=click.File("rb"))
@click.option("--world", "name", type=click.Choice(list(_DOMAINS)), default=next(iter(_DOMAINS)), show_default=True)
@click.option("--core", is_flag=True, help="Leave out the starter phrasebook.")
@click.option(
    "--from",
    "source",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Start from the world in this file, read by its extension.",
)
@click.option(
    "--to",
    "target",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also save the world in this file, written by its extension.",
)
def command(
    script: BinaryIO, name: str, core: bool, source: Path | None, target: Path | None, **settings: str | None
) -> None:
    """Run SCRIPT (- is standard input) and print the world as JSON."""
    domain = _configured(name, settings)
    saving = format_for(domain, target) if target else None
    world = _opened(domain, source) if source else domain.empty_world(LIMITS)

    for problem in world.problems:
        click.echo(f"{source}: {problem}", err=True)

    language = Language(domain, LIMITS)
    for lesson in [] if core else starter_lessons(domain):
        lesson.teach(language)
    Script(language, _SCRIPT_AUTHOR, world).run(decoded(script.read()))

    if target and saving:
        _save(saving.write(world), target)
    click.echo(json.dumps(world.to_json()))


command.params += [
    click.Option([f"--{setting}"], help=meaning)
    for setting, meaning in ChainMap(*[dict(domain.settings) for domain in _DOMAINS.values()]).items()
]


def _configured(name: str, settings: dict[str, str | None]) -> WorldDomain:
    given = {setting: value for setting, value in settings.items() if value is not None}
    for setting in given.keys() - _DOMAINS[name].settings:
        raise click.UsageError(f"--{setting} does not apply to --world {name}.")
    return _DOMAINS[name].with_settings(given)


def _opened(domain: WorldDomain, path: Path) -> World:
    file_format = format_for(domain, path)
    try:
        return file_format.open(path.read_bytes(), LIMITS)
    except OSError as error:
        raise Refusal("bad_file", f"{path}: It could not be read: {error.strerror}.") from error
    except Refusal as refusal:
        raise Refusal(refusal.code, f"{path}: {refusal.message}") from refusal


def _save(data: bytes, path: Path) -> None:
    try:
        with click.open_file(path, "wb", atomic=True) as file:
            file.write(data)
    except OSError as error:
        raise Refusal("bad_file", f"{path}: It could not be saved: {error.strerror}.") from error
