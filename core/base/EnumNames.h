#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace tfw {

/// An enum with a function `enumNames(E)` beside it, which lists the names that files and JSON use, in order.
template<typename E>
concept NamedEnum = requires(E value)
{
    enumNames(value);
};

template<NamedEnum E>
QString nameOf(E value)
{
    return QString::fromLatin1(enumNames(value).at(static_cast<std::size_t>(value)));
}

template<NamedEnum E>
std::optional<E> enumFrom(const QString& name)
{
    const auto names = enumNames(E{});
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (name.compare(QLatin1StringView(names.at(i)), Qt::CaseInsensitive) == 0)
            return static_cast<E>(i);
    }
    return std::nullopt;
}

} // namespace tfw
