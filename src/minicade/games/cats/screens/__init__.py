"""City Cats' screens. They reach each other by name, through the routes."""
