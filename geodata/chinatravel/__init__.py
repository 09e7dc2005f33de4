"""The sandbox of the ChinaTravel benchmark (Shao et al., ICLR 2026): ten cities and the services between them."""

from geodata.chinatravel.sandbox import Sandbox, read_chinatravel

__all__ = ["Sandbox", "read_chinatravel"]
