"""The outside world as plain records: file readers, routing and maps. Nothing here knows of Django."""
