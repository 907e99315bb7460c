"""Which of the platform's services the publisher has turned on, and what they are doing."""

from minicade.core.rules import Json


class Services:
    """`app.services`. All are off unless `minicade.toml` turns them on."""

    def __init__(self, turned_on: Json) -> None:
        self.videos = bool(turned_on.get("videos"))
        self.interstitials = bool(turned_on.get("interstitials"))
        self.ranking = bool(turned_on.get("ranking"))
        self.events = bool(turned_on.get("events"))
        self.script = bool(turned_on.get("script"))  # the publisher's own code runs in the page
        self.video_ready = False  # offer a video only while this is true
        self.update_ready = False
        self.showing_ad = False  # clocks and sound stand still
        self.ended_on: int | None = None  # `app.screens_shown` when the latest game ended

    def hear(self, news: Json) -> None:
        self.video_ready = self.videos and bool(news.get("videoReady", self.video_ready))
        self.update_ready = bool(news.get("updateReady", self.update_ready))
