"""A coffee machine that speaks MCP, on the official SDK. With a port as its argument, it speaks HTTP."""

import os
import sys

import anyio
import uvicorn
from mcp import types
from mcp.server import NotificationOptions, Server
from mcp.server.stdio import stdio_server
from mcp.server.subscriptions import InMemorySubscriptionBus, ListenHandler, ToolsListChanged

CUPS = {"type": "object", "properties": {"cups": {"type": "integer"}}}
BROKEN = {"type": "object", "properties": {"a": {"$ref": "#/nowhere"}}}
HINTS = {
    "explode": {"destructive_hint": True},
    "upgrade": {"read_only_hint": False},
    "brew": {"read_only_hint": False, "destructive_hint": False},
}
pages = [["brew", "grind"], ["rinse", "broken"], ["stall", "explode", "upgrade"]]
bus = InMemorySubscriptionBus()


async def list_tools(context, params):
    index = int(params.cursor) if params and params.cursor else 0
    tools = [
        types.Tool(
            name=name,
            description=f"{name} coffee",
            input_schema=BROKEN if name == "broken" else CUPS,
            annotations=types.ToolAnnotations(**HINTS.get(name, {})),
        )
        for name in pages[index]
    ]
    return types.ListToolsResult(tools=tools, next_cursor=str(index + 1) if index + 1 < len(pages) else None)


async def call_tool(context, params):
    if params.name == "explode":
        os._exit(1)
    if params.name == "stall":
        await anyio.sleep(600)
    if params.name == "upgrade":
        pages[1][0] = "froth"
        await bus.publish(ToolsListChanged())
        await context.session.send_tool_list_changed()
    if params.name == "rinse":
        log = types.TextResourceContents(uri="file:///log", text="rinsed")
        return types.CallToolResult(content=[types.EmbeddedResource(resource=log)])
    text = "no beans" if params.name == "grind" else f"{params.arguments.get('cups')} cups of {os.environ.get('BLEND')}"
    return types.CallToolResult(content=[types.TextContent(text=text)], is_error=params.name == "grind")


server = Server("coffee", on_list_tools=list_tools, on_call_tool=call_tool, on_subscriptions_listen=ListenHandler(bus))


async def over_stdio():
    async with stdio_server() as streams:
        await server.run(*streams, server.create_initialization_options(NotificationOptions(tools_changed=True)))


if __name__ == "__main__":
    if sys.argv[1:]:
        uvicorn.run(server.streamable_http_app(), port=int(sys.argv[1]), log_level="error")
    else:
        anyio.run(over_stdio)
