#pragma once

#include "core/system/Descriptor.h"

#include <filesystem>

namespace tfw {

/// Another way to a folder, short enough for a socket in it: a socket's path is limited to about 100 bytes. It holds
/// in this process, for as long as the object lives.
class ShortPath
{
public:
    explicit ShortPath(const std::string& folder);
    ShortPath(const ShortPath&) = delete;
    ShortPath& operator=(const ShortPath&) = delete;
    ~ShortPath();

    const std::string& path() const { return m_path; }

private:
    Descriptor m_folder;
    std::filesystem::path m_link; ///< Empty unless one had to be made.
    std::string m_path;
};

} // namespace tfw
