#include "core/system/ShortPath.h"

#include "core/system/ThisProcess.h"

#include <cstdlib>
#include <unistd.h>

namespace tfw {

ShortPath::ShortPath(const std::string& folder)
    : m_folder(folder)
    , m_path(os::pathThrough(m_folder).value_or(folder))
{
    constexpr std::size_t longest = 80;
    std::string own = "/tmp/tfwizard-XXXXXX";
    if (m_path.size() <= longest || !::mkdtemp(own.data()))
        return;
    m_link = own + "/folder";
    std::error_code error;
    std::filesystem::create_directory_symlink(std::filesystem::absolute(folder, error), m_link, error);
    if (!error)
        m_path = m_link;
}

ShortPath::~ShortPath()
{
    if (m_link.empty())
        return;
    ::unlink(m_link.c_str());
    ::rmdir(m_link.parent_path().c_str());
}

} // namespace tfw
