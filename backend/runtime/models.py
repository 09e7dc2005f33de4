from django.db import models


class SetupStep(models.Model):
    """Something done once for this database, so that a demo which a curator deletes does not come back."""

    name = models.CharField(primary_key=True, max_length=50)

    def __str__(self) -> str:
        return self.name
