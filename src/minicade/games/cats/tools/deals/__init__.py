"""Certified City Cats deals. Importing this does not load Numba; only making a deal does."""

from .baking import CityDeals, bake, baked_deals
from .lookup import Deal, daily_deal, level_deal

__all__ = ["CityDeals", "Deal", "bake", "baked_deals", "daily_deal", "level_deal"]
