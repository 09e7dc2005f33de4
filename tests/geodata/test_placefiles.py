import csv
import datetime as dt
import io
import json
import zipfile

import geopandas
import openpyxl
import pytest
import shapely

from geodata.placefiles import Surroundings, read_places_file, write_places_file
from geodata.placefiles.sheets import MAX_BYTES, MAX_ROWS
from geodata.records import BadInput
from planner.money import Money
from tests.support.town import PLACES

CLEAN = "name,category,lat,lon,hours,price\nCafé Åkerö,cafe,60.17,24.94,08:00-18:00,12.5\n"
CHINESE = "名称,类型,纬度,经度,开放时间,门票,地址\n灵隐寺,寺庙,30.24,120.1,周二至周日 9:00-17:00,¥75,法云弄1号\n"
HELSINKI = Surroundings((60.17, 24.94), 150_000, "Helsinki")


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "places"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_places_file(path, **options)

    return read


def only_place(file):
    assert file.rejected == ()
    (entry,) = file.entries
    return entry.place("x")


def causes(file):
    return {bad.row: bad.cause for bad in file.rejected}


def test_a_clean_row(read):
    place = only_place(read(CLEAN))
    assert (place.name, place.kind, place.categories) == ("Café Åkerö", "food", ("cafe",))
    assert (place.lat, place.lon, place.hours, place.price) == (60.17, 24.94, "08:00-18:00", Money.of(12.5, "EUR"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"])
def test_chinese_in_each_encoding(read, encoding):
    place = only_place(read(CHINESE.encode(encoding)))
    assert (place.name, place.categories[0], place.hours) == ("灵隐寺", "temple", "Tu-Su 09:00-17:00")
    assert (place.price, place.fee, place.tags) == (Money.of(75, "CNY"), True, {"address": "法云弄1号"})


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",", ";").replace(".", ","),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "My places,,,,,\n\n" + CLEAN + ",,,,,\n\n",
        f"```csv\n{CLEAN}```\n",
        CLEAN + CLEAN,
        CLEAN.replace("Åkerö", "Åke\0rö"),
        " Price (EUR) , Longitude,LATITUDE,Opening Hours,Type,Name\n"
        '"12,50",24°56\'24"E,60.17 N,8am-6pm,Cafés," Café Åkerö" \n',
        'name,type,coordinates,opens,closes,price\nCafé Åkerö,café,"60.17, 24.94",8:00,18:00,€12.50\n',
        "name,type,WKT,hours,fee\nCafé Åkerö,cafe,POINT (24.94 60.17),8-18,12.50\n",
    ],
)
def test_files_as_people_save_them(read, content):
    assert only_place(read(content)) == only_place(read(CLEAN))


def test_unknown_stays_unknown(read):
    place = only_place(read("name,lat,lon,hours,price\nNone,60.17,24.94,n/a,\n"))
    assert (place.name, place.hours, place.price, place.fee) == ("None", None, None, None)


def test_bad_rows_have_their_number_and_every_cause(read):
    rows = ["Title", "id,name,lat,lon,price", "1,Good,60.17,24.94,", "", "2,,north,24.94,", "3,A,60.17,24.94,-1"]
    file = read("\n".join([*rows, "1,Other,60.18,24.94,", "4,B,0,0,", "5,C,60.17,24.94,1,50", "6,D,48.1,11.6,"]))
    assert [entry.stated["name"] for entry in file.entries] == ["Good"]
    found = causes(file)
    assert "name is missing" in found[5] and "'north' is not a number" in found[5]
    expected = {
        6: "negative",
        7: "id '1' of row 3",
        8: "no real position",
        9: "more cells",
        10: "km from the other rows",
    }
    assert all(cause in found[row] for row, cause in expected.items()), found


@pytest.mark.parametrize(
    ("rows", "around", "bad"),
    [
        ("A,120.1,30.2", None, [2]),
        ("A,24.94,60.17", HELSINKI, [2]),
        ("A,41.9,12.5\nB,12.49,41.89\nC,41.89,12.48", None, [3]),
        ("A,30.04,31.24\nB,31.23,30.05\nC,30.05,31.23", None, [3]),
        ("A,-8.61,41.15\nB,-8.62,41.14", None, [2, 3]),
    ],
    ids=["by range", "by the city", "by the other rows", "near the diagonal", "all at sea"],
)
def test_swapped_coordinates(read, rows, around, bad):
    found = causes(read(f"name,lat,lon\n{rows}", around=around))
    assert list(found) == bad
    assert all("swapped" in cause for cause in found.values())


