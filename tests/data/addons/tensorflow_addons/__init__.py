"""One custom op, packaged as Addons is."""
