import click


@click.command()
def command() -> None:
    """Run the full stack's worker, which induces rules and writes snapshots."""
    import django
    from django.conf import settings

    if settings.EMBEDDED:
        raise click.ClickException("Set DATABASE_URL and REDIS_URL. Without them `serve` runs its own worker.")
    django.setup()

    from naturalize.celery import app, start_scheduler

    start_scheduler()
    app.worker_main(["--quiet", "worker", "--without-gossip", "--without-mingle", "--without-heartbeat"])
