"""Reading a traveller's profile. Nobody reaches anyone else's."""

from collections.abc import Sequence

from django.db.models import QuerySet

from backend.accounts.owning import owned_by
from backend.accounts.travellers import Traveller
from backend.api.language import reading_language
from backend.places.selectors import list_cities
from backend.profiles.models import Impression, Profile
from backend.profiles.payloads import LearnedTaste, ProfileDetail, Rating, RememberedPlace, TasteChoice
from planner import categories, placeids
from planner.messages import capitalised
from planner.profiles import profile
from planner.profiles.leaning import Known
from planner.profiles.learning import firm_likes, is_firm, learned_from
from planner.reading.vocabulary import liking


def rows_of(traveller: Traveller) -> QuerySet[Profile]:
    """One row, or none."""
    return Profile.objects.filter(owned_by(traveller, "user"))


def known_of(row: Profile, main: str = "") -> Known:
    """For a trip whose `Brief.city` is `main`."""
    stated = row.stated
    seen = list(row.impressions.defer("names")) if stated.learning else []
    by_id = {placeids.qualified(each.place, each.city, main): each.value for each in seen if each.linked}
    return Known(stated, learned_from((each.value for each in seen), stated), by_id)


def detail_of(*, traveller: Traveller) -> ProfileDetail:
    row, language = rows_of(traveller).first(), reading_language("en")
    stated = row.stated if row else profile.Profile()
    seen: Sequence[Impression] = list(row.impressions.order_by("-updated_at", "id")) if row else ()
    learned = learned_from((each.value for each in seen), stated)
    chipped, cities = firm_likes(learned, stated), {city.id: city.name_in(language) for city in list_cities()}
    return ProfileDetail(
        profile=stated,
        learned=tuple(
            LearnedTaste(
                category=each.category,
                score=round(each.score, 2),
                places=each.places,
                firm=each.category in chipped if each.score > 0 else is_firm(each),
            )
            for each in learned
        ),
        places=tuple(
            RememberedPlace(
                id=each.id,
                name=each.names[language],
                city=cities.get(each.city, each.city) if each.linked else None,
                act=each.value.act,
                stars=each.stars,
                been=each.been,
                updated_at=each.updated_at,
            )
            for each in seen
        ),
        choices=tuple(
            TasteChoice(category=id, label=capitalised(liking(id, language)), food=c.kind == "food", common=c.interest)
            for id, c in categories.known().items()
            if profile.is_taste(id)
        ),
    )


def rating_of(*, traveller: Traveller, city: str, place: str) -> Rating:
    if not (row := rows_of(traveller).first()):
        return Rating(stars=None, learning=True)
    city, place = placeids.split(place, city)
    stars = row.impressions.filter(city=city, place=place).values_list("stars", flat=True).first()
    return Rating(stars=stars, learning=row.stated.learning)


def exported(*, traveller: Traveller) -> dict[str, object]:
    """Everything, with each place's id and categories."""
    detail = detail_of(traveller=traveller)
    seen = Impression.objects.filter(profile__in=rows_of(traveller)).order_by("id")
    fields = ("city", "place", "names", "categories", "lat", "lon", "act", "trip", "stars", "been", "updated_at")
    return {"profile": detail.profile, "learned": detail.learned, "places": list(seen.values(*fields))}
