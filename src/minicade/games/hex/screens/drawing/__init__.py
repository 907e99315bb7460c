"""Pictures of tiles, ground and boards, which every screen shares."""
