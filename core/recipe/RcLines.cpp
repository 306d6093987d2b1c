#include "core/recipe/RcLines.h"

#include "core/profile/Option.h"
#include "core/profile/RcImport.h"

namespace tfw {

void RcLines::add(const QString& prefix, const QString& value)
{
    add(prefix + quoteWord(value));
}

void RcLines::actionEnv(const QString& name, const QString& value)
{
    add("build --action_env " + name + '=' + doubleQuoted(value));
}

void RcLines::repoEnv(const Setup& setup, const QString& name, const QString& value)
{
    add((setup.bazelVersion() >= Version(1) ? "build --repo_env=" + name : "build --action_env=" + name) + '=', value);
}

void RcLines::actionEnvOf(const Setup& setup, const QString& id)
{
    const Option& option = optionOf(id);
    if (const auto value = setup.text(id); value && (!value->isEmpty() || option.keepsEmpty))
        actionEnv(option.variable, *value);
}

QString doubleQuoted(const QString& text, const QString& special)
{
    QString quoted = "\"";
    for (const QChar character : text) {
        if (special.contains(character))
            quoted += '\\';
        quoted += character;
    }
    return quoted + '"';
}

QStringList importedLines(const Setup& setup)
{
    return isAsImported(setup.profile) ? setup.profile.importedRc : foreignLines(setup.profile.importedRc);
}

QString rcFileText(const Setup& setup)
{
    QStringList upstream;
    if (!isAsImported(setup.profile))
        upstream = setup.checkout.is(Trait::Addons) ? addonsLines(setup) : configureLines(setup);
    upstream += importedLines(setup);
    return upstream.join('\n') + "\n\n" + rcMarker + '\n' + addedLines(setup).join('\n') + '\n';
}

QString toolkitRootFor(const Setup& setup)
{
    const CudaToolkit* toolkit = setup.toolkit();
    if (toolkit && toolkit->layout == CudaLayout::Debian && setup.checkout.has(Trait::NeedsOneCudaFolder))
        return setup.platform().cacheFolder + "/debian-cuda-" + toolkit->version.toString();
    const QString root = setup[key::cudaToolkit];
    return setup.checkout.has(Trait::ResolvesToolkitPath) ? setup.machine.resolved(root) : root;
}

} // namespace tfw
