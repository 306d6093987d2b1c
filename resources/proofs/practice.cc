#include "practice/kernels/registry.h"

int main()
{
    for (const practice::Kernel& kernel : practice::kernels()) {
        if (!kernel.agrees())
            return 1;
    }
    return practice::kernels().empty() ? 1 : 0;
}
