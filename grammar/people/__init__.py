"""Who belongs to a community, and the settings that decide it."""
