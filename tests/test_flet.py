import os
import subprocess
import sys

import pytest

from serving import free_port, is_listening, wait_until
from support import ROOT


@pytest.mark.browser
def test_the_app_in_web_mode_with_a_real_bundle(general_bundle, page):
    port = free_port()
    settings = {"BUNDLE": str(general_bundle), "FLET_FORCE_WEB_SERVER": "true", "FLET_SERVER_PORT": str(port)}
    with subprocess.Popen([sys.executable, ROOT / "examples/flet/src/main.py"], env=os.environ | settings) as app:
        try:
            wait_until(lambda: is_listening(port))
            page.goto(f"http://127.0.0.1:{port}")
            # The page is a canvas until it is asked for its accessibility tree.
            page.locator("flt-semantics-placeholder").dispatch_event("click")
            page.get_by_text("Ready.").wait_for()
            page.get_by_role("textbox").click()
            page.wait_for_timeout(1000)
            page.keyboard.type("add oat milk", delay=50)
            page.keyboard.press("Enter")
            page.get_by_text("• oat milk").wait_for()
            assert page.get_by_text("Added oat milk.").count() == 1
        finally:
            app.kill()
