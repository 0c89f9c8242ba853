"""The routes outside the API."""

from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from rest_framework.parsers import FormParser, MultiPartParser
from rest_framework.request import Request

from accounts.views import PasswordView
from gallery.link_previews import preview_tags
from naturalize.health import CHECKS, problems


@require_safe
@never_cache
def web_app(request: HttpRequest, gallery_key: str = "") -> HttpResponse:
    """The one page of the web app, which does its own routing."""
    page = settings.WEB_FOLDER / "index.html"
    if not page.exists():
        return HttpResponse("The web app is not built: run `pip install .` again.", "text/plain", status=503)
    tags = preview_tags(request, gallery_key) if gallery_key else ""
    return HttpResponse(page.read_text(encoding="utf-8").replace("</head>", f"{tags}</head>"))


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    """`?only=database` suits a load balancer, which should not shun a web process for a worker's fault."""
    parts = request.GET.getlist("only") or CHECKS
    if not set(parts) <= CHECKS.keys():
        return JsonResponse({"code": "invalid", "message": f"only: Choose among {', '.join(CHECKS)}."}, status=400)
    if found := problems(parts):
        return JsonResponse({"status": "failing", "problems": found}, status=503)
    return JsonResponse({"status": "ok"})


def admin_login(request: HttpRequest) -> HttpResponse:
    """Django's own page, under the same limits as the API's login."""
    attempt, api = Request(request, parsers=[FormParser(), MultiPartParser()]), PasswordView()
    if not all(throttle.allow_request(attempt, api) for throttle in api.get_throttles()):
        return HttpResponse("Too many tries. Wait a minute.", "text/plain", status=429)
    return admin.site.login(request)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return JsonResponse({"code": "not_found", "message": "There is nothing at this address."}, status=404)
