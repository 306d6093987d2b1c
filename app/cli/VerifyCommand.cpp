#include "app/cli/Waiting.h"
#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/launch/Verify.h"

namespace tfw::cli {

namespace {

Exit runVerify(const QCommandLineParser& parser)
{
    const QString path = parser.positionalArguments().value(0);
    if (path.isEmpty())
        return complain(parser, {Tr::tr("Name a wheel.")});
    const VerifyRequest request{.wheel = absolutePath(path),
                                .python = Host::current().locate(parser.value("python")),
                                .borrowsPackages = parser.isSet("use-installed"),
                                .compareWith = Host::current().locate(parser.value("compare"))};
    const auto tell = [&](const VerifyResult& result) {
        const Proof& proof = result.proof;
        const QString text =
            QStringList{result.wheel.name + ' ' + result.wheel.version + ". " + result.wheel.fitsText(),
                        proof.headline(), proof.fix, result.comparison}
                .join('\n');
        answer(parser, text.trimmed().replace("\n\n", "\n"),
               {{"wheel", toJson(result.wheel)},
                {"verification", nameOf(proof.outcome)},
                {"verification_text", proof.text},
                {"kind", nameOf(proof.kind)},
                {"fix", proof.fix},
                {"report", proof.report},
                {"comparison", result.comparison}});
        return proof.outcome == Verification::Failed ? Exit::Failed : Exit::Done;
    };
    return perform(
        parser, [&](const Task& task) { return verifyWheel(request, Host::current(), task); }, tell, Exit::BadInput);
}

Exit runInstall(const QCommandLineParser& parser)
{
    const QString wheel = absolutePath(parser.positionalArguments().value(0));
    const QString python = Host::current().locate(parser.value("python"));
    if (wheel.isEmpty() || python.isEmpty())
        return complain(parser, {Tr::tr("Name a wheel, and with --python the environment to install it into.")});
    return perform(
        parser, [&](const Task& task) { return installWheel(wheel, python, Host::current(), task); },
        [&] {
            return answer(parser, Tr::tr("Installed into %1.").arg(python), {{"python", python}});
        });
}

} // namespace

Subcommand verifyCommand()
{
    const auto declare = [](QCommandLineParser& parser) {
        parser.addPositionalArgument("WHEEL", Tr::tr("A wheel of TensorFlow or Addons."));
        parser.addOptions({{"python", Tr::tr("Make the throw-away venv with this Python."), "PATH"},
                           {"use-installed", Tr::tr("Let it use that Python's packages instead of downloading them.")},
                           {"compare", Tr::tr("Also time the TensorFlow that this Python has."), "PATH"}});
    };
    return {.name = "verify",
            .summary = Tr::tr("Tell which machines a wheel fits, and prove that it computes."),
            .declare = declare,
            .run = runVerify,
            .mostArguments = 1};
}

Subcommand installCommand()
{
    const auto declare = [](QCommandLineParser& parser) {
        parser.addPositionalArgument("WHEEL", Tr::tr("A wheel of TensorFlow or Addons."));
        parser.addOption({"python", Tr::tr("The Python of a venv or conda environment."), "PATH"});
    };
    return {.name = "install",
            .summary = Tr::tr("Install a wheel into an environment."),
            .declare = declare,
            .run = runInstall,
            .mostArguments = 1};
}

} // namespace tfw::cli
