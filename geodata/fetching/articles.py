"""What Wikidata, Wikipedia and Commons know of a place: its fame, names, a summary and a credited picture."""

import html
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from urllib.parse import quote, urlsplit

from geodata.fetching import mediawiki
from geodata.fetching.mediawiki import Json, batches
from geodata.fetching.statements import Label, Statement, statements_in
from geodata.texts import printable_line
from geodata.web import Remote, Unavailable, Web
from planner.base import Language, Value

MOST_SUMMARIES = 100
MOST_PICTURES = 200
MOST_LABELS = 600
MAX_SUMMARY = 320
MAX_CREDIT = 120
# One of the few widths that Wikimedia serves.
PICTURE_WIDTH = 500
SECONDS = 60
_CODES: dict[Language, tuple[str, ...]] = {"en": ("en", "mul"), "zh": ("zh-cn", "zh-hans", "zh")}
_NOT_WIKIPEDIAS = {"commonswiki", "specieswiki", "metawiki", "cebwiki", "arzwiki"}  # The last two are by robots.


class Summary(Value):
    text: str
    url: str | None = None
    """The Wikipedia article that it opens. Without one, it is Wikidata's description."""


class Credit(Value):
    author: str
    licence: str
    licence_url: str | None = None
    page: str | None = None


@dataclass
class Article:
    wikipedias: int
    names: dict[str, str]
    titles: dict[Language, str]
    summaries: dict[Language, Summary]
    file: str | None
    picture: tuple[str, Credit] | None = None
    statements: list[Statement] = field(default_factory=list)


@dataclass(frozen=True)
class Wikis:
    wikidata: str
    wikipedia: str
    """With `{language}` in it."""
    commons: str


@dataclass
class Findings:
    articles: dict[str, Article] = field(default_factory=dict)
    labels: dict[str, Label] | None = None
    """Of the people and styles that the statements name. None unless all were asked for and answered."""
    faults: list[Unavailable] = field(default_factory=list)


def look_up(web: Web, wikis: Wikis, items: Sequence[str], *, only_links: bool = False) -> Findings:
    """For Wikidata ids, the most wanted first. A service that fails costs only what it would have added."""
    found, deadline = Findings(), web.clock() + SECONDS

    def each(work: Callable[[Remote, list[str]], None], service: Remote, wanted: Sequence[str], size: int) -> None:
        try:
            for batch in batches(wanted, size):
                if web.clock() > deadline:
                    raise service.blamed(Unavailable("timeout"))
                work(service, batch)
        except Unavailable as error:
            found.faults.append(error)
        except (ValueError, LookupError, TypeError, AttributeError):
            found.faults.append(service.blamed(Unavailable("garbled")))

    articles = found.articles
    wikidata = mediawiki.remote("Wikidata", wikis.wikidata)
    each(partial(_articles, web, articles), wikidata, items, 50)
    famous = sorted(articles, key=lambda item: -articles[item].wikipedias)
    named = dict.fromkeys(said.value for item in famous for said in articles[item].statements if said.needs_name)
    labels, faults = dict[str, Label](), len(found.faults)
    each(partial(_labels, web, labels), wikidata, list(named)[:MOST_LABELS], 50)
    found.labels = labels if len(found.faults) == faults else None
    if only_links:
        return found
    pictured = [item for item in famous if articles[item].file][:MOST_PICTURES]
    each(partial(_pictures, web, articles), mediawiki.remote("Wikimedia Commons", wikis.commons), pictured, 25)
    for language in _CODES:
        written = [item for item in famous if language in articles[item].titles][:MOST_SUMMARIES]
        service = mediawiki.remote("Wikipedia", wikis.wikipedia.replace("{language}", language))
        each(partial(_summaries, web, articles, language), service, written, 20)
    return found


def picture_service(commons: str, url: str) -> Remote | None:
    """None unless the picture is on Commons' own servers: an answer may not send us just anywhere."""
    home, there = urlsplit(commons), urlsplit(url)
    kin = there.scheme == "https" and all(re.fullmatch(r"\w+\.wikimedia\.org", each.netloc) for each in (home, there))
    if not kin and there[:2] != home[:2]:
        return None
    origin = f"{there.scheme}://{there.netloc}"
    return Remote("Wikimedia Commons", origin, seconds=4, attempts=1, interval=mediawiki.INTERVAL, max_bytes=3_000_000)


def _articles(web: Web, articles: dict[str, Article], service: Remote, items: list[str]) -> None:
    for item, entity in _entities(web, service, items, "labels|descriptions|sitelinks|claims"):
        articles[item] = _article(entity)


def _labels(web: Web, labels: dict[str, Label], service: Remote, items: list[str]) -> None:
    for item, entity in _entities(web, service, items, "labels|descriptions"):
        names, about = (_terms(entity.get(part) or {}).items() for part in ("labels", "descriptions"))
        labels[item] = Label({str(code): name for code, name in names}, {str(code): text for code, text in about})


