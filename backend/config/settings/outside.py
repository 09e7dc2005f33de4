"""Language models, map tiles and other outside services."""

from backend.config import embeddings, llm, providers, remotes
from backend.runtime import environment
from backend.web import tiles

MODEL_NAME = environment.text("TRIPWRIGHT_MODEL") or environment.text("OPENAI_MODEL")
MODEL_BASE_URL = environment.text("OPENAI_BASE_URL")
MODEL_API_KEY = environment.text("OPENAI_API_KEY")
MODEL_TIMEOUT = environment.number("TRIPWRIGHT_MODEL_TIMEOUT", 30, least=1, most=240)
MODEL_MAX_TOKENS = environment.number("TRIPWRIGHT_MODEL_MAX_TOKENS", 2000, least=50, most=100_000)
MODEL_ROLES = llm.overrides()
# Seconds in all for the roles that a traveller waits for.
MODEL_PATIENCE = {
    "reader": environment.number("TRIPWRIGHT_READER_SECONDS", 5, least=1, most=120),
    "reviewer": environment.number("TRIPWRIGHT_REVIEWER_SECONDS", 8, least=1, most=120),
}
MODEL_PRICES = llm.prices("TRIPWRIGHT_MODEL_PRICES")
MODEL_CURRENCY = llm.currency("TRIPWRIGHT_MODEL_CURRENCY")
MODEL_SPEND_CAPS = {"day": llm.amount("TRIPWRIGHT_SPEND_A_DAY"), "month": llm.amount("TRIPWRIGHT_SPEND_A_MONTH")}
REVIEW_ROUNDS = environment.number("TRIPWRIGHT_REVIEW_ROUNDS", 3, least=1, most=6)
EMBEDDING_MODEL = embeddings.model("TRIPWRIGHT_EMBEDDING_MODEL")

ONLINE_MAP = tiles.from_environment()

WEB_CONTACT = remotes.contact("TRIPWRIGHT_CONTACT")
WEB_RECORD = remotes.folder("TRIPWRIGHT_RECORD")
WEB_REPLAY = remotes.folder("TRIPWRIGHT_REPLAY")

OSRM_URLS = {
    mode: url for mode in ("walk", "bike", "taxi") if (url := remotes.address(f"TRIPWRIGHT_OSRM_{mode.upper()}_URL"))
}
VALHALLA_URL = remotes.address("TRIPWRIGHT_VALHALLA_URL")

FETCHES_A_DAY = environment.number("TRIPWRIGHT_CITIES_A_DAY", 10, least=0, most=100_000)
FETCHES_AN_ADDRESS = environment.number("TRIPWRIGHT_CITIES_AN_ADDRESS", 5, least=1, most=100_000)
NOMINATIM_URL = remotes.address("TRIPWRIGHT_NOMINATIM_URL", "https://nominatim.openstreetmap.org")
OVERPASS_URL = remotes.address("TRIPWRIGHT_OVERPASS_URL", "https://overpass-api.de/api/interpreter")
WIKIDATA_URL = remotes.address("TRIPWRIGHT_WIKIDATA_URL", "https://www.wikidata.org/w/api.php")
WIKIPEDIA_URL = remotes.address("TRIPWRIGHT_WIKIPEDIA_URL", "https://{language}.wikipedia.org/w/api.php")
COMMONS_URL = remotes.address("TRIPWRIGHT_COMMONS_URL", "https://commons.wikimedia.org/w/api.php")

PROVIDER_URLS = providers.addresses()
PROVIDER_KEYS = providers.keys()
PROVIDER_ORDERS = providers.orders()
