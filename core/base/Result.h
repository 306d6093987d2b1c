#pragma once

#include <QString>

#include <concepts>
#include <tl/expected.hpp>

namespace tfw {

struct Error
{
    QString message;    ///< Names the cause.
    QString nextStep{}; ///< What the user can do about it; empty when there is nothing to add.

    int lineNumber = 0;     ///< In the text that it is about, if it is about one.
    bool isTimeout = false; ///< There was no answer, which says nothing against what was asked.

    QString text() const
    {
        if (nextStep.isEmpty())
            return message;
        const bool isSentence = message.endsWith('.') && !message.contains('\n');
        return message + (isSentence ? ' ' : '\n') + nextStep;
    }
    bool operator==(const Error&) const = default;
};

template<typename T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Error error)
{
    return tl::make_unexpected(std::move(error));
}

inline tl::unexpected<Error> fail(QString message, QString nextStep = {})
{
    return fail(Error{std::move(message), std::move(nextStep)});
}

/// Calls `then` with the value that `result` holds, or with nothing if it takes nothing.
template<typename Then, typename T>
auto callWith(const Then& then, const Result<T>& result)
{
    if constexpr (std::invocable<Then>)
        return then();
    else
        return then(*result);
}

} // namespace tfw
