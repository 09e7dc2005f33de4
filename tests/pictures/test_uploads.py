"""Pictures through the API, with the real OCR program."""

import base64
import io
import json
import threading

import pytest
from PIL import Image

from backend.pictures import keeping, tesseract
from backend.pictures.models import KeptPicture
from backend.runtime.console import Refusal
from benchmarks.pictures import screenshot
from tests.support import pictures, town
from tests.support.model_server import completion, model_server
from tests.support.trips import Visitor

ORIENTATION, MAKE = 0x0112, 0x010F


@pytest.fixture
def visitor(db):
    town.load_town()
    return Visitor()


def post(visitor, data, path="/api/v1/pictures/", language="en"):
    headers = {"X-CSRFToken": token.value} if (token := visitor.cookies.get("csrftoken")) else {}
    headers["Accept-Language"] = language
    return visitor.generic("POST", path, data, "application/octet-stream", headers=headers)


def with_exif(image):
    """As a phone saves it: on its side, with a tag that says so."""
    exif = Image.Exif()
    exif[ORIENTATION], exif[MAKE] = 6, "SecretCam"
    return pictures.saved(image.rotate(90, expand=True), "JPEG", exif=exif, comment="SecretNote", quality=90)


def transparent(image):
    ink = Image.new("RGBA", image.size, "black")
    ink.putalpha(image.convert("L").point(lambda grey: 255 - grey))
    return pictures.saved(ink)


@pytest.mark.parametrize(
    "file",
    [
        pictures.hot_pot_screenshot,
        lambda: pictures.saved(screenshot(pictures.HOT_POT, "#181818", "#ddd", 16), "WEBP", quality=90),
        lambda: with_exif(screenshot(pictures.HOT_POT)),
        lambda: transparent(screenshot(pictures.HOT_POT)),
    ],
    ids=["plain", "small and dark", "on its side", "transparent"],
)
def test_a_screenshot_is_read_however_it_was_saved_and_is_not_kept(visitor, file):
    found = post(visitor, file(), language="zh").json()
    assert [clue["hint"] for clue in found["clues"] if clue["kind"] == "taste"] == ["想吃火锅"]
    assert not KeptPicture.objects.exists()


def test_english_text_is_grounded_to_loaded_places(visitor):
    castle = next(place for place in town.PLACES if place.id == "way/4")
    file = pictures.saved(screenshot(["Our weekend", f"Do see {castle.name}, tickets €12"]))
    clue = next(clue for clue in post(visitor, file).json()["clues"] if clue["kind"] == "place")
    assert (clue["place"], clue["price"]["amount"]) == ("way/4", 1200)


def test_a_photo_needs_a_vision_model_which_gets_no_metadata(visitor, settings):
    photo = with_exif(Image.open(io.BytesIO(pictures.balcony_photo())))
    assert post(visitor, photo).json()["notes"][0].startswith("Could not tell")
    with model_server() as server:
        settings.MODEL_NAME, settings.MODEL_BASE_URL = "seer", server.url
        server.body = completion(json.dumps({"text": [], "subjects": ["a balcony"], "sure": True}))
        assert [clue["kind"] for clue in post(visitor, photo).json()["clues"]] == ["taste"]
        sent = base64.b64decode(json.dumps(server.requests[0]).partition("base64,")[2].partition('"')[0])
        assert Image.open(io.BytesIO(sent)).size == (640, 480)
        assert b"Secret" not in sent
        server.status = 429
        found = post(visitor, pictures.hot_pot_screenshot()).json()
        assert found["clues"] and "model" in found["notes"][-1]


@pytest.mark.parametrize(
    ("file", "status", "code"),
    [
        (bytes, 400, "no_picture"),
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", 415, "not_a_picture"),
        (lambda: pictures.hot_pot_screenshot()[:3000], 400, "damaged_picture"),
        (lambda: pictures.saved(Image.new("1", (9000, 9000))), 413, "too_many_pixels"),
        (lambda: pictures.saved(Image.new("1", (20000, 20000))), 413, "too_many_pixels"),
        (lambda: bytes(16 * 2**20), 413, "too_large"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(visitor, file, status, code):
    response = post(visitor, file())
    assert (response.status_code, response.json()["error"]["code"]) == (status, code)


@pytest.mark.parametrize("size", [(1, 1), (1, 40000), (40000, 1)])
def test_a_sliver_is_only_unclear(visitor, size):
    assert post(visitor, pictures.saved(Image.new("RGB", size))).json()["kind"] == "unclear"


def test_a_slow_or_failed_download_of_the_ocr_program_is_said_and_tried_again(visitor, monkeypatch):
    finish = threading.Event()

    def fail():
        finish.wait()
        raise Refusal("no network")

    with monkeypatch.context() as patch:
        patch.setattr(tesseract, "_installing", None)
        patch.setattr(tesseract, "install", fail)
        patch.setattr("backend.pictures.services._INSTALL_WAIT_SECONDS", 0.01)
        assert post(visitor, pictures.balcony_photo()).json()["error"]["code"] == "ocr_preparing"
        finish.set()
        patch.setattr("backend.pictures.services._INSTALL_WAIT_SECONDS", 30)
        assert post(visitor, pictures.balcony_photo()).json()["error"]["code"] == "ocr_missing"
        assert tesseract._installing is None


def test_a_picture_is_kept_when_asked_once_and_without_metadata(visitor, monkeypatch):
    path, other = (f"/api/v1/trips/{visitor.planned_trip()['id']}/pictures/" for _ in range(2))
    photo = with_exif(Image.open(io.BytesIO(pictures.balcony_photo())))
    assert post(visitor, photo, path).json() == post(visitor, photo, path).json()
    (id,) = visitor.get(path).json()["ids"]
    kept = visitor.get(f"{path}{id}/")
    assert kept["Content-Type"] == "image/jpeg" and b"Secret" not in kept.content
    assert visitor.get(f"{other}{id}/").status_code == Visitor().get(f"{path}{id}/").status_code == 404
    monkeypatch.setattr(keeping, "MOST_KEPT", 1)
    assert post(visitor, pictures.hot_pot_screenshot(), path).json()["error"]["code"] == "too_many_pictures"
    assert visitor.api("DELETE", f"{path.removeprefix('/api/v1/')}{id}/").status_code == 204
    assert visitor.get(path).json()["ids"] == []
