"""What a browser may do on our pages."""

from urllib.parse import urlsplit

from csp.constants import NONCE, NONE, SELF, UNSAFE_INLINE

from backend.config.settings.outside import ONLINE_MAP
from backend.config.settings.site import OFFLINE

_templates = (ONLINE_MAP.tiles, ONLINE_MAP.dark_tiles) if ONLINE_MAP and not OFFLINE else ()
_tile_hosts = sorted({f"{parts.scheme}://{parts.netloc}" for parts in map(urlsplit, filter(None, _templates))})

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        "script-src": [SELF, NONCE],
        "worker-src": [SELF],
        "style-src": [SELF],
        # The server's own pages colour days and size bars with `style` attributes.
        "style-src-attr": [UNSAFE_INLINE],
        "img-src": [SELF, "data:", "blob:", *_tile_hosts],
        "connect-src": [SELF, *_tile_hosts],
        "font-src": [SELF],
        "manifest-src": [SELF],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
SECURE_REFERRER_POLICY = "same-origin"
