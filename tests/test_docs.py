"""The Python examples in the docs run as they are written."""

import re

import pytest

from support import ROOT


@pytest.mark.parametrize("page", ["README.md", "docs/tools.md", "docs/assistant.md"])
def test_examples_run(page, real_bundle, general_bundle, tmp_path, monkeypatch):
    (tmp_path / "bundles").mkdir()
    (tmp_path / "bundles/smollm2").symlink_to(real_bundle())
    (tmp_path / "bundles/general").symlink_to(general_bundle)
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    assert examples
    exec("\n".join(examples), {"__name__": __name__})


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / name if name else page
            assert target.exists(), (page, name)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
                assert anchor in [heading.lower().replace(" ", "-") for heading in headings], (page, anchor)
