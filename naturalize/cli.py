"""The `naturalize` command. Subcommands load when used, so those that need no server never import Django."""

import os
import pkgutil
from importlib import import_module
from typing import Any

import click

from grammar.engine.errors import Refusal
from naturalize import commands
from naturalize.tuning import tune_interpreter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "naturalize.settings")
tune_interpreter()


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in self.list_commands(ctx):
            return django_command
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(refusal.message) from refusal


@click.command(add_help_option=False, context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
@click.pass_context
def django_command(ctx: click.Context, arguments: tuple[str, ...]) -> None:
    from django.core.management import execute_from_command_line

    execute_from_command_line(["naturalize", str(ctx.info_name), *arguments])


@click.group(cls=Commands, epilog="Django's commands, such as createsuperuser, work too: `naturalize help` lists them.")
@click.version_option(package_name="naturalize")
def main() -> None:
    """Build things by typing, and grow the language together."""
