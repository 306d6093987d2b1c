#include "practice/kernels/registry.h"

#include <cstdlib>
#include <iostream>

/// Runs the kernels whose names start with Bazel's --test_filter.
int main()
{
    const char* filter = std::getenv("TESTBRIDGE_TEST_ONLY"); // NOLINT(concurrency-mt-unsafe): there is one thread
    int right = 0;
    int wrong = 0;
    for (const practice::Kernel& kernel : practice::kernels()) {
        if (!filter || kernel.name.rfind(filter, 0) == 0)
            ++(kernel.agrees() ? right : wrong);
    }
    std::cout << right << " kernels are right, and " << wrong << " are wrong.\n";
    return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
