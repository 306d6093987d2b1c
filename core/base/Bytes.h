#pragma once

#include <QString>

#include <compare>
#include <optional>

namespace tfw {

/// An amount of memory or disk. Negative when it is a shortfall.
class Bytes
{
public:
    constexpr Bytes() = default;
    constexpr explicit Bytes(qint64 count)
        : m_count(count)
    {
    }

    /// Reads `3G`, `1.5 GiB` or `512mb`. Units are powers of 1024; a bare number is megabytes, as in Bazel.
    static std::optional<Bytes> parse(const QString& text);

    constexpr qint64 count() const { return m_count; }
    constexpr qint64 mebibytes() const { return m_count / (qint64(1) << 20); }

    /// For people: `1.1 GB`.
    QString toText() const;
    /// For files, exact to a megabyte: `1.5G` or `1100M`.
    QString toSetting() const;

    constexpr auto operator<=>(const Bytes&) const = default; // NOLINT(modernize-use-nullptr): clang-tidy 14 errs
    constexpr Bytes operator+(Bytes other) const { return Bytes(m_count + other.m_count); }
    constexpr Bytes operator-(Bytes other) const { return Bytes(m_count - other.m_count); }
    constexpr Bytes operator*(double factor) const { return Bytes(qint64(double(m_count) * factor)); }
    constexpr double operator/(Bytes other) const { return double(m_count) / double(other.m_count); }
    constexpr Bytes& operator+=(Bytes other) { return *this = *this + other; }
    constexpr Bytes& operator-=(Bytes other) { return *this = *this - other; }

private:
    qint64 m_count = 0;
};

constexpr Bytes operator""_MiB(unsigned long long count)
{
    return Bytes(qint64(count << 20U));
}

constexpr Bytes operator""_GiB(unsigned long long count)
{
    return Bytes(qint64(count << 30U));
}

} // namespace tfw
