"""A shopping list that takes requests in words. The bundle is `bundle/` beside this file, or $BUNDLE."""

import asyncio
import functools
import os
from pathlib import Path

import flet as ft

import hammer_edge


@functools.cache
def shared_model() -> hammer_edge.Model:
    bundle = os.environ.get("BUNDLE") or Path(__file__).with_name("bundle")
    return hammer_edge.load(bundle, cache_dir=os.environ.get("FLET_APP_STORAGE_TEMP"))


def tools_for(items: list[str]) -> hammer_edge.ToolRegistry:
    tools = hammer_edge.ToolRegistry()

    @tools.tool(
        reply="Added {item}.",
        examples={"add bread": {"item": "bread"}, "put green tea on the list": {"item": "green tea"}},
    )
    def add_item(item: str) -> None:
        """Add something to the shopping list."""
        items.append(item)

    @tools.tool(reply="Removed {item}.", enums={"item": lambda: items}, examples=["remove the bread", "cross off rice"])
    def remove_item(item: str) -> None:
        """Remove something from the shopping list."""
        items.remove(item)

    @tools.tool(confirm="Clear the whole list?", reply="The list is empty.", examples=["clear the list"])
    def clear_list() -> None:
        """Clear the whole shopping list."""
        items.clear()

    return tools


async def main(page: ft.Page) -> None:
    items: list[str] = []
    said, shown = ft.Text("Loading…"), ft.Column()

    async def on_submit() -> None:
        text, request.value, said.value = request.value, "", "…"
        page.update()
        try:
            said.value = (await assistant.aask(text)).text
        except hammer_edge.HammerEdgeError as error:
            said.value = str(error)
        shown.controls = [ft.Text(f"• {item}") for item in items]
        page.update()

    request = ft.TextField(label="Request", on_submit=on_submit, disabled=True)
    page.title = "Shopping list"
    page.add(ft.SafeArea(ft.Column([request, said, shown])))
    try:
        assistant = hammer_edge.Assistant(await asyncio.to_thread(shared_model), tools_for(items))
        await asyncio.to_thread(assistant.prepare)
        said.value, request.disabled = "Ready.", False
    except hammer_edge.HammerEdgeError as error:
        said.value = str(error)
    page.update()


if __name__ == "__main__":
    ft.run(main, host="127.0.0.1", no_cdn=True)
