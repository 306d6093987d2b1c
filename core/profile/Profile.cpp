#include "core/profile/Profile.h"

#include "core/profile/Option.h"

namespace tfw {

Result<> Profile::set(const QString& id, const QString& text)
{
    return findOption(id).and_then([&](const Option* option) -> Result<> {
        const auto value = option->parse(text);
        if (!value)
            return fail(option->id + ": " + value.error().message, value.error().nextStep);
        m_values.insert(option->id, *value);
        return {};
    });
}

Result<> Profile::setSource(const QString& folder)
{
    return set(key::source.id(), folder).map([this] { unset(key::practice.id()); });
}

} // namespace tfw
