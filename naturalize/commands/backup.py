import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from naturalize.options import data_option


@click.command()
@click.argument("target", metavar="FILE", type=click.Path(dir_okay=False, allow_dash=True))
@data_option
def command(target: str) -> None:
    """Write everything to a zip file (- is standard output), even while the service runs."""
    import django
    from django.conf import settings
    from django.db import connection

    django.setup()

    from naturalize.backups import write_backup
    from naturalize.startup import reach_database

    reach_database()
    if not connection.introspection.table_names():
        raise click.ClickException(f"Nothing is stored in {settings.DATABASES['default']['NAME']}.")
    if target == "-":
        rows = write_backup(sys.stdout.buffer)
    else:
        try:
            # Moved into place when whole, so that a failure leaves the last backup as it was.
            with TemporaryDirectory(dir=Path(target).parent) as folder:
                draft = Path(folder, "backup")
                draft.touch(mode=0o600)
                with draft.open("wb") as file:
                    rows = write_backup(file)
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(target)
        except OSError as error:
            raise click.ClickException(f"Cannot write {target}: {error.strerror}.") from error
    click.echo(f"Backed up {rows:,} rows.", err=True)
