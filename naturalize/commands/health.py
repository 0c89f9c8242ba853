import click


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(["database", "redis", "worker"]))
def command(parts: tuple[str, ...]) -> None:
    """Check the full stack as /healthz does, from a machine that has no web process."""
    from naturalize.celery import full_stack_app

    full_stack_app()

    from naturalize.health import CHECKS, problems

    if found := problems(parts or CHECKS):
        raise click.ClickException("; ".join(found.values()))
    click.echo("ok")
