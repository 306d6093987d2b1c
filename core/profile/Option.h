#pragma once

#include "core/base/EnumNames.h"
#include "core/source/Checkout.h"

namespace tfw {

enum class OptionType {
    Switch,
    Choice,
    Count,
    Size,
    Text,
    Name,
    VersionText,
    Path,
    Program,
    Installation,
    Paths,
    List,
    Words,
    Configs,
    Capabilities,
    Gfx,
    Sets,
    CpuText,
    Url
};
constexpr auto enumNames(OptionType)
{
    return std::array{"switch",       "choice",  "count",        "size",  "text", "name",  "version",
                      "path",         "program", "installation", "paths", "list", "words", "configs",
                      "capabilities", "gfx",     "sets",         "cpu",   "url"};
}

enum class Page { None, Product, Source, Python, Accelerator, Capabilities, Optimization, Features, Resources };
constexpr auto enumNames(Page)
{
    return std::array{"none",         "product",      "source",   "python",   "accelerator",
                      "capabilities", "optimization", "features", "resources"};
}

/// What a change of an option costs.
enum class Recompiles { Everything, Some, Nothing };
constexpr auto enumNames(Recompiles)
{
    return std::array{"everything", "some", "nothing"};
}

/// The checkouts that an option or one of its choices applies to. Empty fields do not narrow it.
struct Scope
{
    QList<Trait> traits{}; ///< Any of them.
    QString releases{};
    QString marker{};
    QString unless{};
    QString config{};

    bool covers(const Checkout& checkout) const;
};

struct Choice
{
    QString value;
    QString label;
    Scope scope{};
    QStringList aliases{}; ///< Other names that people give it.
    QString help{};
};

/// A row of `options.json`, which explains the fields. Values travel as text in the canonical form of parse().
struct Option
{
    QString id{};
    OptionType type = OptionType::Text;
    Page page = Page::None;
    QString label{};
    QString help{};
    QString variable{};
    Scope scope{};
    QMap<QString, QStringList> when{};
    QList<Choice> choices{};
    std::optional<QString> preset{};
    bool differsUpstream = false;
    std::optional<QString> upstreamPreset{};
    bool keepsEmpty = false; ///< Upstream writes its variable even when that is set to nothing.
    bool isAdvanced = false;
    Recompiles recompiles = Recompiles::Everything;
    int least = 0; ///< For a size, in megabytes.
    int most = 0;

    bool isPath() const
    {
        return type == OptionType::Path || type == OptionType::Program || type == OptionType::Installation;
    }

    /// Reads a value as people write it, and returns its canonical form.
    Result<QString> parse(const QString& text) const;
};

const QList<Option>& options();

/// Case, spaces and dashes do not matter. An error suggests near misses.
Result<const Option*> findOption(const QString& name);

/// For an id that the code itself names.
const Option& optionOf(const QString& id);

} // namespace tfw
