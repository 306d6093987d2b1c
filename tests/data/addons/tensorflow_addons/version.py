"""The version by which tfwizard takes this workspace for Addons."""

_MAJOR_VERSION = "0"
_MINOR_VERSION = "23"
_PATCH_VERSION = "0"
