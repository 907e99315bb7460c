"""The server behind `minicade studio`. Its page is in `host/src/studio`."""
