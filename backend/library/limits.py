from django.http import HttpRequest

from backend.api.throttles import address_of, count

PUBLISHED_A_MINUTE = 5
MAX_BY_ONE_AUTHOR = 50
LEAST_PLACES = 2


def limit_publishing(request: HttpRequest) -> None:
    count("publish", address_of(request), PUBLISHED_A_MINUTE, "That is too much publishing in a minute.")
