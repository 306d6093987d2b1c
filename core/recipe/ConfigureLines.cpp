#include "core/profile/Option.h"
#include "core/profile/RcImport.h"
#include "core/recipe/Optimization.h"
#include "core/recipe/RcLines.h"

namespace tfw {
namespace {

/// One function for each part of upstream's script, called in its order.
class ConfigureScript
{
public:
    explicit ConfigureScript(const Setup& setup)
        : m_setup(setup)
        , m_cpu(setup.platform().cpu)
    {
    }

    QStringList lines()
    {
        python();
        switches();
        sycl();
        rocm();
        if (m_setup.uses(Accelerator::Cuda))
            cuda();
        else
            cpuCompiler();
        if (m_setup[key::mpi])
            m_rc.lines << "build:None --define with_mpi_support=true"
                       << "build --config=None";
        if (has(Trait::DisablesAres))
            m_rc.add("build --define grpc_no_ares=true");
        optimization();
        systemLibraries();
        if (has(Trait::WritesV2Config) && !m_setup.checkout.configs.contains("v2"))
            m_rc.add("build:v2 --define=tf_api_version=2");
        if (m_setup[key::android])
            android();
        if (has(Trait::FiltersTests))
            tests();
        if (has(Trait::WritesIosAnswer))
            m_rc.actionEnv("TF_CONFIGURE_IOS", switchDigit(m_setup[key::ios] && isMac()));
        return m_rc.lines;
    }

private:
    bool has(Trait trait) const { return m_setup.checkout.has(trait); }
    bool isMac() const { return m_cpu.system == OperatingSystem::MacOs; }
    QString compilerPath() const { return m_setup.machine.resolved(m_setup[key::compiler]); }

    template<typename T>
    void actionEnvOf(Key<T> key)
    {
        m_rc.actionEnvOf(m_setup, key.id());
    }

    void python()
    {
        const Python* python = m_setup.python();
        if (python && python->version.majorVersion() == 2 && has(Trait::ForcesHostPython2))
            m_rc.add("build --host_force_python=PY2");
        actionEnvOf(key::python);
        actionEnvOf(key::pythonLib);
        m_rc.add("build --python_path=" + doubleQuoted(m_setup[key::python]));
        if (has(Trait::WritesPythonPath) && m_setup[key::pythonPath].split(':').contains(m_setup[key::pythonLib]))
            actionEnvOf(key::pythonPath);
        if (m_cpu.architecture != Architecture::PowerPc)
            return;
        if (has(Trait::LimitsOpenMpOnPower))
            m_rc.actionEnv("OMP_NUM_THREADS", "1");
        if (has(Trait::LinksWithGoldOnPower) && !m_setup[key::useClang])
            m_rc.add(R"(build --linkopt="-fuse-ld=gold")");
    }

    void legacySwitch(const QString& id)
    {
        if (const auto value = m_setup.text(id))
            m_rc.add(QString("%1 --define with_%2_support=true")
                         .arg(Key<bool>::decode(*value) ? QString("build") : "build:" + id, id));
    }

    void switches()
    {
        const bool xla = m_setup[key::xla];
        if (has(Trait::HasLegacySwitches)) {
            if (m_setup.text("jemalloc") == "yes")
                m_rc.add("build --define with_jemalloc=true");
            for (const QString& id : QStringList{"gcp", "hdfs", "aws", "kafka", "xla", "gdr", "verbs", "ngraph"})
                legacySwitch(id);
            return;
        }
        if (has(Trait::WritesXlaConfig))
            m_rc.add("build:xla --define with_xla_support=true");
        if (has(Trait::EnablesXlaByConfig) && xla)
            m_rc.add("build --config=xla");
        if (!has(Trait::EnablesXlaByConfig) && m_setup.applies(key::xla) && m_setup.profile.has(key::xla))
            m_rc.add("build --define=with_xla_support=" + QVariant(xla).toString());
    }

    void sycl()
    {
        const bool on = m_setup.uses(Accelerator::Sycl);
        if (has(Trait::WritesEveryAnswer))
            m_rc.actionEnv("TF_NEED_OPENCL_SYCL", switchDigit(on));
        if (!on)
            return;
        m_rc.add("build --config=sycl");
        actionEnvOf(key::syclCxx);
        actionEnvOf(key::syclCc);
        m_rc.actionEnv("TF_NEED_COMPUTECPP", switchDigit(m_setup[key::computecpp]));
        actionEnvOf(key::computecppPath);
        actionEnvOf(key::trisyclInclude);
    }

