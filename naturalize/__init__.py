"""The project: settings, routes, processes and the `naturalize` command."""
