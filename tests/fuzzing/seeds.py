"""Valid inputs, which the fuzzer starts from."""

import hashlib
import io
import json
import zipfile

from planner import tripfile
from planner.checking import check
from planner.scheduling import schedule
from tests.exchange.files import calendar, sample
from tests.library.conftest import ROUTES
from tests.support import gtfs, town, towns
from tests.support.bookings import book, booking, edited
from tests.support.trips import TRAVEL, sample_trip

REQUESTS = (
    "2 days in Helsinki for two, museums, no churches, under €400, start at 9:30 am",
    "From Munich to Porto by plane, 3-6 March 2027, 2 adults and a child aged 7, hotel under $120 a night with 2 beds",
    "5 days: 2 nights in Munich, then Helsinki. At most 3 stops a day, walk at most 5 km, Ateneum on day 2 at 14:00",
    "A 3-hour walk in Helsinki tomorrow from 2pm, somewhere quiet, about Engel. Kiasma before Oodi, 90 minutes each",
    "当前位置上海。我们3个人下周五想去杭州玩两天，预算3000元，坐高铁，想吃火锅，不去寺庙，住两间大床房",
    "杭州一日游，3月2日上午十点半出发，每天最多4个景点，人均不超过五百，酒店离西湖2.5公里以内",
)
TURNS = (
    "Move the Museum of Art to day 2 at 10:30\nswap days 1 and 2\nremove the castle",
    "make it 3 days, budget €1,200.50, we are 4 people\nstart on 5 March instead\nno museums",
    "stay 2 hours at Alder Castle\nwhy is it on day 1?\nhow much does it cost?\nwe are running 40 minutes late",
    "replace lunch on day 2 with Noodle House\nadd Mill Park after the cathedral\nchange the hotel to Mill Hostel",
    "把桤木镇美术馆挪到第二天下午三点\n第一天轻松一点\n不要去桤木镇大教堂\n预算改成五千",
    "who designed the cathedral?\nlock day 1\ntake a taxi to the castle\nstart day 2 at 8\nthe castle is closed",
)
ITINERARIES = (
    "## Day 1 (Tuesday, March 2, 2027)\n- **10:00–11:30 Alder Castle** (€12, open 10:00-18:00)\n"
    "- Lunch: The Pike, a 15 min walk\n- 2:30 PM Dragon Gate, 2 hours\n## Day 2\n1. Museum of Art, closed Mondays",
    "| Day | Time | Activity | Cost |\n|---|---|---|---|\n| 1 | 9:30 AM – 11 AM | Town Museum | $8.50 |\n"
    "| 2 | 1–3 pm | Mill Park | free |",
    "第一天（3月2日）\n上午九点半：桤木镇大教堂，门票20元，游览1.5小时\n午餐：The Pike\nD2: 桤木镇美术馆 → Water Tower",
)
POSTS = (
    "# A Weekend in Alderby\n\n1. **Alder Castle** – go early.\n2. [The Pike](https://example.org/): ask for soup\n\n"
    "What to skip:\n- Water Tower\n",
    "桤木镇攻略\n📍桤木镇大教堂：早上去人少\n避雷：桤木镇美术馆，不值得 #旅行",
)
REVIEWS = (
    "- Ateneum: 8/10, busy\n2. Pier 39 - 2 stars\n★★★★☆ Kiasma\nOodi (4,5/5)\nI loved the Zoo, but not the Sauna",
    "故宫 五星\n颐和园：４分，走了90分钟\n王府井有点无聊",
    "Name;Rating;Review\nAteneum;4,5;x\nKiasma;3/5;Awful\n",
    '{"features": [{"geometry": {"type": "Point", "coordinates": [24.94, 60.17]}, "properties":'
    ' {"five_star_rating_published": 5, "location": {"name": "Ateneum"}}}]}',
)
HOURS = (
    "Tu-Su 10:00-17:00; We 10:00-20:00; PH off",
    "Apr 01-Oct 31 Mo-Fr 09:00-12:00,13:00-26:00; 2027 Dec 24-26 off; Su[1] sunrise-sunset",
    'week 1-20/2 Sa 10:00+; easter -2 days off || "by appointment"',
    "周二至周日 9:00-17:00，周一闭馆",
    "Mon–Fri 9am–5.30pm, closed Sundays",
)
PLACES_CSV = (
    "name,kind,category,lat,lon,hours,price,currency,duration,prominence,wheelchair,closures,name:zh\n"
    'Old Mill,sight,museum,61.501,25.502,Tu-Su 10:00-17:00,"12,50",EUR,1 h 30 min,0.6,yes,2027-03-02,老磨坊\n'
    "Mill Inn,hotel,hotel,61°30'04\"N,25°30'07\"E,,€80,,,,,,\n"
)
GEOJSON = json.dumps(
    {
        "type": "FeatureCollection",
        "features": [
            {"type": "Feature", "properties": {"name": "Old Mill", "price": 5, "kind": "sight"}, "geometry": shape}
            for shape in (
                {"type": "Point", "coordinates": [25.502, 61.501]},
                {"type": "LineString", "coordinates": [[25.5, 61.5], [25.51, 61.51]]},
                {"type": "Polygon", "coordinates": [[[25.5, 61.5], [25.51, 61.5], [25.5, 61.51], [25.5, 61.5]]]},
            )
        ],
    }
)
LINKS = (
    "https://www.google.com/maps/place/Old+Mill/@61.5,25.5,17z/data=!3d61.501!4d25.502\ngeo:61.5,25.5?q=Mill\n"
    "https://uri.amap.com/marker?position=25.5,61.5&name=Mill\n61°30'04\"N 25°30'07\"E\n"
)
ROUTE_TEXT = "Day 1\nBotanic Garden [way/8] | 09:30 | 90 min\nGreen Table\n第二天\nMill Park | 14:00 | 1.5 h"
_MEMBER = b"\n==> "


