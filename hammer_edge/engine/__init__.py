"""Bundles, backends, the KV cache and the decode loop. Everything here works on tokens and knows nothing of tools."""