    void rocm()
    {
        if (has(Trait::WritesRocmAnswer))
            m_rc.actionEnv("TF_NEED_ROCM", switchDigit(m_setup.uses(Accelerator::Rocm)));
        if (has(Trait::WritesEveryAnswer))
            m_rc.actionEnv("TF_NEED_CUDA", switchDigit(m_setup.uses(Accelerator::Cuda)));
        if (!m_setup.uses(Accelerator::Rocm))
            return;
        m_rc.add("build --config=rocm");
        actionEnvOf(key::libraryPath);
        if (const QString root = m_setup[key::rocmPath]; !root.isEmpty() && has(Trait::WritesRocmPath)) {
            actionEnvOf(key::rocmPath);
            if (has(Trait::WritesRocmRoot))
                m_rc.actionEnv("ROCM_ROOT", root);
            if (has(Trait::WritesTensilePath))
                m_rc.actionEnv("ROCBLAS_TENSILE_LIBPATH", root + "/lib/library");
        }
        actionEnvOf(key::hipPlatform);
    }

    void localCuda()
    {
        if (m_setup[key::tensorrt] && !isMac())
            m_rc.add("build --config=tensorrt");
        for (const auto version :
             {key::cudaVersion, key::cublasVersion, key::cudnnVersion, key::tensorrtVersion, key::ncclVersion})
            actionEnvOf(version);
        const QString root = toolkitRootFor(m_setup);
        const bool isLinkTree =
            m_setup.toolkit() && m_setup.toolkit()->layout == CudaLayout::Debian && root != m_setup.toolkit()->path;
        if (isLinkTree && m_setup.checkout.is(Trait::TensorFlow)) {
            QStringList roots = QStringList{root} << m_setup[key::cudaPaths] << m_setup.toolkit()->path;
            roots.removeDuplicates();
            m_rc.actionEnv("TF_CUDA_PATHS", roots.join(','));
        } else {
            actionEnvOf(key::cudaPaths);
        }
        m_rc.actionEnv("CUDA_TOOLKIT_PATH", root);
        for (const auto folder : {key::cudnnPath, key::ncclPath, key::ncclHeaderPath, key::tensorrtPath})
            actionEnvOf(folder);

        auto capabilities = m_setup[key::capabilities];
        if (has(Trait::TakesOnlyDottedCapabilities)) {
            for (ComputeCapability& capability : capabilities)
                capability.form = ComputeCapability::Form::Plain;
        }
        m_rc.actionEnv("TF_CUDA_COMPUTE_CAPABILITIES", capabilitiesText(capabilities));
    }

    void hermeticCuda()
    {
        const auto repoEnv = [this](const QString& name, const QString& value) {
            if (!value.isEmpty())
                m_rc.add("build:cuda --repo_env " + name + '=' + doubleQuoted(value));
        };
        for (const auto version : {key::hermeticCudaVersion, key::hermeticCudnnVersion})
            repoEnv(optionOf(version.id()).variable, m_setup[version]);
        repoEnv("HERMETIC_CUDA_COMPUTE_CAPABILITIES", capabilitiesText(m_setup[key::capabilities]));
        for (const auto folder : {key::localCudaPath, key::localCudnnPath, key::localNcclPath})
            repoEnv(optionOf(folder.id()).variable, m_setup[folder]);
    }

    void cuda()
    {
        if (!m_setup[key::cudaConfigRepo].isEmpty())
            return cpuCompiler();
        if (m_setup.checkout.hasHermeticCuda())
            hermeticCuda();
        else
            localCuda();
        actionEnvOf(key::libraryPath);
        // With nvcc, a Clang is only the host compiler, and before 2.16 it takes GCC's place as that.
        const bool clangRoute =
            m_setup[key::useClang] && m_setup.checkout.asks("TF_CUDA_CLANG")
            && (m_setup[key::cudaCompiler] == CudaCompiler::Clang || m_setup.checkout.configs.contains("nvcc_clang"));
        if (!clangRoute) {
            m_rc.actionEnv("GCC_HOST_COMPILER_PATH",
                           has(Trait::ResolvesGccPath) ? compilerPath() : m_setup[key::compiler]);
            return m_rc.add("build --config=cuda");
        }
        m_rc.add("build --config=cuda_clang");
        if (m_setup[key::downloadClang]) {
            m_rc.lines << "build --config=download_clang"
                       << "build:cuda_clang --config=download_clang_use_lld";
        } else if (writesCompiler()) {
            m_rc.actionEnv("CLANG_CUDA_COMPILER_PATH",
                           has(Trait::ResolvesCudaClangPath) ? compilerPath() : m_setup[key::compiler]);
            offsetofWarning();
        }
        m_rc.add("build --config=cuda_clang");
    }

    /// Upstream names the local Clang even in releases that go on to download their own.
    bool writesCompiler() const
    {
        return !m_setup[key::compiler].isEmpty() && (m_setup.followsUpstream() || m_setup.usesLocalCompiler());
    }

    void cpuCompiler()
    {
        if (has(Trait::WritesEveryAnswer))
            m_rc.actionEnv("TF_DOWNLOAD_CLANG", switchDigit(m_setup[key::downloadClang]));
        if (m_setup[key::downloadClang])
            m_rc.add("build --config=download_clang");
        if (!m_setup.checkout.asks("TF_NEED_CLANG") || !m_setup[key::useClang] || isMac() || !writesCompiler())
            return;
        m_rc.actionEnv("CLANG_COMPILER_PATH", compilerPath());
        m_rc.add("build --repo_env=CC=", compilerPath());
        m_rc.add("build --repo_env=BAZEL_COMPILER=", compilerPath());
        offsetofWarning();
    }

