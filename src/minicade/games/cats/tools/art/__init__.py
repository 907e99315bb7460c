"""City Cats' generated cats, magnets, sounds and prompts."""
