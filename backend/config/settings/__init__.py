"""Django's settings, a file for each subject. What an operator can change comes from the environment."""

import django_stubs_ext

from backend.config.settings.accounts import *
from backend.config.settings.application import *
from backend.config.settings.limits import *
from backend.config.settings.outside import *
from backend.config.settings.pages import *
from backend.config.settings.site import *
from backend.config.settings.stores import *

django_stubs_ext.monkeypatch()
