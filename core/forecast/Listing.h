#pragma once

#include "core/forecast/Compiles.h"

#include <QStringList>

namespace tfw {

/// What a build has ahead of it, known before its first action. Bazel's own total gets there only at the end.
struct Listing
{
    QList<Compile> compiles{}; ///< Those that are out of date, and those that the run has done already.
    int actions = 0;           ///< All that run a program, up to date or not. Links are left out, since few are needed.
};

struct ListingSources
{
    QString answer{}; ///< A file with the answer to BazelLaunch::listActionsCommand().
    QString checkout{};
    QString outputBase{};
    QString keysFile{};     ///< Where the compiles' keys are kept from one build to the next.
    QStringList finished{}; ///< The names of the actions that the run has completed so far.
};

/// Blocks. Empty if Bazel did not answer.
Listing readListing(const ListingSources& sources);

} // namespace tfw
