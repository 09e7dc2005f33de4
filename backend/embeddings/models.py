from django.db import models

from backend.places.models import City


class CityVectors(models.Model):
    """A vector for each text that descriptions are matched against in a city. A text's key is its hash."""

    city = models.OneToOneField(City, models.CASCADE, primary_key=True, related_name="+")
    model = models.TextField(help_text="The name or folder of the model that made them.")
    made_from = models.CharField(max_length=64, help_text="A hash of the city's version and the vocabulary.")
    keys = models.BinaryField(help_text="Eight bytes each.")
    vectors = models.BinaryField(help_text="Little-endian 16-bit floats, in the order of the keys.")

    class Meta:
        verbose_name_plural = "city vectors"

    def __str__(self) -> str:
        return str(self.city_id)
