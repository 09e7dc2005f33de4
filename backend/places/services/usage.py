"""How many trips use each place. It is counted when a curator looks, so that no traveller's edit pays for it."""

from django.db import connection, transaction

from backend.runtime.locks import lock_until_commit

# A plan is large, so only those that changed since the last count are read. See `planner.placeids` for the "@".
_READ_CHANGED_PLANS = """
    INSERT INTO places_countedtrip (trip, updated_at, revision, places)
    SELECT t.id, t.updated_at, t.revision, array_remove(ARRAY(
        SELECT (
            SELECT p.id FROM places_place p
            WHERE p.city_id = CASE WHEN key ^@ '@' THEN split_part(substr(key, 2), '/', 1) ELSE t.city_json ->> 'id' END
            AND p.source_id = CASE WHEN key ^@ '@' THEN substr(key, strpos(key, '/') + 1) ELSE key END
        ) FROM jsonb_object_keys(t.plan_json -> 'places') key
    ), NULL)
    FROM trips_trip t LEFT JOIN places_countedtrip c ON c.trip = t.id
    WHERE t.deleted_at IS NULL AND (c.updated_at, c.revision) IS DISTINCT FROM (t.updated_at, t.revision)
    ON CONFLICT (trip) DO UPDATE
    SET updated_at = excluded.updated_at, revision = excluded.revision, places = excluded.places
"""
_FORGET_DELETED = """
    DELETE FROM places_countedtrip c
    WHERE NOT EXISTS (SELECT FROM trips_trip t WHERE t.id = c.trip AND t.deleted_at IS NULL)
"""
_ADD_UP = """
    DELETE FROM places_usage;
    INSERT INTO places_usage (place_id, trips)
    SELECT coalesce(p.merged_into_id, p.id), sum(used.trips)
    FROM (SELECT id, count(*) AS trips FROM places_countedtrip, unnest(places) id GROUP BY id) used
    JOIN places_place p USING (id) GROUP BY 1
"""


@transaction.atomic
def count_usage(*, afresh: bool = False) -> None:
    """`afresh` adds up again although no trip changed, as after a merge: a double's trips count for its survivor."""
    lock_until_commit("usage")
    with connection.cursor() as cursor:
        # Compiling these takes PostgreSQL longer than running them.
        cursor.execute("SET LOCAL jit = off")
        changed = 0
        for statement in (_READ_CHANGED_PLANS, _FORGET_DELETED):
            cursor.execute(statement)
            changed += cursor.rowcount
        if changed or afresh:
            cursor.execute(_ADD_UP)
