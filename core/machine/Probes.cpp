#include "core/machine/Probes.h"

#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/Tr.h"

#include <QFileInfo>
#include <QtConcurrentRun>

#include <sys/stat.h>

using namespace std::chrono_literals;

namespace tfw {
namespace {

// One that was merely lying around holds nothing up for longer. If it is chosen, it is asked again with patience.
constexpr std::chrono::milliseconds strayPatience = 15s;

Probe pythonProbe(const Host& host, const QString& path, const QString& searchPath, std::chrono::milliseconds timeout)
{
    return {"python " + path + ' ' + searchPath + QString::number(timeout.count()),
            [=] { return Machine{.pythons = {probePython(host, path, searchPath, timeout)}}; }};
}

Probe strayPythonProbe(const Host& host, const QString& path)
{
    Probe probe = pythonProbe(host, path, {}, path.startsWith("/usr/bin/") ? commandPatience : strayPatience);
    probe.meanwhile.pythons = {{path, Tr::tr("%1 has not answered yet.").arg(path), Python::Answer::Awaited}};
    return probe;
}

Probe compilerProbe(const QString& path)
{
    return {"compiler " + path, [=] { return Machine{.compilers = {probeCompiler(path)}}; }};
}

Probe bazelProbe(const QString& path)
{
    return {"bazel " + path, [=] { return Machine{.bazels = {probeBazel(path)}}; }};
}

Probe cudaProbe(const QString& root)
{
    return {"cuda " + root, [=] {
                Machine answer{.cudaLibraries = probeCudaLibraries(root)};
                if (isProgram(root + "/bin/nvcc"))
                    answer.cudaToolkits.append(probeCudaToolkit(root));
                return answer;
            }};
}

Probe rocmProbe(const QString& root)
{
    return {"rocm " + root, [=] { return Machine{.rocms = {probeRocm(root)}}; }};
}

Place probePlace(const QString& path)
{
    struct stat info = {};
    ::stat(QFile::encodeName(nearestExisting(path)).constData(), &info);
    return {path, realPath(path), QFileInfo::exists(path), canWriteTo(path), freeSpace(path), info.st_dev};
}

Machine askPlatform(const Host& host)
{
    QStringList condas = host.findPrograms("micromamba") + host.findPrograms("mamba|conda");
    for (const char* pattern : {"/*conda*/bin/conda", "/*forge*/bin/conda"})
        condas += glob(host.home + QLatin1StringView(pattern));
    condas += glob(downloadedMicromamba(host));
    Machine answer{.platform = probePlatform(host),
                   .toolchains = findToolchains(host),
                   .toolchainsFolder = toolchainsFolder(host),
                   .conda = condas.value(0),
                   .uv = host.findPrograms("uv").value(0)};
    for (const QString& tool : QStringList{"patchelf", "rsync", "ld.lld", "auditwheel", "qemu-aarch64",
                                           "qemu-aarch64-static", "qemu-arm", "qemu-arm-static"}) {
        for (const QString& folder : systemPath.split(':')) {
            if (isProgram(host.path(folder + '/' + tool)))
                answer.helpers.append(folder + '/' + tool);
        }
        for (const Toolchain& toolchain : std::as_const(answer.toolchains))
            answer.helpers += glob(toolchain.path + "/bin/" + tool);
    }
    return answer;
}

} // namespace

QList<Probe> discoverBasicProbes(const Host& host)
{
    return QList<Probe>{{"platform", [host] { return askPlatform(host); }}} + mapped(findBazels(host), bazelProbe);
}

QList<Probe> discoverProbes(const Host& host)
{
    QList<Probe> probes = discoverBasicProbes(host)
                          + QList<Probe>{
                              {"apple", [host] { return Machine{.apple = probeApple(host)}; }},
                              {"nvidia",
                               [host] {
                                   const NvidiaDriver driver = probeNvidiaDriver(host);
                                   return Machine{.nvidiaDriver = driver.version, .gpus = driver.gpus};
                               }},
                              {"amd", [host] { return Machine{.gpus = probeAmdGpus(host)}; }},
                              {"cuda libraries",
                               [host] {
                                   Machine answer;
                                   for (const QString& root : findCudaLibraryRoots(host))
                                       answer.cudaLibraries += probeCudaLibraries(root);
                                   return answer;
                               }},
                          };
    for (const QString& path : findPythons(host))
        probes.append(strayPythonProbe(host, path));
    for (const QString& path : findCompilers(host))
        probes.append(compilerProbe(path));
    for (const QString& root : findCudaToolkits(host))
        probes.append(cudaProbe(root));
    for (const QString& root : findRocms(host))
        probes.append(rocmProbe(root));
    return probes;
}

QList<Probe> probesFor(const Host& host, const Hints& hints)
{
    QList<Probe> probes;
    if (!hints.python.isEmpty())
        probes.append(pythonProbe(host, hints.python, hints.pythonSearchPath, commandPatience));
    if (!hints.python.isEmpty() && hints.importTensorFlow) {
        probes.append({"tensorflow " + hints.python + ' ' + hints.pythonSearchPath, [hints] {
                           return Machine{.tensorFlows = {probeTensorFlow(hints.python, hints.pythonSearchPath)}};
                       }});
    }
    if (!hints.python.isEmpty()) {
        probes.append({"compilers beside " + hints.python, [python = hints.python] {
                           return Machine{.compilers = mapped(compilersBeside(python), probeCompiler)};
                       }});
    }
    if (!hints.compiler.isEmpty())
        probes.append(compilerProbe(hints.compiler));
    if (!hints.bazel.isEmpty())
        probes.append(bazelProbe(hints.bazel));
    if (!hints.rocm.isEmpty())
        probes.append(rocmProbe(hints.rocm));
    for (const QString& root : hints.cudaRoots)
        probes.append(cudaProbe(root));
    for (const QString& root : hints.sdks)
        probes.append({"sdk " + root, [root] { return Machine{.sdks = {probeSdk(root)}}; }});
    for (const QString& path : hints.places)
        probes.append({"place " + path, [path] { return Machine{.places = {probePlace(path)}}; }});
    return probes;
}

QThreadPool* probePool()
{
    // Never destroyed: quitting must not wait for a tool that hangs.
    static QThreadPool* const pool = [] {
        auto* wide = new QThreadPool;
        wide->setMaxThreadCount(std::max(16, 2 * QThread::idealThreadCount()));
        return wide;
    }();
    return pool;
}

Machine askAll(const QList<Probe>& probes)
{
    QList<QFuture<Machine>> answers;
    for (const Probe& probe : probes)
        answers.append(QtConcurrent::run(probePool(), probe.ask));
    Machine machine;
    for (const auto& answer : std::as_const(answers))
        machine.merge(answer.result());
    return machine;
}

QList<Probe> AskedProbes::fresh(const QList<Probe>& probes)
{
    QList<Probe> unasked;
    for (const Probe& probe : probes) {
        if (!m_keys.contains(probe.key))
            unasked.append(probe);
        m_keys.insert(probe.key);
    }
    return unasked;
}

} // namespace tfw
