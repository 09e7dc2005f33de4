"""Three small cities for the reader, with the kinds of name that trip one up."""

import datetime as dt

from planner.chips import chips
from planner.places import City, Place
from planner.reading import read
from planner.reading.constraints import budget_in, places_in, refused_category

TODAY = dt.date(2027, 1, 6)  # a Wednesday


def city(id, name, country, currency, **names):
    return City(id=id, name=name, names=names, timezone="UTC", country=country, currency=currency, lat=30, lon=20)


def place(id, name, category, prominence=0.3, *, kind="sight", north=0.0, tags=None, **names):
    return Place(
        id=id,
        name=name,
        names=names,
        kind=kind,
        categories=(category,),
        prominence=prominence,
        lat=30 + north / 111,
        lon=20,
        tags=tags or {},
    )


CITIES = (
    city("helsinki", "Helsinki", "FI", "EUR"),
    city("munich", "Munich", "DE", "EUR"),
    city("porto", "Porto", "PT", "EUR"),
    city("hangzhou", "杭州", "CN", "CNY", en="Hangzhou", zh="杭州"),
    city("shanghai", "上海", "CN", "CNY", en="Shanghai", zh="上海"),
)
PLACES = {
    "helsinki": (
        place("cathedral", "Helsingin tuomiokirkko", "cathedral", 0.99, en="Helsinki Cathedral", zh="赫尔辛基主教座堂"),
        place("uspenski", "Uspenskin katedraali", "cathedral", 0.8, en="Uspenski Cathedral"),
        place("ateneum", "Ateneum", "art_museum", 0.9),
        place("kiasma", "Kiasma", "art_museum", 0.7, en="Museum of Modern Art Kiasma"),
        place("press", "Päivälehden museo", "history_museum", 0.6),
        place("oodi", "Keskustakirjasto Oodi", "library", 0.6),
        place("hall", "Vanha Kauppahalli", "market", 0.9, en="Old Market Hall", tags={"includes": "Soppakeittiö"}),
        place("sibelius", "Sibelius Monument", "monument", 0.5),
        place("esplanadi", "Esplanadinpuisto", "park", 0.5, tags={"alt_name": "Espa"}),
        place("love", "Love", "artwork"),
        place("story", "Story", "finnish", kind="food"),
        place("good", "Good Food", "sushi", kind="food"),
        place("relax", "Relax", "cafe", kind="food"),
        place("unwind", "Unwind", "bar", kind="food"),
        place("dish", "Café Lohikeitto", "cafe", kind="food"),
        place("kappeli", "Ravintola Kappeli", "italian", kind="food"),
        place("burger1", "Hesburger", "burger", kind="food"),
        place("burger2", "Hesburger", "burger", kind="food"),
        place("kamp", "Hotel Kämp", "hotel", kind="hotel"),
        place("bunk", "Eurohostel", "hostel", kind="hotel"),
    ),
    "porto": (
        place("tower", "Torre dos Clérigos", "tower", 0.9),
        place("church", "Igreja dos Clérigos", "church", 0.6),
        place("bar", "Clérigos", "bar", kind="food"),
    ),
    "hangzhou": (
        place("lake", "西湖风景名胜区", "scenery", 0.95),
        place("boat", "西湖游船", "ride", 0.97),
        place("plaza", "西湖文化广场", "square", 0.4, north=5),
        place("lingyin", "灵隐寺", "temple", 1),
        place("leifeng", "雷峰塔", "tower", 0.8),
        place("pools", "三潭印月", "scenery", 0.7),
        place("xixi", "西溪国家湿地公园", "park", 0.8),
        place("museum1", "浙江省博物馆(之江馆区)", "museum", 0.6),
        place("museum2", "浙江省博物馆(孤山馆区)", "museum", 0.5),
        place("zhongshan", "中山公园", "park"),
        place("lakehotel", "西湖大酒店", "hotel", 1, kind="hotel"),
        place("lakestop", "西湖", "metro_station", kind="station"),
        place("granny", "外婆家(湖滨店)", "jiangzhe", kind="food"),
        place("pot", "一家人", "hot_pot", kind="food"),
    ),
}


class Atlas:
    def __init__(self, cities=CITIES, places=PLACES):
        self._cities, self._places = cities, places

    def cities(self):
        return self._cities

    def places(self, city_id):
        return self._places.get(city_id, ())


ATLAS = Atlas()


def brief_of(text, **options):
    return read(text, gazetteer=ATLAS, today=TODAY, **options)


def chips_of(brief):
    return chips(brief, cities=CITIES, places=ATLAS.places(brief.city))


def wishes_of(brief):
    """The brief's wishes in short: `+place`, `-place`, `a|b` for a choice, an interest, and `no category`."""
    found = {interest.category for interest in brief.interests}
    for constraint in brief.constraints:
        if said := places_in(constraint):
            found.add("-+"[said[1]] + "|".join(said[0]) + "?" * (not constraint.hard))
        elif category := refused_category(constraint):
            found.add(f"no {category}")
        elif not budget_in(constraint, brief.party) and not constraint.id.startswith("liking:"):
            found.add(f"{constraint.rule.select.categories[0]} {constraint.rule.op} {constraint.rule.bound}")
    return found
