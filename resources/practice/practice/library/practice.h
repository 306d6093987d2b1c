#pragma once

#ifdef __cplusplus
extern "C" {
#endif

// NOLINTBEGIN(readability-identifier-naming, modernize-redundant-void-arg): this is C

int practice_kernel_count(void);

/// Runs every kernel, and counts those that disagree with a plain loop.
int practice_wrong_kernels(void);

// NOLINTEND(readability-identifier-naming, modernize-redundant-void-arg)

#ifdef __cplusplus
}
#endif
