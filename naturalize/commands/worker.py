import click


@click.command()
@click.option("--beat/--no-beat", default=True, help="Whether it also schedules the periodic tasks, as by default.")
def command(beat: bool) -> None:
    """Run the full stack's worker, which induces rules and writes snapshots."""
    from naturalize.celery import full_stack_app, start_scheduler

    app = full_stack_app()
    if beat:
        start_scheduler()
    app.worker_main(["--quiet", "worker", "--without-gossip", "--without-mingle", "--without-heartbeat"])
