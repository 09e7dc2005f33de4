"""A stand-in for Wikidata, Wikipedia and Commons. It makes up an entry for any item that it is asked about."""

import io
from urllib.parse import unquote

from PIL import Image

from tests.support.remote import Answer

LAST_ITEM = 200_000_000
# Fewer than the real services give at once, so that a small test meets continuation.
AT_ONCE = 8


class Wikimedia:
    """`wikipedias`, `chinese` and `credits` set what it says of an item, and those in `deleted` are missing.

    `claims` adds statements to an item, and `terms` gives one its English name, Chinese name and description.
    """

    def __init__(self):
        self.wikipedias, self.chinese, self.credits, self.deleted = {}, {}, {}, set()
        self.claims, self.terms = {}, {}

    def __call__(self, asked):
        site, query = asked.path.split("/")[1], asked.query
        if site == "thumb":
            return Answer(_picture(), headers={"Content-Type": "image/png"})
        values = query.get("ids", query.get("titles")).split("|")
        if len(values) > 50:
            return {"error": {"code": "toomanyvalues", "info": "The limit is 50."}}
        if site == "wikidata":
            return self._entities(values)
        if site == "commons":
            return _pages(values, query, "iicontinue", lambda title: self._image(title, asked.headers["Host"]))
        return _pages(values, query, "excontinue", lambda title: _extract(title, site))

    def _entities(self, items):
        if unborn := next((item for item in items if int(item[1:]) > LAST_ITEM), None):
            return {"error": {"code": "no-such-entity", "info": "Could not find an entity.", "id": unborn}}
        return {"entities": {item: self._entity(item) for item in items}, "success": 1}

    def _entity(self, item):
        if item in self.deleted:
            return {"id": item, "missing": ""}
        if item in self.terms:
            en, zh, about = self.terms[item]
            labels = {"en": {"language": "en", "value": en}, "zh-cn": {"language": "zh-cn", "value": zh}}
            return {"id": item, "labels": labels, "descriptions": {"en": {"language": "en", "value": about}}}
        sites = ["enwiki", "zhwiki", *(f"x{number}wiki" for number in range(self.wikipedias.get(item, 2) - 2))]
        fallback = {"value": f"Item {item}", "language": "en", "for-language": "zh-cn"}
        chinese = {"value": self.chinese[item], "language": "zh-cn"} if item in self.chinese else fallback
        image = {"snaktype": "value", "property": "P18", "datavalue": {"value": f"{item}_view.png", "type": "string"}}
        return {
            "type": "item",
            "id": item,
            "labels": {"zh-cn": chinese},
            "descriptions": {"en": {"language": "en", "value": "a place"}},
            "claims": {"P18": [{"mainsnak": image, "type": "statement", "rank": "normal"}]} | self.claims.get(item, {}),
            "sitelinks": {site: {"site": site, "title": item, "badges": []} for site in [*sites, "commonswiki"]},
        }

    def _image(self, title, host):
        name = unquote(title.removeprefix("File:")).replace(" ", "_")
        usual = {
            "Artist": '<a href="//commons.wikimedia.org/wiki/User:Example">Example &amp; Co</a>',
            "LicenseShortName": "CC BY-SA 4.0",
            "LicenseUrl": "https://creativecommons.org/licenses/by-sa/4.0",
        }
        values = usual | self.credits.get(name.partition("_")[0], {})
        info = {
            "thumburl": values.pop("thumburl", f"http://{host}/thumb/500px-{name}"),
            "descriptionurl": f"https://commons.wikimedia.org/wiki/File:{name}",
            "extmetadata": {key: {"value": value, "source": "commons-desc-page"} for key, value in values.items()},
        }
        return {"imageinfo": [info]}


def claim(value=None, *, precision=9, rank="normal"):
    """Of an item's id or a year. With neither, its value is unknown."""
    if isinstance(value, int):
        data = {"type": "time", "value": {"time": f"{value:+05}-00-00T00:00:00Z", "precision": precision}}
    else:
        data = {"type": "wikibase-entityid", "value": {"entity-type": "item", "id": value}}
    snak = {"snaktype": "value", "datavalue": data} if value else {"snaktype": "somevalue"}
    return {"mainsnak": snak, "type": "statement", "rank": rank}


def _extract(title, language):
    if language == "zh":
        return {"extract": f"{title}（英语：{title}）是市中心的一处名胜。\n第二段。"}
    return {"extract": f"{title} (pronounced [kju]) is a well-known sight in the middle of the city.\nMore follows."}


def _pages(titles, query, onward, content):
    """Every page is listed each time, but only some have their content."""
    start, normal = int(query.get(onward, 0)), {title: title.replace("_", " ") for title in titles}
    pages = [
        {"pageid": number + 1, "ns": 0, "title": title} | (content(title) if start <= number < start + AT_ONCE else {})
        for number, title in enumerate(normal.values())
    ]
    changed = [{"fromencoded": False, "from": title, "to": form} for title, form in normal.items() if title != form]
    more = start + AT_ONCE < len(pages)
    ending = {"continue": {onward: start + AT_ONCE, "continue": "||"}} if more else {"batchcomplete": True}
    return ending | {"query": {"pages": pages} | ({"normalized": changed} if changed else {})}


def _picture():
    content = io.BytesIO()
    Image.linear_gradient("L").resize((500, 330)).convert("RGB").save(content, "PNG")
    return content.getvalue()
