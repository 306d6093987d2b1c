cc_binary(
    name = "_triple.so",
    srcs = ["tensorflow_addons/custom_ops/triple.cc"],
    linkshared = True,
    deps = ["@local_config_tf//:framework"],
)

sh_binary(
    name = "build_pip_pkg",
    srcs = ["build_pip_pkg.sh"],
    data = [":_triple.so"],
)
