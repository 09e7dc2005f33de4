import io
import json
import zipfile

import pytest

from geodata.reviews import read_reviews
from geodata.uploads import Refused


def stars_in(data):
    return [(r.place.name, r.stars) for r in read_reviews(data if isinstance(data, bytes) else data.encode(), "file")]


def takeout(*reviews):
    features = [
        {
            "type": "Feature",
            "geometry": {"type": "Point", "coordinates": [lon, lat]},
            "properties": {"five_star_rating_published": stars, "location": {"name": name, "address": "1 Main St"}},
        }
        for name, stars, lat, lon in reviews
    ]
    return json.dumps({"type": "FeatureCollection", "features": features})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ateneum 5/5", [("Ateneum", 5)]),
        ("- Ateneum: 8/10, busy\n2. Pier 39 - 2 stars", [("Ateneum", 4), ("Pier 39", 2)]),
        ("★★★★☆ Kiasma\nOodi (4,5/5)\nZoo: 1", [("Kiasma", 4), ("Oodi", 5), ("Zoo", 1)]),
        ("Ateneum\n★★★★★ 2 months ago\nGo early.\nKiasma\n★★☆☆☆\nGreat café", [("Ateneum", 5), ("Kiasma", 2)]),
        ("I loved Ateneum, but Kiasma was really boring.", [("Ateneum", 5), ("Kiasma", 2)]),
        ("Oodi - not very interesting\nZoo: not bad\nSauna", [("Oodi", 2), ("Zoo", 3), ("Sauna", None)]),
        ("Great Wall was great", [("Great Wall", 4)]),
        (
            "故宫 五星\n颐和园：４分，走了90分钟\n王府井有点无聊\n不太喜欢南锣鼓巷",
            [("故宫", 5), ("颐和园", 4), ("王府井", 2), ("南锣鼓巷", 2)],
        ),
        ("My reviews\n\nName;Rating;Review\nAteneum;4,5;x\nKiasma;;Awful\n", [("Ateneum", 5), ("Kiasma", 1)]),
        ("名称,评分\n故宫,★★★\n", [("故宫", 3)]),
    ],
)
def test_reviews_as_people_write_them(text, expected):
    assert stars_in(text) == expected


def test_takeout_of_either_age_and_its_whole_archive():
    old = {"features": [{"properties": {"Star Rating": 2, "Location": {"Business Name": "Kiasma"}}}]}
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        packed.writestr("Takeout/Maps/Reviews.json", takeout(("Ateneum", 5, 60.17, 24.94)))
        packed.writestr("Takeout/Saved/Want to go.csv", "Title,Note,URL\nOodi,looks great,\n")
    assert stars_in(json.dumps(old)) == [("Kiasma", 2)]
    assert stars_in(archive.getvalue()) == [("Ateneum", 5)]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("name,rating\nOodi,4\nKiasma,9\n", "rates Kiasma “9”"),
        ("name,rating\nOodi,04-May\n", "04-May"),
        ("Oodi\nZoo", "no ratings"),
        ("rating,review\n5,Lovely\n", "no column of names"),
    ],
)
def test_an_unclear_scale_is_refused_and_not_guessed(text, said):
    with pytest.raises(Refused, match=said):
        stars_in(text)
