name: hammer-edge
version: "0.1.0"
slug: hammer_edge
description: An offline conversation agent that runs your home with a small language model
arch: [amd64, aarch64]
discovery: [wyoming]
homeassistant_api: true
# Wyoming has no password, so the port is open only to Home Assistant and other add-ons unless the user maps it.
ports:
  10500/tcp: null
ports_description:
  10500/tcp: The Wyoming protocol, for a Home Assistant on another machine
# All of this can be made again.
backup_exclude: ["models/*", "cache/*", "downloads/*"]
