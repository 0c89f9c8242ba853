"""What is done around every HTTP request."""

import logging
from collections.abc import Callable
from http import HTTPMethod
from time import perf_counter

from django.http import HttpRequest, HttpResponseBase

from naturalize.logs import route_of
from naturalize.metrics import HTTP_SECONDS

logger = logging.getLogger(__name__)

View = Callable[[HttpRequest], HttpResponseBase]


def measured(view: View) -> View:
    def measure(request: HttpRequest) -> HttpResponseBase:
        start = perf_counter()
        response = view(request)
        seconds = perf_counter() - start
        method = request.method if request.method in HTTPMethod.__members__ else "other"
        HTTP_SECONDS.labels(route_of(request), method, response.status_code).observe(seconds)
        logger.info("Answered", extra={"request": request, "status_code": response.status_code, "seconds": seconds})
        return response

    return measure


def secure_cookies(view: View) -> View:
    """Behind a proxy that ends TLS, whether or not anyone remembered to set NATURALIZE_HTTPS."""

    def secure(request: HttpRequest) -> HttpResponseBase:
        response = view(request)
        if request.is_secure():
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response

    return secure
