"""Servers. They translate a protocol into calls to the SDK, and decide nothing themselves."""