def _entities(web: Web, service: Remote, items: list[str], parts: str) -> Iterator[tuple[str, Json]]:
    params = {"action": "wbgetentities", "props": parts, "languagefallback": "1"}
    params["languages"] = "|".join(code for codes in _CODES.values() for code in codes)
    while items:
        answer = mediawiki.ask(web, service, params | {"ids": "|".join(items)})
        if "error" not in answer:
            for item, entity in answer["entities"].items():
                if "missing" not in entity:
                    yield (entity.get("redirects") or {}).get("from", item), entity
            return
        items.remove(answer["error"]["id"])  # One mistyped id fails its whole batch.


def _article(entity: Json) -> Article:
    links, claims = entity.get("sitelinks") or {}, entity.get("claims") or {}
    images = sorted(claims.get("P18", ()), key=lambda claim: claim["rank"] != "preferred")
    files = (claim["mainsnak"].get("datavalue", {}).get("value") for claim in images if claim["rank"] != "deprecated")
    return Article(
        wikipedias=sum(site.endswith("wiki") and site not in _NOT_WIKIPEDIAS for site in links),
        names={str(language): name for language, name in _terms(entity.get("labels") or {}).items()},
        titles={language: links[f"{language}wiki"]["title"] for language in _CODES if f"{language}wiki" in links},
        summaries={
            language: Summary(text=text[0].upper() + text[1:])
            for language, text in _terms(entity.get("descriptions") or {}).items()
        },
        file=next(filter(None, files), None),
        statements=list(statements_in(claims)),
    )


def _terms(terms: Json) -> dict[Language, str]:
    """Where a language has no term, Wikidata falls back on another, and says so in `language`."""
    found: dict[Language, str] = {}
    for language, codes in _CODES.items():
        own = (terms[code] for code in codes if code in terms and terms[code]["language"].split("-")[0] in codes)
        if text := next((printable_line(term["value"]) for term in own), ""):
            found[language] = text
    return found


def _summaries(web: Web, articles: dict[str, Article], language: Language, service: Remote, items: list[str]) -> None:
    params = {"prop": "extracts", "exintro": "1", "explaintext": "1", "exlimit": "max"}
    params |= {"variant": "zh-cn"} if language == "zh" else {}
    pages = mediawiki.pages(web, service, [articles[item].titles[language] for item in items], params)
    for item in items:
        page = pages.get(articles[item].titles[language], {})
        if text := _opening(page.get("extract", "")):
            url = f"https://{language}.wikipedia.org/wiki/{quote(page['title'].replace(' ', '_'))}"
            articles[item].summaries[language] = Summary(text=text, url=url)


def _opening(extract: str) -> str:
    """The first sentences, without the pronunciations and foreign names in brackets."""
    text = extract.strip().split("\n")[0]
    for _ in range(2):
        text = re.sub(r"\s*[(（][^()（）]*[)）]", "", text)
    text = printable_line(text)
    # A Chinese character says about as much as two or three letters.
    limit = MAX_SUMMARY * len(text) // max(len(text.encode()), 1)
    if len(text) <= limit:
        return text
    ends = [match.end() for match in re.finditer(r"(?<=\w{3})[.!?](?= [A-Z])|[。！？]", text[: limit + 2])]
    return text[: ends[-1]] if ends else f"{text[:limit].rstrip()}…"


def _pictures(web: Web, articles: dict[str, Article], service: Remote, items: list[str]) -> None:
    params = {"prop": "imageinfo", "iiprop": "url|extmetadata", "iiurlwidth": str(PICTURE_WIDTH)}
    params["iiextmetadatafilter"] = "Artist|Attribution|AttributionRequired|LicenseShortName|LicenseUrl"
    pages = mediawiki.pages(web, service, [f"File:{articles[item].file}" for item in items], params)
    for item in items:
        for info in pages.get(f"File:{articles[item].file}", {}).get("imageinfo", ())[:1]:
            if (credit := _credit(info)) and picture_service(service.url, info.get("thumburl", "")):
                articles[item].picture = info["thumburl"], credit


def _credit(info: Json) -> Credit | None:
    """None where the picture could not be credited as its licence asks. The values are HTML."""
    values = {key: _plain(str(row["value"])) for key, row in (info.get("extmetadata") or {}).items()}
    author, licence = values.get("Attribution") or values.get("Artist", ""), values.get("LicenseShortName")
    if not licence or (not author and values.get("AttributionRequired") != "false"):
        return None
    return Credit(
        author=author if len(author) <= MAX_CREDIT else f"{author[:MAX_CREDIT]}…",
        licence=licence[:MAX_CREDIT],
        licence_url=_link(values.get("LicenseUrl", "")),
        page=_link(info.get("descriptionurl", "")),
    )


def _plain(markup: str) -> str:
    shown = re.sub(r"<(span|div)[^<>]*display:\s*none[^<>]*>[^<]*</\1>", "", markup)
    return printable_line(html.unescape(re.sub(r"<[^<>]*>", " ", shown)))


def _link(url: str) -> str | None:
    return url if re.fullmatch(r"https?://[!-~]+", url) else None