    void offsetofWarning()
    {
        const int major = m_setup.compiler() ? m_setup.compiler()->version.majorVersion() : 0;
        if (m_setup.checkout.traits.offsetofClangs.contains(major))
            m_rc.add("build --copt=-Wno-gnu-offsetof-extensions");
    }

    void optimization()
    {
        QStringList flags = optimizationFlags(m_setup);
        if (flags.isEmpty()) // --config=opt exists only through these lines
            flags = {"-Wno-sign-compare"};
        // Upstream gives the build's own tools the same flags, and they die if those are for another CPU.
        const bool suitsTools = m_setup.followsUpstream()
                                || (m_setup[key::cpuTarget] != CpuTarget::OtherMachine && runsHere(flags, m_setup));
        for (const QString& flag : std::as_const(flags)) {
            m_rc.add("build:opt --copt=", flag);
            if (has(Trait::OptimizesHostTools) && (suitsTools || !flag.startsWith("-m")))
                m_rc.add("build:opt --host_copt=", flag);
        }
        if (has(Trait::OptimizesHostTools))
            return;
        if (m_cpu.architecture != Architecture::PowerPc && !m_setup.sharesCache())
            m_rc.add("build:opt --host_copt=-march=native");
        m_rc.add("build:opt --define with_default_optimizations=true");
    }

    void systemLibraries()
    {
        QStringList libraries = m_setup[key::systemLibs];
        if (m_cpu.architecture == Architecture::S390 && has(Trait::TakesSystemBoringSslOnS390)
            && !libraries.contains("boringssl"))
            libraries.append("boringssl");
        libraries.sort();
        if (!libraries.isEmpty())
            m_rc.actionEnv("TF_SYSTEM_LIBS", libraries.join(','));
        for (const auto folder : {key::prefix, key::libdir, key::includedir, key::protobufInclude}) {
            if (!m_setup[folder].isEmpty())
                m_rc.add("build --define=" + optionOf(folder.id()).variable + '=', m_setup[folder]);
        }
    }

    /// An imported file may name an NDK that only its own machine has.
    QString ndkRevision() const
    {
        if (const Sdk* ndk = m_setup.sdk(key::androidNdk);
            ndk && !ndk->ndkRevision.isEmpty() && has(Trait::WritesNdkVersion))
            return ndk->ndkRevision;
        return importedVariable(m_setup.profile, "ANDROID_NDK_VERSION");
    }

    void android()
    {
        actionEnvOf(key::androidNdk);
        if (const QString revision = ndkRevision(); !revision.isEmpty())
            m_rc.actionEnv("ANDROID_NDK_VERSION", revision);
        actionEnvOf(key::androidNdkApi);
        actionEnvOf(key::androidBuildTools);
        m_rc.actionEnv("ANDROID_SDK_API_LEVEL", m_setup[key::androidApi]);
        actionEnvOf(key::androidSdk);
    }

    void tests()
    {
        const bool gpu =
            !isMac()
            && (m_setup.uses(Accelerator::Cuda) || (m_setup.uses(Accelerator::Rocm) && has(Trait::TestsRocmAsGpu)));
        QString common = "-benchmark-test,-no_oss";
        QString platform = gpu ? QString("-no_gpu") : QString("-gpu");
        if (isMac())
            platform += has(Trait::FiltersExcludedTests) ? QString(",-nomac,-no_mac,-mac_excluded")
                                                         : QString(",-nomac,-no_mac");
        if (has(Trait::FiltersExcludedTests))
            common += ",-oss_excluded";
        const auto filters = [this](const QString& command, const QString& forTests, const QString& forBuilds) {
            m_rc.lines << command + " --test_tag_filters=" + forTests << command + " --build_tag_filters=" + forBuilds;
        };

        if (has(Trait::RetriesFlakyTests))
            m_rc.add("test --flaky_test_attempts=3");
        m_rc.add("test --test_size_filters=small,medium");
        if (!has(Trait::FiltersTestsByApi)) {
            filters("test", common + ",-oss_serial", common);
            filters("test", platform, platform);
        }
        if (gpu)
            m_rc.add("test --test_env=LD_LIBRARY_PATH");
        if (has(Trait::FiltersTestsByApi)) {
            const QString both = common + ',' + platform;
            filters("test:v1", both + ",-oss_serial", both);
            filters("test:v2", both + ",-oss_serial,-v1only", both + ",-v1only");
        }
    }

    const Setup& m_setup;
    Cpu m_cpu;
    RcLines m_rc;
};

} // namespace

QStringList configureLines(const Setup& setup)
{
    return ConfigureScript(setup).lines();
}

} // namespace tfw
