#include "core/recipe/Resolve.h"

#include "core/base/Lists.h"
#include "core/profile/Option.h"
#include "core/recipe/Advice.h"
#include "core/source/PracticeProject.h"

namespace tfw {
namespace {

bool isActive(const Option& option, const Setup& setup)
{
    for (const auto& [id, values] : option.when.asKeyValueRange()) {
        if (!values.contains(setup.text(id).value_or(QString())))
            return false;
    }
    return option.scope.covers(setup.checkout);
}

Setting adviceOn(const Option& option, const Setup& setup)
{
    static const Advisers advisers = [] {
        Advisers all = toolAdvisers();
        all.insert(gpuAdvisers());
        all.insert(buildAdvisers());
        return all;
    }();
    const Adviser adviser = advisers.value(option.id);
    Setting setting = adviser ? adviser(setup) : Setting{option.preset};
    if (setup.followsUpstream() && option.differsUpstream) {
        setting.value = option.upstreamPreset;
        setting.reason.clear();
    }
    if (setting.candidates.isEmpty()) {
        for (const Choice& choice : option.choices) {
            if (choice.scope.covers(setup.checkout))
                setting.candidates.append({.value = choice.value, .label = choice.label, .help = choice.help});
        }
    }
    setting.recommended = setting.value;
    return setting;
}

Hints hintsOf(const Setup& setup)
{
    const auto present = [](QStringList paths) {
        paths.removeAll(QString());
        return paths;
    };
    Hints hints{
        .python = setup[key::python],
        .pythonSearchPath = setup[key::pythonPath],
        .importTensorFlow = setup.checkout.has(Trait::ExtendsInstalledTensorFlow),
        .compiler = setup[key::compiler],
        .bazel = setup[key::bazel],
        .cudaRoots = present(setup[key::cudaPaths] << setup[key::cudaToolkit] << setup[key::cudnnPath]
                                                   << setup[key::ncclPath] << setup[key::tensorrtPath]),
        .rocm = setup[key::rocmPath],
        .sdks = present({setup[key::androidNdk], setup[key::androidSdk], setup[key::mpiHome]}),
    };
    hints.places = hints.cudaRoots + QStringList{setup.checkout.path};
    if (setup.machine.platform)
        hints.places << setup.bazelRoot() << setup.platform().cacheFolder;
    if (setup.followsUpstream() && setup.applies(key::cudaToolkit))
        hints.places << "/usr/local/cuda"
                     << "/usr/local/cuda-" + setup[key::cudaVersion];
    for (const Option& option : options()) {
        if (option.isPath())
            hints.places += present({setup.text(option.id).value_or(QString())});
    }
    return hints;
}

} // namespace

Setup resolve(const Profile& profile, const Machine& machine, const Checkout& checkout)
{
    Setup setup{profile, machine, checkout};
    for (const Option& option : options()) {
        if (!isActive(option, setup))
            continue;
        Setting setting = adviceOn(option, setup);
        const auto chosen = profile.values().find(option.id);
        if (chosen != profile.values().end() && setting.value != *chosen) {
            setting.value = *chosen;
            setting.reason.clear();
        }
        setup.settings.insert(option.id, setting);
    }
    return setup;
}

QList<Probe> probesFor(const Host& host, const Setup& setup)
{
    const Tools& last = setup.checkout.lastTools;
    return probesFor(host, hintsOf(setup))
           + probesFor(host,
                       Hints{.python = last.python,
                             .pythonSearchPath = setup[key::pythonPath],
                             .compiler = last.compiler,
                             .bazel = last.bazel,
                             .cudaRoots = last.cudaToolkit.isEmpty() ? QStringList() : QStringList{last.cudaToolkit}});
}

Result<Checkout> openSource(const Profile& profile)
{
    if (profile[key::practice])
        return practiceFolder().and_then(readCheckout);
    if (profile[key::source].isEmpty())
        return fail(Tr::tr("No source is chosen."), Tr::tr("Choose a checkout, or the practice project."));
    return readCheckout(profile[key::source]);
}

Checkout assumedCheckout(const Profile& profile)
{
    const bool isHermetic = profile.has(key::hermeticCudaVersion) || profile.has(key::hermeticCudnnVersion)
                            || profile.has(key::localCudaPath);
    Checkout checkout{.project = tensorFlowProject(), .era = isHermetic ? Version(2, 19) : Version(2, 14)};
    checkout.traits = traitsOf(checkout.project, checkout.era);
    checkout.variables = mapped(options(), [](const Option& option) { return option.scope.marker; }) << "TF_NEED_ROCM"
                                                                                                     << "TF_CUDA_CLANG";
    checkout.variables.removeAll(QString());
    checkout.configs =
        mapped(optionOf(key::litePlatform.id()).choices, [](const Choice& choice) { return choice.scope.config; });
    checkout.configs.removeAll(QString());
    if (!isHermetic)
        checkout.variables.removeAll("HERMETIC_CUDA_VERSION");
    return checkout;
}

Setup survey(const Profile& profile, const Checkout& checkout, const Host& host)
{
    AskedProbes asked;
    Machine machine;
    QList<Probe> probes = asked.fresh(checkout.is(Trait::Package) ? discoverProbes(host) : discoverBasicProbes(host));
    for (;;) {
        machine.merge(askAll(probes));
        Setup setup = resolve(profile, machine, checkout);
        probes = asked.fresh(probesFor(host, setup));
        if (probes.isEmpty())
            return setup;
    }
}

} // namespace tfw
