#pragma once

#include "core/system/Strings.h"

#include <QFile>
#include <QStringList>

// Between Qt's strings and those of core/system.
namespace tfw {

inline std::string toNative(const QString& text)
{
    return QFile::encodeName(text).toStdString();
}

inline QString fromNative(const std::string& text)
{
    return QFile::decodeName(QByteArray::fromStdString(text));
}

inline QStringList fromNative(const Strings& words)
{
    QStringList list;
    for (const std::string& word : words)
        list.append(fromNative(word));
    return list;
}

} // namespace tfw