def saved_files():
    names = ("list.txt", "sheet.csv", "takeout.csv", "takeout.json", "places.kml", "walks.gpx")
    return [*map(sample, names), GEOJSON, LINKS]


def calendars():
    zone = (
        "BEGIN:VTIMEZONE|TZID:Custom|BEGIN:STANDARD|DTSTART:16010101T040000|TZOFFSETFROM:+0300|TZOFFSETTO:+0200|"
        "RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10|END:STANDARD|END:VTIMEZONE"
    )
    event = (
        "UID:a|SUMMARY:Dinner at The Pike|DTSTART;TZID=Custom:20270301T190000|DURATION:PT2H|GEO:61.5;25.5|SEQUENCE:2|"
        "RRULE:FREQ=DAILY;INTERVAL=1;COUNT=5|EXDATE:20270303T170000Z"
    )
    return [sample("bookings.ics"), calendar(event, head=zone)]


def trip_files():
    ticket = booking("ticket", "03-02T14:00", place="way/4", reference="T-1")
    one = edited(sample_trip(), book(ticket), op="set_note", text="North gate", stop="castle")
    tour = towns.planned(towns.tour_brief(towns.ALDERBY, towns.BIRCHFORD, days=3))
    stop = {"name": "Alder Castle", "start": "10:00", "end": "11:00", "lat": 61.5, "lon": 25.5}
    by_hand = {"city": town.NAME, "days": [{"date": "2027-03-02", "stops": [stop]}]}
    laid_out = (one, schedule(one, TRAVEL)), (tour, towns.laid_out(tour))
    return [*(json.dumps(tripfile.as_json(*each, check(*each))) for each in laid_out), json.dumps(by_hand)]


