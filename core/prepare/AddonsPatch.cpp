#include "core/prepare/AddonsPatch.h"

#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/source/Diff.h"
#include "core/source/Edits.h"

#include <QRegularExpression>

namespace tfw {

namespace {

/// For a string in Python or Starlark.
QString literal(const QString& text, QChar quote)
{
    return quote + QString(text).replace('\\', "\\\\").replace(quote, QString('\\') + quote) + quote;
}

/// Unlike QString::replace(), takes the replacement for plain text.
void substitute(QString& text, const QString& pattern,
                const std::function<QString(const QRegularExpressionMatch&)>& replacement)
{
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    for (auto match = expression.match(text); match.hasMatch();) {
        const QString fresh = replacement(match);
        const qsizetype start = match.capturedStart();
        text.replace(start, match.capturedLength(), fresh);
        match = expression.match(text, start + fresh.size());
    }
}

Result<QStringList> includeFoldersOf(const QString& compiler)
{
    return run({compiler, {"-E", "-v", "-x", "c++", "/dev/null"}, {{"LC_ALL", "C"}}}).map([](const Output& output) {
        return mapped(
            captureAll(capture(output.err, R"(<\.\.\.> search starts here:([\s\S]*)End of search)"), "^ (/.*)"),
            realPath);
    });
}

QString pointedAt(QString text, const Setup& setup, const QStringList& includes)
{
    const QString toolkit = setup.toolkit()->path;
    const auto with = [](const QString& fixed) { return [fixed](const QRegularExpressionMatch&) { return fixed; }; };
    const auto listed = [](const QStringList& items, const QString& indent) {
        return mapped(items, [&](const QString& item) { return indent + literal(item, '"') + ",\n"; }).join(QString());
    };
    const QStringList capabilities = mapped(setup[key::capabilities], &ComputeCapability::dotted);
    substitute(text, "'/dt7/usr/bin/gcc'", with(literal(setup.compiler()->path, '\'')));
    substitute(text, R"((?:^ *"/dt7/.*\n)+)", with(listed(includes, "        ")));
    substitute(text, R"((['"])/usr/local/cuda-[\d.]+(/[^'"]*)\1)", [&](const QRegularExpressionMatch& match) {
        return literal(toolkit + match.captured(2), match.captured(1).front());
    });
    substitute(text, R"(^NVCC_VERSION = \K'[\d.]+')", with(literal(setup.toolkit()->version.toString(), '\'')));
    if (capabilities.isEmpty())
        return text;
    substitute(text, R"(supported_cuda_compute_capabilities = \[\K[^\]]+)",
               with('"' + capabilities.join("\", \"") + '"'));
    substitute(text, R"(^_DEFAULT_CUDA_COMPUTE_CAPABILITIES = \[\n\K[^\]]+)", with(listed(capabilities, "    ")));
    return text;
}

} // namespace

bool offersAddonsPatch(const Setup& setup)
{
    return setup.checkout.has(Trait::HardCodesContainerToolchain) && setup.uses(Accelerator::Cuda);
}

Result<QString> writeAddonsPatch(const Setup& setup)
{
    if (!offersAddonsPatch(setup) || !setup.toolkit() || !setup.compiler())
        return fail(Tr::tr("The toolchain patch is for Addons up to 0.16, with a CUDA toolkit and a compiler chosen."));
    const auto includes = includeFoldersOf(setup.compiler()->path);
    if (!includes || includes->isEmpty())
        return fail(Tr::tr("%1 does not tell its header folders.").arg(setup.compiler()->path));

    const QString root = setup.checkout.path;
    const QString folder = root + "/build_deps/toolchains";
    const QStringList files = glob(folder + "/*nvcc*/BUILD")
                              + glob(folder + "/*nvcc*/clang/bin/crosstool_wrapper_driver_is_not_gcc")
                              + glob(folder + "/gpu/cuda_configure.bzl");
    if (!mapped(files, textOf).join('\n').contains("/dt7/"))
        return fail(Tr::tr("The toolchain files under %1 are missing, or edited already.").arg(folder),
                    Tr::tr("Undo the earlier patch first."));
    QByteArray patch;
    for (const QString& file : files) {
        const QByteArray before = readFile(file).value_or(QByteArray());
        patch += makeDiff(file.mid(root.size() + 1), before,
                          pointedAt(QString::fromUtf8(before), setup, *includes).toUtf8());
    }
    return savePatch("addons-toolchain", patch, root);
}

} // namespace tfw
