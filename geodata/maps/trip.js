/* Draws a trip's routes, each on a white casing, and its stops with their popups, on a Leaflet map. */
function drawTrip(map, { lines, marks, pixels }) {
  for (const { points } of lines) L.polyline(points, { color: "#ffffff", weight: 7 }).addTo(map);
  for (const { points, colour, dashed } of lines) {
    L.polyline(points, { color: colour, weight: 4, dashArray: dashed ? "2 8" : null }).addTo(map);
  }
  const look = { iconSize: [pixels, pixels], popupAnchor: [0, -pixels / 2], className: "map-mark" };
  for (const { point, face, popup } of marks) {
    L.marker(point, { icon: L.divIcon({ ...look, html: face }), riseOnHover: true })
      .bindPopup(popup)
      .addTo(map);
  }
}
