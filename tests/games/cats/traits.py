"""Where City Cats differs from what the shared tests take a game to be."""

LEVEL_FILES = False  # its content is city packs
PAGE_BYTES = 1_500_000
SWEEP_JOURNAL = False  # baking resumes from its own cache of deals
