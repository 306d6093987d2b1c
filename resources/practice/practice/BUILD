exports_files(["version.bzl"])
