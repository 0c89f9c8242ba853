"""The routes outside the API."""

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from grammar.models import Community


@require_safe
@never_cache
def web_app(request: HttpRequest) -> HttpResponse:
    """The one page of the web app, which does its own routing."""
    page = settings.WEB_FOLDER / "index.html"
    if not page.exists():
        return HttpResponse("The web app is not built: run `pip install .` again.", "text/plain", status=503)
    return HttpResponse(page.read_bytes())


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        Community.objects.exists()
    except DatabaseError:
        return JsonResponse({"status": "the database does not answer"}, status=503)
    return JsonResponse({"status": "ok"})


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return JsonResponse({"code": "not_found", "message": "There is nothing at this address."}, status=404)
