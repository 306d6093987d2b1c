#pragma once

#include "core/system/System.h"

namespace tfw::os {

/// The cgroups around this process, in both versions of the hierarchy.
class Cgroups
{
public:
    explicit Cgroups(const std::string& root);

    /// Empty when none sets a limit.
    std::optional<CgroupMemory> memory() const;
    /// The cores that the tightest quota is worth; empty without one.
    std::optional<int> cores() const;

private:
    struct Folder
    {
        std::string path;
        bool isUnified = false; ///< Of version 2.
    };

    /// From the root down to this process's own.
    static std::vector<Folder> foldersOf(const std::string& root, const std::string& controller);

    std::vector<Folder> m_memory;
    std::vector<Folder> m_cpu;
};

} // namespace tfw::os
