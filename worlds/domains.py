from grammar.domains import installed_domains
from grammar.models import Community
from worlds.language.world import WorldDomain


def domain_of(community: Community) -> WorldDomain:
    domain: WorldDomain = installed_domains()[community.world]
    return domain
