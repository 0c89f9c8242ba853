import click


@click.command()
def command() -> None:
    """Schedule the periodic tasks, for workers that run with --no-beat."""
    from naturalize.celery import full_stack_app, schedule

    full_stack_app()
    schedule()
