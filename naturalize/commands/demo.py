"""`naturalize demo`: a community with a past, for looking around in."""

import secrets

import click

from naturalize.options import data_option


@click.command()
@click.option("--community", "slug", default="demo", show_default=True, help="Its address, and its accounts' prefix.")
@data_option
def command(slug: str) -> None:
    """Fill a new community with phrases, builds and contests, by having scripted builders play for a week."""
    import django

    django.setup()

    import time_machine
    from django.db import transaction
    from django.utils import timezone

    from accounts.queries import find_user
    from accounts.services import change_profile, sign_up
    from naturalize.demo.material import ANIMALS
    from naturalize.demo.week import LENGTH, Week
    from naturalize.startup import prepare_database
    from usage.listening import write_unwritten
    from worlds.communities import found_community
    from worlds.serializers import NewCommunitySerializer

    form = NewCommunitySerializer(data={"slug": slug, "name": "Demo", "world": "voxels", "starter": True})
    if not form.is_valid() or len(slug) > 30:
        raise click.BadParameter("use at most 30 letters, digits and hyphens.", param_hint="--community")
    prepare_database()
    passwords = {f"{slug}-{name}": secrets.token_urlsafe(12) for name in ("organiser", *ANIMALS)}
    if taken := next(filter(find_user, passwords), None):
        raise click.ClickException(f"There is already an account called {taken}. Choose another --community.")

    # Only this process's clock is set back, so that the charts have days to show.
    with time_machine.travel(timezone.now() - LENGTH) as clock:
        with transaction.atomic():
            organiser, *builders = users = [sign_up(name, password) for name, password in passwords.items()]
            for user in users:
                change_profile(user, about="A scripted account, made by the demo command.")
            community = found_community(**form.validated_data, founder=organiser)
        for doing in Week(community, organiser, builders, clock.shift).play():
            click.echo(f"{doing}…", err=True)
    write_unwritten()

    click.echo(f"Run `naturalize serve` on the same data, and open /c/{slug}/contests. Sign up, or log in as:")
    for user, part in ((organiser, "its owner"), (builders[0], "an entrant")):
        click.echo(f"  {user.username}  {passwords[user.username]}  ({part})")
