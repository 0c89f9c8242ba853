#!/usr/bin/env python
"""Django's usual entry point, which here is the `naturalize` command."""

from naturalize.cli import main

if __name__ == "__main__":
    main()
