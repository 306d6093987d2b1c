#include "core/profile/Answers.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/profile/Option.h"

namespace tfw {
namespace {

class Questionnaire
{
public:
    Questionnaire(Profile profile, const Checkout& checkout, const Host& host)
        : m_profile(std::move(profile))
        , m_checkout(checkout)
        , m_host(host)
    {
    }

    Result<Profile> answer()
    {
        set(key::defaults.id(), nameOf(Defaults::Upstream));
        answerAccelerator();
        for (const Option& option : options()) {
            if (isAsked(option))
                answerPlain(option);
        }
        const QString python3 = m_host.which("python3");
        setDefault(key::python.id(), python3.isEmpty() ? m_host.which("python") : python3);
        if (const QString mpirun = m_host.which("mpirun"); m_profile[key::mpi] && !mpirun.isEmpty())
            setDefault(key::mpiHome.id(), parentOf(parentOf(mpirun)));
        if (isCuda())
            setFrom(key::capabilities.id(), capabilitiesVariable(m_checkout));
        if (m_checkout.is(Trait::Configure))
            answerCompiler();
        return m_error ? Result<Profile>(fail(*m_error)) : m_profile;
    }

private:
    QString variable(const QString& name) const { return m_host.environment.value(name); }
    bool isCuda() const { return m_profile[key::accelerator] == Accelerator::Cuda; }

    void refuse(const QString& name, const Error& error)
    {
        if (!m_error)
            m_error = Error{name + ": " + error.message, error.nextStep};
    }

    void set(const QString& id, const QString& text, const QString& origin = {})
    {
        const auto done =
            optionOf(id).parse(text).and_then([&](const QString& value) { return m_profile.set(id, value); });
        if (!done)
            refuse(origin.isEmpty() ? id : origin, done.error());
    }

    void setFrom(const QString& id, const QString& name)
    {
        if (!variable(name).isEmpty())
            set(id, variable(name), name);
    }

    void setDefault(const QString& id, const QString& text)
    {
        if (!m_profile.values().contains(id) && !text.isEmpty())
            set(id, text);
    }

    std::optional<bool> yesOrNo(const QString& name)
    {
        if (!m_checkout.asks(name) || !m_host.environment.contains(name))
            return std::nullopt;
        const auto value = optionOf(key::xla.id()).parse(variable(name));
        if (!value)
            refuse(name, value.error());
        return value == "yes";
    }

    bool isAsked(const Option& option) const
    {
        for (const auto& [id, values] : option.when.asKeyValueRange()) {
            const bool isImplied = id == key::cpuTarget.id(); // own flags choose their target
            if (!isImplied && !values.contains(m_profile.values().value(id, optionOf(id).preset.value_or(QString()))))
                return false;
        }
        return option.scope.covers(m_checkout) && !option.variable.isEmpty()
               && m_host.environment.contains(option.variable);
    }

    void answerPlain(const Option& option)
    {
        const QString text = variable(option.variable);
        if (option.id == key::xla.id() && m_checkout.has(Trait::TakesOnlyOneForXla))
            set(option.id, switchText(text == "1"));
        else if (option.id == key::libraryPath.id() && text == "1")
            m_profile.unset(option.id);
        else if (!text.isEmpty() || option.keepsEmpty || option.type == OptionType::Switch)
            set(option.id, text, option.variable);
    }

    void answerAccelerator()
    {
        const auto needs = [this](const QString& name) {
            return m_checkout.has(Trait::TakesOnlyOneForYes) ? m_checkout.asks(name) && variable(name) == "1"
                                                             : yesOrNo(name).value_or(false);
        };
        QStringList chosen;
        if (needs("TF_NEED_CUDA"))
            chosen.append(nameOf(Accelerator::Cuda));
        if (needs("TF_NEED_ROCM"))
            chosen.append(nameOf(Accelerator::Rocm));
        if (needs("TF_NEED_OPENCL_SYCL"))
            chosen.append(nameOf(Accelerator::Sycl));
        if (chosen.size() > 1)
            refuse(chosen.join(", "),
                   {Tr::tr("only one of TF_NEED_CUDA, TF_NEED_ROCM and TF_NEED_OPENCL_SYCL can be on.")});
        else if (!chosen.isEmpty())
            set(key::accelerator.id(), chosen.first());
    }

    QString defaultClang() const
    {
        for (const int major : m_checkout.traits.defaultClangs) {
            if (QString path = m_host.path(QString("/usr/lib/llvm-%1/bin/clang").arg(major)); isProgram(path))
                return path;
        }
        return m_host.which("clang");
    }

    QString defaultGcc() const
    {
        const QString link =
            m_profile.values().value(key::cudaToolkit.id(), m_host.path("/usr/local/cuda")) + "/bin/gcc";
        return isCuda() && isProgram(link) ? realPath(link) : m_host.which("gcc");
    }

    void answerCompiler()
    {
        const QString question = clangVariable(isCuda());
        const std::optional<bool> answered = yesOrNo(question);
        const bool clang = answered.value_or(m_checkout.asks("TF_NEED_CLANG") && m_checkout.asks(question));
        if (!answered && m_profile.has(key::compiler))
            return;
        set(key::useClang.id(), switchText(clang));
        if (isCuda())
            set(key::cudaCompiler.id(), nameOf(clang ? CudaCompiler::Clang : CudaCompiler::Nvcc));

        if (clang || isCuda())
            setFrom(key::compiler.id(), compilerVariable(isCuda(), clang));
        setDefault(key::hermeticCompiler.id(), switchText(clang && !m_profile.has(key::compiler)));
        setDefault(key::compiler.id(), clang ? defaultClang() : defaultGcc());
    }

    Profile m_profile;
    const Checkout& m_checkout;
    const Host& m_host;
    std::optional<Error> m_error;
};

} // namespace

QString capabilitiesVariable(const Checkout& checkout)
{
    return checkout.hasHermeticCuda() ? QString("HERMETIC_CUDA_COMPUTE_CAPABILITIES")
                                      : QString("TF_CUDA_COMPUTE_CAPABILITIES");
}

QString clangVariable(bool isCuda)
{
    return isCuda ? QString("TF_CUDA_CLANG") : QString("TF_NEED_CLANG");
}

QString compilerVariable(bool isCuda, bool isClang)
{
    if (!isClang)
        return "GCC_HOST_COMPILER_PATH";
    return isCuda ? QString("CLANG_CUDA_COMPILER_PATH") : QString("CLANG_COMPILER_PATH");
}

Result<Profile> answerFromEnvironment(Profile profile, const Checkout& checkout, const Host& host)
{
    return Questionnaire(std::move(profile), checkout, host).answer();
}

} // namespace tfw
