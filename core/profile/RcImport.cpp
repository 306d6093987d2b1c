#include "core/profile/RcImport.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/profile/Option.h"
#include "core/profile/RcFile.h"

#include <QRegularExpression>

namespace tfw {

namespace {

/// What one option of an rc line stands for.
struct Meaning
{
    QMap<QString, QString> settings{}; ///< None for what follows from other settings.
    QString carrier{};                 ///< The setting whose value ends the option, if one does.
    QString prefix{};                  ///< The option without that value.
};

std::optional<Meaning> carrying(const QString& id, const QString& option, const QString& value,
                                QMap<QString, QString> others = {})
{
    const Option& known = optionOf(id);
    const bool isRelative = (known.isPath() || known.type == OptionType::Paths)
                            && std::ranges::any_of(value.split(',', Qt::SkipEmptyParts),
                                                   [](const QString& path) { return !path.startsWith('/'); });
    const auto parsed = known.parse(value);
    if (!parsed || isRelative) // it would be anchored at whichever folder tfwizard runs in
        return std::nullopt;
    others.insert(id, *parsed);
    return Meaning{others, id, option.chopped(value.size())};
}

Meaning choosing(Accelerator accelerator)
{
    return {{{key::accelerator.id(), nameOf(accelerator)}}};
}

std::optional<Meaning> meaningOfVariable(const QString& option, const QString& name, const QString& value)
{
    static const QMap<QString, Accelerator> accelerators{{"TF_NEED_CUDA", Accelerator::Cuda},
                                                         {"TF_NEED_ROCM", Accelerator::Rocm},
                                                         {"TF_NEED_OPENCL_SYCL", Accelerator::Sycl}};
    static const QStringList derived{
        "TF_HEADER_DIR",      "TF_SHARED_LIBRARY_DIR", "TF_SHARED_LIBRARY_NAME", "TF_CXX11_ABI_FLAG",
        "TF_CPLUSPLUS_VER",   "TF_CUDA_CLANG",         "BAZEL_COMPILER",         "ROCM_ROOT",
        "ANDROID_NDK_VERSION"};
    const QString android = key::android.id();
    if (accelerators.contains(name))
        return value == "1" ? choosing(accelerators[name]) : Meaning();
    if (derived.contains(name))
        return Meaning();
    if (name.endsWith("_CUDA_COMPUTE_CAPABILITIES"))
        return carrying(key::capabilities.id(), option, value);
    if (name == "GCC_HOST_COMPILER_PATH" || name.startsWith("CLANG_") || option.startsWith("--repo_env=CC="))
        return name.endsWith("_COMPILER_PATH") || name == "CC" ? carrying(key::compiler.id(), option, value)
                                                               : std::nullopt;
    if (name == "ANDROID_SDK_API_LEVEL")
        return carrying(key::androidApi.id(), option, value, {{android, switchText(true)}});
    const Option* known = findBy(options(), &Option::variable, name);
    if (!known || known->id == key::optFlags.id() || known->when.contains(key::mpi.id()))
        return std::nullopt;
    return carrying(known->id, option, value,
                    known->when.contains(android) ? QMap<QString, QString>{{android, switchText(true)}}
                                                  : QMap<QString, QString>());
}

std::optional<Meaning> meaningOfConfig(const QString& name)
{
    if (const auto accelerator = enumFrom<Accelerator>(name); accelerator && *accelerator != Accelerator::Cpu)
        return choosing(*accelerator);
    if (name == "cuda_clang")
        return Meaning{{{key::accelerator.id(), nameOf(Accelerator::Cuda)},
                        {key::cudaCompiler.id(), nameOf(CudaCompiler::Clang)}}};
    if (QStringList{key::xla.id(), key::tensorrt.id(), key::downloadClang.id()}.contains(name))
        return Meaning{{{name, switchText(true)}}};
    return name == "None" ? std::optional(Meaning{{{key::mpi.id(), switchText(true)}}}) : std::nullopt;
}

std::optional<Meaning> meaningOf(const QString& command, const QString& option)
{
    static const QRegularExpression variable(R"(\A--(action_env|repo_env|define)=(\w+)=(.*)\z)");
    static const QRegularExpression featureSwitch(R"(\A--define=with_(\w+)_support=(?:true|false)\z)");
    const auto match = variable.match(option);
    const QString feature = featureSwitch.match(option).captured(1);
    if (const Option* known = findBy(options(), &Option::id, feature); known && known->type == OptionType::Switch) {
        if (command == "build")
            return Meaning{{{feature, switchText(option.endsWith("true"))}}};
        return command == "build:None" || command == "build:" + feature ? std::optional(Meaning()) : std::nullopt;
    }
    if (command == "build:opt" && option.startsWith("--copt="))
        return Meaning{{{key::cpuTarget.id(), nameOf(CpuTarget::Custom)}}, key::optFlags.id(), "--copt="};
    if (command == "build:opt" && (option.startsWith("--host_copt=-m") || option == "--host_copt=-Wno-sign-compare"))
        return Meaning();
    if (command == "test" && option == "--config=cuda")
        return Meaning();
    if (command != "build" && (command != "build:cuda" || !match.hasMatch()))
        return std::nullopt;
    if (option.startsWith("--python_path="))
        return carrying(key::python.id(), option, option.section('=', 1));
    if (option.startsWith("--config="))
        return meaningOfConfig(option.section('=', 1));
    // Upstream writes the folders of system libraries as defines, and nothing else that has a variable.
    const bool isFolder =
        QStringList{"PREFIX", "LIBDIR", "INCLUDEDIR", "PROTOBUF_INCLUDE_PATH"}.contains(match.captured(2));
    return match.hasMatch() && isFolder == (match.captured(1) == "define")
               ? meaningOfVariable(option, match.captured(2), match.captured(3))
               : std::nullopt;
}

QMap<QString, QString> settingsIn(const QStringList& importedRc)
{
    QMap<QString, QString> settings;
    QStringList flags;
    for (const RcLine& line : parseRc(importedRc.join('\n'))) {
        // Up to 2.1 a switch that is off stays available as a --config.
        if (const QString feature = line.command.section(':', 1);
            line.options.contains("--define=with_" + feature + "_support=true")
            && findBy(options(), &Option::id, feature))
            settings.insert(feature, settings.value(feature, switchText(false)));
        for (const QString& option : line.options) {
            const Meaning meaning = meaningOf(line.command, option).value_or(Meaning());
            settings.insert(meaning.settings);
            if (meaning.carrier == key::optFlags.id())
                flags.append(option.section('=', 1));
        }
    }
    if (const auto parsed = optionOf(key::optFlags.id()).parse(joinWords(flags)); parsed && !flags.isEmpty())
        settings.insert(key::optFlags.id(), *parsed);
    return settings;
}

/// The options that shape upstream's part of the rc file, and differ from what was imported.
QStringList editedOptions(const Profile& profile)
{
    const QMap<QString, QString> imported = settingsIn(profile.importedRc);
    QStringList edited;
    for (const Option& option : options()) {
        const bool shapesLines = !option.variable.isEmpty()
                                 || (option.page != Page::Source && option.page < Page::Features
                                     && option.id != key::buildType.id() && option.id != key::defaults.id());
        if (shapesLines
            && (imported.contains(option.id) != profile.values().contains(option.id)
                || imported.value(option.id) != profile.values().value(option.id)))
            edited.append(option.id);
    }
    return edited;
}

QString spelled(const QString& command, const QStringList& options)
{
    return joinWords(QStringList{command} + options);
}

QString rcValue(const Option& option, const QString& value)
{
    return option.type == OptionType::Switch ? switchDigit(Key<bool>::decode(value)) : value;
}

} // namespace

Result<Profile> importRc(const QString& text)
{
    static const QRegularExpression control(R"([\x00-\x08\x0e-\x1f])");
    static const QRegularExpression command(R"(\A(build|common|test|startup|run|import|try-import)(:.+)?\z)");
    Profile profile;
    profile.importedRc = QString(text).replace("\r\n", "\n").split('\n');
    profile.importedRc.removeAll(rcMarker);
    while (!profile.importedRc.isEmpty() && profile.importedRc.last().trimmed().isEmpty())
        profile.importedRc.removeLast();
    if (text.contains(control) || mapped(parseRc(text), &RcLine::command).filter(command).isEmpty())
        return fail(Tr::tr("it is not a Bazel rc file: no line starts with a command such as `build`."));
    if (profile.importedRc.last().endsWith('\\')) // it would swallow what is written after it
        profile.importedRc.append(QString());
    profile.needsReview = true;
    std::ignore = profile.set(key::defaults.id(), nameOf(Defaults::Upstream));
    const QMap<QString, QString> settings = settingsIn(profile.importedRc);
    for (const auto& [id, value] : settings.asKeyValueRange())
        std::ignore = profile.set(id, value); // parsed already
    return profile;
}

bool isAsImported(const Profile& profile)
{
    return !profile.importedRc.isEmpty() && editedOptions(profile).isEmpty();
}

QString importedVariable(const Profile& profile, const QString& name)
{
    QString value;
    for (const RcLine& line : parseRc(profile.importedRc.join('\n')))
        value = assignmentsIn(line).value(name, value);
    return value;
}

QStringList foreignLines(const QStringList& importedRc)
{
    QStringList lines;
    for (const RcLine& line : importedRc.isEmpty() ? QList<RcLine>() : parseRc(importedRc.join('\n'))) {
        QStringList unknown = line.options;
        if (unknown.removeIf([&](const QString& option) { return meaningOf(line.command, option).has_value(); }) == 0)
            lines.append(line.text);
        else if (!unknown.isEmpty())
            lines.append(spelled(line.command, unknown));
    }
    return lines;
}

Result<QString> editedRc(const Profile& profile)
{
    const QStringList edited = editedOptions(profile);
    QStringList unwritten = edited;
    QStringList lines;
    for (const RcLine& line : parseRc(profile.importedRc.join('\n'))) {
        QStringList kept;
        for (const QString& option : line.options) {
            const Meaning meaning = meaningOf(line.command, option).value_or(Meaning());
            if (!edited.contains(meaning.carrier)) {
                kept.append(option);
            } else if (meaning.carrier != key::optFlags.id()) {
                unwritten.removeAll(meaning.carrier);
                if (profile.values().contains(meaning.carrier))
                    kept.append(meaning.prefix + rcValue(optionOf(meaning.carrier), profile.values()[meaning.carrier]));
            }
        }
        if (kept == line.options || !kept.isEmpty())
            lines.append(kept == line.options ? line.text : spelled(line.command, kept));
    }
    for (const QString& id : std::as_const(unwritten)) {
        const Option& option = optionOf(id);
        if (id == key::optFlags.id())
            lines += mapped(profile[key::optFlags],
                            [](const QString& flag) { return spelled("build:opt", {"--copt=" + flag}); });
        else if (option.page == Page::Accelerator && !option.variable.isEmpty() && option.type != OptionType::Switch
                 && !option.variable.contains("HERMETIC"))
            lines.append(spelled("build", {"--action_env=" + option.variable + '=' + profile.values()[id]}));
        else
            return fail(Tr::tr("\"%1\" was changed after the import, and its lines depend on the release.").arg(id),
                        Tr::tr("Name the checkout with --source."));
    }
    return lines.join('\n') + '\n';
}

} // namespace tfw
