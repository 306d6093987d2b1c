package(default_visibility = ["//visibility:public"])

cc_binary(
    name = "_native.so",
    srcs = ["native.cc"],
    linkshared = True,
    deps = [
        "//practice/kernels",
        "//practice/kernels:gpu",
        "//practice/kernels:registry",
        "@local_config_python//:headers",
    ],
)

filegroup(
    name = "sources",
    srcs = glob(["*/*.py"]),
)
