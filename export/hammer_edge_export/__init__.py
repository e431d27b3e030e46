"""Checkpoints to bundles, on a workstation. Its public face is the `export` and `tune` commands."""
