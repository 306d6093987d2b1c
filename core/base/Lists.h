#pragma once

#include <QList>

#include <algorithm>
#include <functional>

namespace tfw {

/// The first item whose `member` equals `value`, or null.
template<typename Item, typename Member, typename Value>
const Item* findBy(const QList<Item>& items, Member member, const Value& value)
{
    const auto found = std::ranges::find(items, value, member);
    return found == items.end() ? nullptr : &*found;
}

template<typename Items, typename Function>
auto mapped(const Items& items, Function function)
{
    QList<std::decay_t<decltype(std::invoke(function, *items.begin()))>> result;
    for (const auto& item : items)
        result.append(std::invoke(function, item));
    return result;
}

} // namespace tfw
