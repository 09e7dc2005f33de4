"""A schedule drawn on our own base map: as a folium map for a page, and as a picture."""
