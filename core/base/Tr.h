#pragma once

#include <QCoreApplication>

namespace tfw {

/// The translation context of everything that is not a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(tfw)
};

} // namespace tfw
