package(default_visibility = ["//visibility:public"])

KERNELS = [
    "//practice/kernels",
    "//practice/kernels:registry",
]

cc_binary(
    name = "libpractice.so",
    srcs = [
        "practice.cc",
        "practice.h",
    ],
    linkshared = True,
    deps = KERNELS,
)

cc_binary(
    name = "libpractice_cc.so",
    linkshared = True,
    deps = KERNELS,
)
