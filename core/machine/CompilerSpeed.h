#pragma once

#include <QString>

#include <chrono>

namespace tfw {

struct CompilerSpeed
{
    QString path;
    std::chrono::milliseconds trialTime{}; ///< Of CPU, so that other work does not count. Zero if the trial failed.
};

/// Compiles a source full of templates, which takes a second or two. The answer is remembered.
CompilerSpeed timeCompiler(const QString& path);

} // namespace tfw
