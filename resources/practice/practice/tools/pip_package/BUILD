genrule(
    name = "script",
    srcs = ["build_pip_package.sh"],
    outs = ["package.sh"],
    cmd = "cp $< $@",
    executable = True,
)

sh_binary(
    name = "build_pip_package",
    srcs = ["package.sh"],
    data = [
        "make_wheels.py",
        "//practice:version.bzl",
        "//practice/python:_native.so",
        "//practice/python:sources",
    ],
)