def feeds():
    feed = gtfs.Feed(Castle=(-560, 830), Mill=(-250, 560), Harbour=(700, -960))
    trip = feed.trip("7", "Castle 09:00, Mill, Harbour 09:20 no-pickup", shape_id="s")
    feed.trip("8", "Harbour 23:50, Castle 24:10", route_type=0)
    feed.add("calendar_dates", service_id="daily", date=20270305, exception_type=2)
    feed.add("frequencies", trip_id=trip, start_time="09:00:00", end_time="11:00:00", headway_secs=600)
    feed.add("transfers", from_stop_id="Castle", to_stop_id="Mill", transfer_type=2, min_transfer_time=120)
    feed.add("fare_attributes", fare_id="f", price="2.80", currency_type="EUR", payment_method=0, transfers=1)
    for number in range(2):
        feed.add("shapes", shape_id="s", shape_pt_lat=61.5 + number / 99, shape_pt_lon=25.5, shape_pt_sequence=number)
    return [joined({name: text.encode() for name, text in feed.texts().items()})]


def workbooks(text):
    import openpyxl

    book, saved = openpyxl.Workbook(), io.BytesIO()
    for line in text.splitlines():
        book.active.append([float(cell) if cell.replace(".", "").isdigit() else cell for cell in line.split(",")])
    book.save(saved)
    with zipfile.ZipFile(saved) as archive:
        return [joined({name: archive.read(name) for name in archive.namelist() if "theme" not in name})]


def route_files():
    return [ROUTES, "路线;第几天;地点;开始;时长（分钟）\n老城;第一天;桤木镇大教堂;9:30;45\n"]


def manifests():
    empty = hashlib.sha256(b"").hexdigest()
    manifest = {
        "format": 1,
        "tripwright": "0.1.0",
        "made_at": "2027-01-06T10:00:00Z",
        "pg_dump": 18,
        "db_schema": "public",
        "migrations": [["trips", "0001_initial"]],
        "counts": {"trips": 1},
        "sha256": {"database.dump": empty, "secret-key": empty},
    }
    return [json.dumps(manifest)]


def tool_calls():
    """TRIP stands for the id of a trip of the caller's."""
    city, day = {"city": town.NAME}, {"date": "2027-03-02"}
    form = {"days": [day | {"stops": [{"place": "Alder Castle", "start": "10:00", "end": "11:00"}]}]}
    calls = [
        ("search_places", city | {"query": "museum", "kind": "sight", "limit": 3, "language": "zh"}),
        ("search_hotels", city | {"check_in": "2027-03-02", "nights": 2, "adults": 2, "max_price": 99.5}),
        ("search_flights", day | {"origin": town.NAME, "destination": "Birchford", "trains": True}),
        ("get_weather", city | day | {"days": 2}),
        ("get_travel_times", city | {"origin": "Alder Castle", "destination": "way/2"}),
        ("plan_trip", {"request": "2 days in Alderby", "start": "2027-03-02", "answers": {"city": town.ID}}),
        ("get_trip", {"trip": "http://localhost/s/abc/"}),
        ("share_trip", {"trip": "TRIP", "days": 3, "revoke": False}),
        ("edit_trip", {"trip": "TRIP", "revision": 1, "edit": {"op": "add", "place": "way/5", "day": 1}}),
        ("edit_trip", {"trip": "TRIP", "revision": 1, "edit": {"op": "set_note", "text": "Hi", "stop": "art"}}),
        ("check_plan", city | {"plan": form, "start": "2027-03-02", "request": "under €100"}),
        ("repair_plan", city | {"text": "Day 1: Alder Castle, then The Pike"}),
    ]
    return [json.dumps({"name": name, "arguments": arguments}) for name, arguments in calls]


def joined(members):
    """An archive's members as one text. Nearly any change to a zip itself only breaks its checksums."""
    return b"".join(_MEMBER + name.encode() + b"\n" + content for name, content in members.items())


def zipped(data):
    members = dict(part.partition(b"\n")[::2] for part in data.split(_MEMBER)[1:])
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members.items():
            archive.writestr(name.decode(errors="replace").replace("\0", "")[:200] or "file", content)
    return packed.getvalue()
