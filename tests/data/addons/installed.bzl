"""Wraps the TensorFlow that .bazelrc points at."""

def _installed_tensorflow(context):
    environment = context.os.environ
    library = environment["TF_SHARED_LIBRARY_NAME"]
    context.symlink(environment["TF_HEADER_DIR"], "include")
    context.symlink(environment["TF_SHARED_LIBRARY_DIR"] + "/" + library, library)
    context.file("BUILD", """cc_library(
    name = "framework",
    srcs = [%r],
    hdrs = glob(["include/**"]),
    includes = ["include"],
    visibility = ["//visibility:public"],
)""" % library)

installed_tensorflow = repository_rule(
    _installed_tensorflow,
    environ = ["TF_HEADER_DIR", "TF_SHARED_LIBRARY_DIR", "TF_SHARED_LIBRARY_NAME"],
)
