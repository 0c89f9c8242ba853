"""Options that several commands share."""

import os
from pathlib import Path

import click


def _use_folder(context: click.Context, option: click.Parameter, folder: Path | None) -> None:
    if folder:
        os.environ["NATURALIZE_DATA"] = str(folder)


data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    callback=_use_folder,
    expose_value=False,
    help="The folder to keep everything in.",
)
