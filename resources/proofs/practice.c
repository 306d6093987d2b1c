#include "practice/library/practice.h"

int main(void)
{
    return practice_kernel_count() > 0 && practice_wrong_kernels() == 0 ? 0 : 1;
}
