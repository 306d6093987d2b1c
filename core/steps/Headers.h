#pragma once

#include <QMap>
#include <QStringList>

namespace tfw {

/// The headers that `patterns` match in the first of `roots`, and all that they include from any root, whatever their
/// `#if`s say. The map leads from the name by which a program includes each to its file. Blocks.
QMap<QString, QString> headersReachedFrom(const QStringList& patterns, const QStringList& roots);

} // namespace tfw
