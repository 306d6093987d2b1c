#include "core/machine/Machine.h"

#include "core/base/Json.h"
#include "core/base/Lists.h"

namespace tfw {
namespace {

template<typename Item, typename Key>
void mergeSorted(QList<Item>& items, const QList<Item>& news, Key key)
{
    for (const Item& item : news) {
        const auto at = std::ranges::lower_bound(items, std::invoke(key, item), {}, key);
        if (at != items.end() && std::invoke(key, *at) == std::invoke(key, item))
            *at = item;
        else
            items.insert(at, item);
    }
}

template<typename Tool>
QJsonObject toolJson(const Tool& tool, QJsonObject details)
{
    details["path"] = tool.path;
    details["version"] = tool.version.toString();
    if (!tool.problem.isEmpty())
        details["problem"] = tool.problem;
    return details;
}

QJsonObject pythonJson(const Python& python)
{
    return toolJson(python, {{"kind", nameOf(python.kind)},
                             {"headers", python.hasHeaders},
                             {"pip", python.packages.contains("pip")},
                             {"library_paths", QJsonArray::fromStringList(python.libraryPaths)}});
}

QJsonObject toolkitJson(const CudaToolkit& toolkit)
{
    const auto dotted = [](int number) { return capabilityVersion(number).toString(); };
    return toolJson(toolkit, {{"layout", nameOf(toolkit.layout)},
                              {"newest_gcc", toolkit.limits.newestGcc.toString()},
                              {"newest_clang", toolkit.limits.newestClang.toString()},
                              {"capabilities", jsonArray(toolkit.limits.capabilities, dotted)},
                              {"missing", QJsonArray::fromStringList(toolkit.missingParts)}});
}

QJsonObject appleJson(const Apple& apple)
{
    return {{"macos", apple.macOs.toString()},
            {"apple_silicon", apple.isAppleSilicon},
            {"rosetta", apple.isTranslated},
            {"developer_tools", nameOf(apple.tools)},
            {"developer_tools_version", apple.toolsVersion.toString()},
            {"developer_folder", apple.developerFolder},
            {"needs_license", apple.needsLicense},
            {"sdk", apple.sdk},
            {"sdk_version", apple.sdkVersion.toString()},
            {"clang", apple.clang.toString()},
            {"homebrew", apple.homebrew},
            {"gnu_coreutils", apple.gnuCoreutils}};
}

} // namespace

void Machine::merge(const Machine& answer)
{
    if (answer.platform) {
        platform = answer.platform;
        toolchainsFolder = answer.toolchainsFolder;
        conda = answer.conda;
        uv = answer.uv;
    }
    if (answer.apple)
        apple = answer.apple;
    if (!answer.nvidiaDriver.isNull())
        nvidiaDriver = answer.nvidiaDriver;
    gpus += answer.gpus;
    mergeSorted(helpers, answer.helpers, std::identity());
    mergeSorted(toolchains, answer.toolchains, &Toolchain::path);
    mergeSorted(pythons, answer.pythons, &Python::path);
    mergeSorted(tensorFlows, answer.tensorFlows, &InstalledTensorFlow::python);
    mergeSorted(compilers, answer.compilers, &Compiler::path);
    mergeSorted(speeds, answer.speeds, &CompilerSpeed::path);
    mergeSorted(bazels, answer.bazels, &Bazel::path);
    mergeSorted(cudaToolkits, answer.cudaToolkits, &CudaToolkit::path);
    mergeSorted(cudaLibraries, answer.cudaLibraries,
                [](const CudaLibrary& library) { return std::pair(library.path, library.kind); });
    mergeSorted(rocms, answer.rocms, &Rocm::path);
    mergeSorted(sdks, answer.sdks, &Sdk::path);
    mergeSorted(places, answer.places, &Place::path);
    mergeSorted(trials, answer.trials, &TrialResult::key);
}

QString Machine::resolved(const QString& path) const
{
    const Place* place = findBy(places, &Place::path, path);
    return place ? place->realPath : path;
}

const Toolchain* Machine::toolchainOf(const QString& file) const
{
    const auto found = std::ranges::find_if(toolchains, [&](const Toolchain& one) { return one.holds(file); });
    return found == toolchains.end() ? nullptr : &*found;
}

QList<Gpu> Machine::gpusOf(GpuVendor vendor) const
{
    QList<Gpu> own = gpus;
    own.removeIf([vendor](const Gpu& gpu) { return gpu.vendor != vendor; });
    return own;
}

QJsonObject toJson(const Machine& machine)
{
    const Platform platform = machine.platform.value_or(Platform());
    QJsonObject json{
        {"system", nameOf(platform.cpu.system)},
        {"cpu", QJsonObject{{"architecture", nameOf(platform.cpu.architecture)},
                            {"model", platform.cpu.model},
                            {"cores", platform.cores},
                            {"instruction_sets", QJsonArray::fromStringList(platform.cpu.sets)}}},
        {"memory", QJsonObject{{"total_bytes", platform.memory.count()},
                               {"usable_bytes", platform.usableMemory().count()},
                               {"swap_bytes", platform.swap.count()}}},
        {"pythons", jsonArray(machine.pythons, pythonJson)},
        {"compilers",
         jsonArray(
             machine.compilers,
             [](const Compiler& compiler) {
                 return toolJson(compiler, {{"kind", nameOf(compiler.kind)}, {"compiles_cxx", compiler.compilesCxx}});
             })},
        {"bazels", jsonArray(machine.bazels,
                             [](const Bazel& bazel) {
                                 return toolJson(bazel, {{"bazelisk", bazel.isBazelisk}});
                             })},
        {"cuda_toolkits", jsonArray(machine.cudaToolkits, toolkitJson)},
        {"cuda_libraries", jsonArray(machine.cudaLibraries,
                                     [](const CudaLibrary& library) {
                                         return QJsonObject{{"kind", nameOf(library.kind)},
                                                            {"path", library.path},
                                                            {"version", library.version.toString()}};
                                     })},
        {"rocms", jsonArray(machine.rocms,
                            [](const Rocm& rocm) {
                                return toolJson(rocm, {{"missing", QJsonArray::fromStringList(rocm.missingParts)}});
                            })},
        {"nvidia_driver", machine.nvidiaDriver.toString()},
        {"gpus",
         jsonArray(machine.gpus,
                   [](const Gpu& gpu) {
                       return QJsonObject{{"vendor", nameOf(gpu.vendor)}, {"name", gpu.name}, {"target", gpu.target}};
                   })},
    };
    if (machine.apple)
        json["apple"] = appleJson(*machine.apple);
    return json;
}

} // namespace tfw
