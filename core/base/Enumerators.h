#pragma once

#include <QMetaEnum>

#include <vector>

namespace tfw {

/// The names of the values of an enum that moc knows, in order, for its `enumNames`.
template<typename E>
std::vector<QByteArray> enumeratorNames()
{
    const QMetaEnum meta = QMetaEnum::fromType<E>();
    std::vector<QByteArray> names;
    names.reserve(meta.keyCount());
    for (int i = 0; i < meta.keyCount(); ++i)
        names.emplace_back(meta.key(i));
    return names;
}

} // namespace tfw
