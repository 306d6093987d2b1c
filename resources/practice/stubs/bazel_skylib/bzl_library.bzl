"""An empty group in place of the documentation-only rule."""

def bzl_library(name, **_attributes):
    native.filegroup(name = name, visibility = ["//visibility:public"])
