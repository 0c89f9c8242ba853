import os
import shutil
from pathlib import Path

import pytest

from tests.support.needs import missing

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def study_data():
    """The folder that holds the study's `data/` and `judge/`."""
    folder = (ROOT / os.environ.get("NATURALIZE_STUDY_DATA", "../shared")).resolve()
    if not (folder / "data").is_dir():
        missing(f"No study data in {folder}: set NATURALIZE_STUDY_DATA.")
    return folder


@pytest.fixture(scope="session")
def chromium():
    """A Playwright browser on the system's Chromium."""
    from playwright.sync_api import sync_playwright

    names = [os.environ.get("NATURALIZE_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        missing("No Chromium on the PATH: install it, or set NATURALIZE_CHROMIUM.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--enable-unsafe-swiftshader"])
        yield browser
        browser.close()
