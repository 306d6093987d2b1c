"""Print what a custom op needs to know about the installed TensorFlow."""

import json
import os
import sys

import tensorflow as tf

# conda's TensorFlow leaves the headers of its dependencies in the environment's own folder.
bundled = tf.sysconfig.get_compile_flags()[0][2:]
shared = os.path.join(sys.prefix, "include")
needs_shared = not os.path.isdir(os.path.join(bundled, "absl")) and os.path.isdir(os.path.join(shared, "absl"))

description = {
    "version": tf.__version__,
    "compile_flags": tf.sysconfig.get_compile_flags(),
    "link_flags": tf.sysconfig.get_link_flags(),
    "shared_headers": shared if needs_shared else "",
    "cxx11_abi": int(tf.sysconfig.CXX11_ABI_FLAG),
}
print("\n" + json.dumps(description))
