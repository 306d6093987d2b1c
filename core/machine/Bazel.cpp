#include "core/machine/Bazel.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

namespace tfw {
namespace {

bool looksLikeBazelisk(const QString& path)
{
    // Bazelisk is a few megabytes and Bazel itself tens. Bazel's own wrapper script names Bazelisk in its advice.
    const QByteArray content = readFile(path, 20_MiB).value_or(QByteArray());
    return fileNameOf(realPath(path)).startsWith("bazelisk") || content.contains("BAZELISK_HOME");
}

/// conda-forge's `bazel` is a script that splits arguments at spaces, so its binary is started directly.
void adoptCondaLayout(Bazel& bazel)
{
    const QString prefix = parentOf(parentOf(realPath(bazel.path)));
    const QStringList servers = glob(prefix + "/share/bazel/install/*/A-server.jar");
    if (servers.size() != 1 || !isProgram(prefix + "/bin/bazel-real"))
        return;
    const QString installBase = parentOf(servers.first());
    bazel.launcher = {
        prefix + "/bin/bazel-real", {"--install_base=" + installBase}, {{"JAVA_HOME", prefix + "/lib/jvm"}}};
    if (QFileInfo(servers.first()).lastModified() < QDateTime::currentDateTime().addDays(qint64(9) * 365)) {
        bazel.problem =
            Tr::tr("%1 calls its installation corrupt, because it expects its files to be dated nine years ahead.")
                .arg(bazel.path);
        bazel.repair =
            joinWords({"find", installBase, "-type", "f", "-exec", "touch", "-m", "-d", "+10 years", "{}", "+"});
    }
}

/// Debian's `bazel` is a script that refuses any `.bazelversion`, beside a binary that does not know its version.
void adoptDebianLayout(Bazel& bazel)
{
    const QString binary = glob("/usr/bin/bazel-*").filter(QRegularExpression(R"(/bazel-\d+$)")).value(0);
    if (binary.isEmpty() || !QStringList{"/usr/bin/bazel", binary}.contains(realPath(bazel.path)))
        return;
    bazel.launcher.program = binary;
    bazel.version =
        versionIn(outputOf({"/usr/bin/dpkg-query", {"-W", "-f=${Version}", "bazel-bootstrap"}}).value_or(QString()));
}

} // namespace

QStringList findBazels(const Host& host)
{
    QStringList paths = host.findPrograms(R"(bazel(isk|-\d+\.\d+.*)?)");
    for (const QString& prefix : host.condaEnvironments())
        paths += glob(prefix + "/bin/bazel");
    const QString cache = host.cacheHome() + "/bazelisk";
    const QString downloads = host.environment.value("BAZELISK_HOME", cache) + "/downloads";
    paths += glob(downloads + "/sha256/*/bin/bazel") + glob(downloads + "/bazelbuild/*/bin/bazel");
    return withoutAliases(paths + glob(downloadedBazels(host) + "/*/bazel"));
}

Bazel probeBazel(const QString& path)
{
    Bazel bazel{.path = path, .launcher = {path}};
    if (!isProgram(path)) {
        bazel.problem = Tr::tr("There is no program at %1.").arg(path);
        return bazel;
    }
    bazel.isBazelisk = looksLikeBazelisk(path);
    if (bazel.isBazelisk)
        return bazel;
    adoptCondaLayout(bazel);
    adoptDebianLayout(bazel);
    if (!bazel.version.isNull())
        return bazel;

    Command question{bazel.launcher.program, {"--version"}, bazel.launcher.environment};
    auto answer = outputOf(question);
    if (!answer) { // --version came with Bazel 0.27
        question.arguments = {"--batch", "--bazelrc=/dev/null", "version"};
        if (const auto older = outputOf(question))
            answer = older;
    }
    const QString label = capture(answer.value_or(QString()), R"(^(?:bazel|Build label:) (\S+))");
    bazel.version = versionIn(label);
    if (label.isEmpty())
        bazel.problem = answer ? Tr::tr("%1 is not Bazel.").arg(path) : answer.error().message;
    return bazel;
}

QString downloadedBazels(const Host& host)
{
    return host.cacheHome() + "/tfwizard/bazel";
}

} // namespace tfw
