#include "core/base/Json.h"
#include "core/profile/Option.h"
#include "core/profile/ProfileFile.h"

namespace tfw {

namespace {

QJsonObject schemaOf(const Option& option)
{
    QJsonObject schema{{"description", option.help}};
    if (option.type == OptionType::Choice)
        schema["enum"] = jsonArray(option.choices, &Choice::value);
    else if (option.type == OptionType::Count)
        schema = {
            {"description", option.help}, {"type", "integer"}, {"minimum", option.least}, {"maximum", option.most}};
    else
        schema["type"] = option.type == OptionType::Switch ? QJsonValue("boolean") : QJsonArray{"string", "array"};
    return schema;
}

} // namespace

QJsonObject profileSchema()
{
    QJsonObject known;
    for (const Option& option : options())
        known[option.id] = schemaOf(option);
    const auto ofType = [](const QString& type) { return QJsonObject{{"type", type}}; };
    return {{"$schema", "http://json-schema.org/draft-07/schema#"},
            {"title", "tfwizard profile"},
            {"type", "object"},
            {"required", QJsonArray{"format", "options"}},
            {"properties", QJsonObject{{"format", QJsonObject{{"const", profileFormat}}},
                                       {"name", ofType("string")},
                                       {"description", ofType("string")},
                                       {"needs_review", ofType("boolean")},
                                       {importedRcKey, QJsonObject{{"type", "array"}, {"items", ofType("string")}}},
                                       {"options", QJsonObject{{"type", "object"}, {"properties", known}}}}}};
}

} // namespace tfw
