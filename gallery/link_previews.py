"""What chat apps show of a shared link. They run no scripts, so it has to be in the page as served."""

from django.http import HttpRequest
from django.utils.html import format_html_join

from gallery.models import Item


def preview_tags(request: HttpRequest, key: str) -> str:
    """Open Graph tags, for an item that a visitor may see."""
    item = Item.objects.visible_to(None).filter(key=key).select_related("author").first()
    if item is None:
        return ""
    properties = {
        "title": item.title,
        "description": f"Built by {item.author.username} in Naturalize.",
        "image": request.build_absolute_uri(f"/api/gallery/{key}/thumbnail/?version={item.version}"),
    }
    return format_html_join("", '<meta property="og:{}" content="{}">', properties.items())
