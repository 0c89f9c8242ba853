"""A week in the life of a community, played by scripted builders."""
