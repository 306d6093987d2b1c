#include "core/source/Checkout.h"

#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/source/AppliedPatches.h"
#include "core/source/Edits.h"

#include <QDir>

namespace tfw {
namespace {

const Project* projectAt(const QString& folder)
{
    const auto found = std::ranges::find_if(projects(), [&](const Project& project) {
        return std::ranges::all_of(project.markers,
                                   [&](const QString& marker) { return QFileInfo(folder + '/' + marker).isFile(); });
    });
    return found == projects().end() ? nullptr : &*found;
}

Error notACheckout(const QString& folder)
{
    const QString message = Tr::tr("%1 is not a checkout of TensorFlow, nor any other Bazel workspace.").arg(folder);
    QStringList nearby = glob(folder + "/*").mid(0, 200);
    for (QString above = folder; above.size() > 1;)
        nearby.prepend(above = parentOf(above));
    for (const QString& other : std::as_const(nearby)) {
        if (const Project* project = projectAt(other); project && project->traits.contains(Trait::Package))
            return {message, Tr::tr("Did you mean %1?").arg(other)};
    }
    return {message, Tr::tr("Choose the folder that holds configure.py and WORKSPACE.")};
}

Version statedVersion(const Checkout& checkout)
{
    for (const auto& source : checkout.project.versionSources) {
        const QString text = textOf(checkout.path + '/' + source.file);
        const QStringList parts =
            mapped(source.patterns, [&](const QString& pattern) { return capture(text, pattern); });
        if (!parts.contains(QString()))
            return Version::fromString(parts.join('.'));
    }
    return {};
}

Version eraOf(const Checkout& checkout)
{
    if (!checkout.project.fixedEra.isNull())
        return checkout.project.fixedEra;
    if (checkout.version.isNull())
        return Version(99, 0); // a layout newer than any known one
    Version era = minorOf(checkout.version);
    for (const auto& [bazel, floor] : checkout.project.eraByBazel.asKeyValueRange()) {
        if (checkout.wantedBazel >= bazel)
            era = std::max(era, floor);
    }
    for (const auto& [variable, ceiling] : checkout.project.lastEraAsking.asKeyValueRange()) {
        if (checkout.asks(variable))
            era = std::min(era, ceiling);
    }
    return era;
}

void readBazelNeeds(Checkout& checkout, const QString& script)
{
    const auto limit = [&](const QString& pattern) { return versionIn(capture(script, pattern)); };
    VersionRange& accepted = checkout.acceptedBazel;
    accepted = {limit(R"((?:_TF_MIN_BAZEL_VERSION = |check_bazel_version\()'(.+?)')"),
                limit(R"((?:_TF_MAX_BAZEL_VERSION = |check_bazel_version\('.+', )'(.+?)')")};
    checkout.wantedBazel = versionIn(capture(textOf(checkout.path + "/.bazelversion"), R"(^\s*(\d.*))"));
    const bool endsAtAnyMinor = accepted.last.minorVersion() == 99;
    if (checkout.wantedBazel.isNull())
        checkout.wantedBazel = endsAtAnyMinor || accepted.last.isNull() ? accepted.first : accepted.last;
    if (endsAtAnyMinor)
        accepted.last = Version(accepted.last.majorVersion());
    if (accepted.last.isNull())
        accepted = checkout.project.bazel;
}

HermeticChoices readHermetic(const Checkout& checkout, const QString& library)
{
    const QString tables = textOf(checkout.path + "/third_party/gpus/cuda/hermetic/cuda_redist_versions.bzl");
    const QString table = capture(tables, '^' + library + R"(_REDIST_JSON_DICT = \{([\s\S]*?)^\})");
    return {capture(checkout.bazelrc, R"(^\w+:cuda(?:_version)? .*HERMETIC_)" + library + R"(_VERSION="?([\d.]+))"),
            captureAll(table, R"re(^\s*"([\d.]+)":)re")};
}

QList<UserRcLine> readUserRc(const QString& checkout)
{
    QList<UserRcLine> lines;
    for (const QString& file : {checkout + "/.bazelrc.user", QDir::homePath() + "/.bazelrc"}) {
        const QStringList texts = textOf(file).split('\n');
        for (int i = 0; i < texts.size(); ++i) {
            if (!capture(texts[i], R"(^\s*(build|common)\b)").isEmpty())
                lines.append({file, i + 1, texts[i].trimmed()});
        }
    }
    return lines;
}

void readFeatures(Checkout& checkout)
{
    const QString& root = checkout.path;
    checkout.bazelrc = textOf(root + "/.bazelrc");
    checkout.configs =
        captureAll(checkout.bazelrc + textOf(root + "/tools/bazel.rc"), R"(^(?:build|common):([\w+-]+)\s)");
    checkout.configs.removeDuplicates();
    checkout.userRc = readUserRc(root);
    for (const Packaging& way : std::as_const(checkout.project.packagings)) {
        checkout.packaging = way;
        if (textOf(root + '/' + way.conditionFile).contains(way.conditionText))
            break;
    }
    checkout.nativeProducts = nativeProductsOf(checkout.traits, root);
    checkout.mpiRules = textOf(root + "/third_party/mpi/mpi.bzl");
    for (const QString& folder : QStringList{"/*", "/experimental/*", "/tools/benchmark/experimental/ios"}) {
        const QString lite = root + "/tensorflow/lite" + folder;
        checkout.appleFiles += glob(lite + "/BUILD.apple") + glob(lite + "/TensorFlowLiteObjC.podspec")
                               + glob(lite + "/TensorFlowLiteSwift.podspec");
    }
    for (const QString& lock : glob(root + "/requirements_lock_3_*.txt"))
        checkout.hermeticPythons.append(Version(3, capture(fileNameOf(lock), R"(_3_(\d+))").toInt()));
    std::ranges::sort(checkout.hermeticPythons);
    checkout.hermeticCuda = readHermetic(checkout, "CUDA");
    checkout.hermeticCudnn = readHermetic(checkout, "CUDNN");
}

QList<Requirement> readRequirements(const QString& root)
{
    const QString setup = root + "/tensorflow/tools/pip_package/setup.py";
    const QString list = capture(textOf(setup) + textOf(setup + ".tpl"), R"(^REQUIRED_PACKAGES = \[([\s\S]*?)^\])");
    QList<Requirement> requirements;
    for (const QString& text : captureAll(list, R"(^\s*\x27([^\x27]+)\x27)")) {
        if (const auto requirement = Requirement::parse(text))
            requirements.append(*requirement);
    }
    return requirements;
}

QStringList readSupportedGfx(const QString& root)
{
    for (const char* header : {"/third_party/xla/xla/stream_executor/rocm/rocm_compute_capability.h",
                               "/third_party/xla/xla/stream_executor/device_description.h",
                               "/tensorflow/compiler/xla/stream_executor/device_description.h",
                               "/tensorflow/stream_executor/device_description.h"}) {
        const QString list =
            capture(textOf(root + QLatin1StringView(header)),
                    R"((?:kSupportedGfxVersions\[\]|supported_gfx_versions\(\) *(?:const *)?\{)([^}]*)\})");
        if (!list.isEmpty())
            return captureAll(list, R"(\x22(gfx\w+))");
    }
    return {};
}

void readBuildNeeds(Checkout& checkout)
{
    const QString& root = checkout.path;
    const QString rcFiles = QStringList{textOf("/etc/bazel.bazelrc"), checkout.bazelrc, textOf(root + "/.bazelrc.user"),
                                        textOf(QDir::homePath() + "/.bazelrc")}
                                .join('\n');
    for (const QString& line : captureAll(rcFiles, R"(^\s*startup\s(.*))")) {
        const QString words = splitWords(line).value_or(QStringList()).join('\n');
        for (auto [flag, folder] : {std::pair("output_user_root", &checkout.outputUserRoot),
                                    std::pair("output_base", &checkout.outputBase)}) {
            if (const QString named = capture(words, QString(R"(^--%1[=\n](.+))").arg(QLatin1StringView(flag)));
                !named.isEmpty())
                *folder = named.startsWith('~') ? absolutePath(named) : QDir(root).absoluteFilePath(named);
        }
    }
    const QString workspace =
        textOf(root + "/WORKSPACE") + textOf(root + "/WORKSPACE.bazel") + textOf(root + "/MODULE.bazel");
    const bool namesDownloads =
        !capture(workspace, R"(^[^#\n]*(http_|git_repository|bazel_dep|_deps\(|_dependencies\())").isEmpty();
    checkout.mayDownload = checkout.is(Trait::Package) ? checkout.has(Trait::DownloadsDependencies) : namesDownloads;
    const QString configuration = textOf(root + '/' + checkout.project.rcFile);
    checkout.hasForeignConfiguration = configuration.contains("--action_env") && !configuration.contains(rcMarker);
    checkout.requirements = readRequirements(root);
    checkout.supportedGfx = readSupportedGfx(root);
    checkout.hasPython2Tools =
        textOf(root + "/tensorflow/python/tools/api/generator/api_gen.bzl").contains(R"(python_version = "PY2")");
}

VersionRange acceptedTensorFlow(const Checkout& checkout)
{
    const QString text = textOf(checkout.path + "/tensorflow_addons/version.py");
    const Version first = versionIn(capture(text, "^INCLUSIVE_MIN_TF_VERSION(.*)"));
    const Version beyond = versionIn(capture(text, "^EXCLUSIVE_MAX_TF_VERSION(.*)"));
    if (beyond.isNull())
        return {checkout.tested.tensorFlow, checkout.tested.tensorFlow};
    return {minorOf(first), Version(beyond.majorVersion(), beyond.minorVersion() - 1)};
}

} // namespace

QString Checkout::title() const
{
    return has(Trait::HasReleases) && !version.isNull() ? project.name + ' ' + version.toString() : project.name;
}

Result<Checkout> readCheckout(const QString& folder)
{
    if (!QFileInfo(folder).isDir())
        return fail(Tr::tr("There is no folder %1.").arg(folder),
                    Tr::tr("Choose the folder that holds configure.py and WORKSPACE."));
    const QString root = realPath(folder);
    const Project* project = projectAt(root);
    if (!project)
        return fail(notACheckout(root));

    Checkout checkout{.path = root, .project = *project, .isWritable = canWriteTo(root)};
    const QString script = textOf(root + "/configure.py");
    checkout.variables = project->variables;
    if (project->traits.contains(Trait::TensorFlow))
        checkout.variables += captureAll(script, R"(\b([A-Z]+_[A-Z_]+)\b)");
    checkout.variables.removeDuplicates();
    checkout.version = statedVersion(checkout);
    readBazelNeeds(checkout, script);
    checkout.era = eraOf(checkout);
    checkout.traits = traitsOf(*project, checkout.era, root);
    checkout.tested = testedRelease(project->id, checkout.era);
    if (checkout.wantedBazel.isNull())
        checkout.wantedBazel = checkout.tested.bazel;
    readFeatures(checkout);
    readBuildNeeds(checkout);
    checkout.acceptedTensorFlow = acceptedTensorFlow(checkout);
    checkout.appliedPatches = mapped(readPatchRecord(root).value_or(QList<AppliedPatch>()), &AppliedPatch::path);
    if (checkout.is(Trait::TensorFlow))
        checkout.curePatches = curePatchesFor(root, checkout.appliedPatches);
    checkout.lastTools = lastToolsOf(root);
    checkout.lastSettings = lastSettingsOf(root);
    return checkout;
}

} // namespace tfw
