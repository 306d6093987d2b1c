"""Rules for the kernels."""

load("@local_config_cuda//:defs.bzl", "NVCC")

def kernel_library(name, kernels, types):
    """Compiles each kernel once for each element type, and gives it a test."""
    parts = []
    for kernel in kernels:
        for element in types:
            parts.append("%s_%s" % (kernel, element))
            native.cc_library(
                name = parts[-1],
                srcs = [kernel + ".cc"],
                copts = ["-DPRACTICE_ELEMENT=" + element],
                deps = [":registry"],
                alwayslink = True,
                linkstatic = True,
            )
        native.cc_test(
            name = kernel + "_test",
            size = "small",
            srcs = ["kernels_test.cc"],
            linkstatic = True,
            deps = [":registry"] + parts[-len(types):],
        )
    native.cc_library(name = name, deps = parts)

def _nvcc_object(context):
    output = context.actions.declare_file(context.label.name + ".pic.o")
    context.actions.run(
        executable = NVCC[0],
        arguments = NVCC[1:] + ["-I.", "-Xcompiler", "-fPIC", "-c", context.file.src.path, "-o", output.path],
        inputs = [context.file.src] + context.files.hdrs,
        outputs = [output],
        progress_message = "Compiling " + context.file.src.path,
        use_default_shell_env = True,
    )
    return [DefaultInfo(files = depset([output]))]

nvcc_object = rule(
    _nvcc_object,
    attrs = {"hdrs": attr.label_list(allow_files = True), "src": attr.label(allow_single_file = True)},
)

def gpu_library(name):
    """The CUDA kernel under --config=cuda, and otherwise a library that reports no GPU."""
    if NVCC:
        nvcc_object(name = name + "_object", src = "gpu.cu", hdrs = ["gpu.h"])
    native.cc_library(
        name = name,
        srcs = [name + "_object"] if NVCC else ["no_gpu.cc"],
        hdrs = ["gpu.h"],
        deps = ["@local_config_cuda//:runtime"],
        linkstatic = True,
    )
