import shutil
from tempfile import TemporaryFile
from typing import BinaryIO

import click

from naturalize.options import data_option


@click.command()
@click.argument("source", metavar="FILE", type=click.File("rb"))
@data_option
@click.option("--replace", is_flag=True, help="Overwrite a database that already has accounts.")
def command(source: BinaryIO, replace: bool) -> None:
    """Read a backup (- is standard input) into SQLite or PostgreSQL, whichever it came from."""
    import django
    from django.core.management import call_command

    django.setup()

    from naturalize.backups import restore_backup
    from naturalize.startup import reach_database

    reach_database()
    call_command("migrate", interactive=False, verbosity=0)
    with TemporaryFile() as copy:
        if not source.seekable():  # A zip file is read from its end.
            shutil.copyfileobj(source, copy)
        rows = restore_backup(source if source.seekable() else copy, replace=replace)
    click.echo(f"Restored {rows:,} rows.")
