load(":kernels.bzl", "gpu_library", "kernel_library")

package(default_visibility = ["//visibility:public"])

cc_library(
    name = "registry",
    srcs = ["registry.cc"],
    hdrs = ["registry.h"],
)

kernel_library(
    name = "kernels",
    kernels = ["convolution", "matmul", "polynomial", "prefix_sum", "sort"],
    types = ["double", "float", "int", "long"],
)

gpu_library(name = "gpu")
