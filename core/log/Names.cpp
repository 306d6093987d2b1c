#include "core/log/Names.h"

#include <QDir>
#include <QRegularExpression>

#include <cxxabi.h>
#include <memory>

namespace tfw {

std::optional<CsvRow> lookUpName(const QString& table, const QString& name)
{
    static const auto tables = [] {
        QHash<QString, QList<CsvRow>> all;
        for (const QFileInfo& file : QDir(":/tables/names").entryInfoList())
            all.insert(file.baseName(), csvTable("names/" + file.baseName()));
        return all;
    }();
    if (!tables.contains(table))
        qFatal("There is no table names/%s.csv", qPrintable(table));
    for (const CsvRow& row : tables[table]) {
        if (name.contains(QRegularExpression(QRegularExpression::anchoredPattern(row["names"]))))
            return row;
    }
    return std::nullopt;
}

QString demangled(const QString& symbol)
{
    constexpr qsizetype longest = 1000;                                              // the demangler recurses
    const QByteArray mangled = symbol.mid(int(symbol.startsWith("__Z"))).toLatin1(); // macOS adds an underscore
    if (!mangled.startsWith("_Z") || mangled.size() > longest)
        return symbol;
    const std::unique_ptr<char, decltype(&std::free)> plain(
        abi::__cxa_demangle(mangled.constData(), nullptr, nullptr, nullptr), &std::free);
    return plain ? QString::fromLatin1(plain.get()) : symbol;
}

} // namespace tfw
