from backend.api.errors import ApiError
from backend.api.language import reading_language
from planner.tables import table


def refusal(code: str, status: int = 400, **values: object) -> ApiError:
    words = table("words", package="backend.profiles")[code]
    return ApiError(code, words[reading_language("en")].format(**values), status=status)