def test_points_from_a_chinese_map(read):
    assert only_place(read(CHINESE, datum="gcj02")).lon == pytest.approx(120.0952, abs=2e-4)


def test_a_workbook_with_notes_times_and_two_lists(read):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    for title, name in (("Sights", "Fort"), ("More", None)):
        page = book.create_sheet(title)
        for row in (
            [],
            ["id", "name", "lat", "lon", "opens", "closes"],
            [7.0, name, 60.17, 24.94, dt.time(9), dt.time(17)],
        ):
            page.append(row)
    book.save(data := io.BytesIO())
    file = read(data.getvalue())
    assert [(entry.id, entry.stated["hours"]) for entry in file.entries] == [("7", "09:00-17:00")]
    assert causes(file) == {3: "the name is missing. (In 'More'.)"}


@pytest.mark.parametrize("extension", ["gpkg", "geojson"])
def test_polygons_in_another_coordinate_system(tmp_path, extension):
    shapes = [shapely.box(24.939, 60.169, 24.941, 60.171), None]
    path = tmp_path / f"parks.{extension}"
    geopandas.GeoDataFrame({"名称": ["公园", "Nowhere"]}, geometry=shapes, crs=4326).to_crs(3067).to_file(path)
    file = read_places_file(path)
    assert [(e.stated["lat"], e.stated["lon"]) for e in file.entries] == [pytest.approx((60.17, 24.94), abs=1e-4)]
    assert "no position" in causes(file)[2]


def test_geojson_in_gb18030_with_a_broken_feature(read):
    point = {"type": "Point", "coordinates": [120.1, 30.24, 12]}
    features = [{"properties": {"名称": "灵隐寺"}, "geometry": shape} for shape in (point, {"type": "Point"})]
    file = read(json.dumps({"features": [*features, 5]}, ensure_ascii=False).encode("gb18030"))
    assert [entry.stated["name"] for entry in file.entries] == ["灵隐寺"]
    assert list(causes(file)) == [2, 3]


def bomb():
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(101 * 2**20))
    return data.getvalue()


REFUSED = {
    "is empty": lambda: " \n",
    "lists no places": lambda: "name,lat,lon\n",
    "no column for latitude.*'town'": lambda: "name,town\nA,B\n",
    "Two columns are headed 'lat'": lambda: "name,lat,lat,lon\nA,1,2,3\n",
    "Row 2 .* quotation marks": lambda: 'name,lat,lon\n"A,1,2\nB,1,2\n',
    "not text": lambda: CHINESE.encode() + b"\xff",
    "not valid JSON.*line 1": lambda: '{"features": [',
    "not a GeoJSON": lambda: "{}",
    "nests too deeply": lambda: "[" * 100_000,
    "coordinate system": lambda: '{"features": [], "crs": {"type": "link"}}',
    "not a readable XLSX": lambda: b"PK\x03\x04 cut short",
    "not a readable GeoPackage": lambda: b"SQLite format 3\0 cut short",
    "over 20 MB": lambda: bytes(MAX_BYTES + 1),
    "more than 50,000 rows": lambda: "name,lat,lon\n" + "A,1,2\n" * (MAX_ROWS + 1),
    "unpacks to over": bomb,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refused_files(read, cause):
    with pytest.raises(BadInput, match=cause):
        read(REFUSED[cause]())


AWKWARD = [
    PLACES[0].replace(id=f"x/{n}", name=name) for n, name in enumerate(["=1+1", "@home", "'=2", "007", 'a "b", c'])
]


@pytest.mark.parametrize("extension", ["csv", "xlsx", "geojson", "gpkg"])
def test_what_is_written_reads_back(read, extension):
    tagged = PLACES[1].replace(id="x/9", tags={"note": "-5°"}, price=Money.of(9, "USD", estimated=True))
    places = [place.replace(source=None, fee=True) for place in (*PLACES, *AWKWARD, tagged)]
    file = read(write_places_file(places, extension))
    assert [entry.place(entry.id) for entry in file.entries] == places


def test_a_name_never_becomes_a_formula():
    rows = csv.DictReader(io.StringIO(write_places_file(AWKWARD, "csv").decode("utf-8-sig")))
    assert [row["name"] for row in rows][:2] == ["'=1+1", "'@home"]
    cell = openpyxl.load_workbook(io.BytesIO(write_places_file(AWKWARD, "xlsx"))).active["B2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
