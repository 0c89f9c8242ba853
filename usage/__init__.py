"""What people say in each community, counted for its dashboard."""
