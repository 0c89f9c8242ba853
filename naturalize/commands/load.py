"""`naturalize load`: the service's import, run from the command line."""

from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from naturalize.options import data_option


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--community", "slug", required=True, help="Its address. A new one starts from the bare core language.")
@click.option("--kind", type=click.Choice(["log", "grammar"]), default="log", show_default=True)
@click.option("--world", default="voxels", show_default=True, help="The world of a new community.")
@click.option("--owner", help="The account that is to own a new community.")
@data_option
def command(file: Path, slug: str, kind: str, world: str, owner: str | None) -> None:
    """Import FILE, a log in the original system's format or an exported grammar, into a community."""
    import django

    django.setup()

    from django.db import transaction

    from accounts.queries import find_user
    from credit.models import ImportStatus
    from credit.transfer import imports
    from grammar.models import Community
    from naturalize.startup import prepare_database
    from worlds.communities import found_community
    from worlds.serializers import NewCommunitySerializer

    prepare_database()
    founder = find_user(owner) if owner else None
    if owner and founder is None:
        raise click.BadParameter(f"nobody is called “{owner}”.", param_hint="--owner")
    form = NewCommunitySerializer(data={"slug": slug, "name": slug, "world": world, "starter": False})
    if not form.is_valid():
        raise click.UsageError(" ".join(f"{name}: {problems[0]}" for name, problems in form.errors.items()))
    community = Community.objects.filter(slug=slug).first()
    packed = imports.checked_file(community or Community(world=world), kind, file.read_bytes())
    # Claimed before the commit, so that a server's worker leaves it to this process.
    with transaction.atomic():
        community = community or found_community(**form.validated_data, founder=founder)
        job = imports.record_import(community, founder, kind=kind, name=file.name, packed=packed)
        imports.claim(job)

    with Progress(console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("Importing", total=None)
        imports.run_import(job, lambda job: bar.update(task, completed=job.done, total=job.total))
    job.refresh_from_db()
    if job.status != ImportStatus.DONE:
        raise click.ClickException(job.failure or "The import was stopped.")
    click.echo(f"Imported {job.rules:,} rules into /c/{slug}.")
    for reason, count in job.skipped.items():
        click.echo(f"Left out: {count:,} ({reason.replace('_', ' ')})")
