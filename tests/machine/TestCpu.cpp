#include "core/machine/Cpu.h"
#include "tests/support/Testing.h"

namespace tfw::test {

class TestCpu : public QObject
{
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("sets");
        const QString upToAvx = "sse3 ssse3 sse4.1 sse4.2 avx";
        const QString haswell =
            "flags\t\t: fpu vme sse sse2 pni ssse3 fma sse4_1 sse4_2 avx avx2\nbugs\t\t: spectre_v1\n";
        const QString westmere = "flags\t\t: fpu vme sse sse2 pni ssse3 sse4_1 sse4_2 popcnt\nvmx flags\t: vnmi\n";
        QTest::newRow("cpuinfo") << haswell << upToAvx + " avx2 fma";
        QTest::newRow("two machines") << haswell + westmere << "sse3 ssse3 sse4.1 sse4.2";
        QTest::newRow("two bare lists") << "fpu sse sse2 pni ssse3 fma avx avx2\nfpu sse sse2 pni ssse3\n"
                                        << "sse3 ssse3";
        QTest::newRow("two bare lists, sorted and wrapped") << "avx avx2 fpu pni\nsse sse2 ssse3\nfpu pni\nsse sse2\n"
                                                            << "sse3";
        QTest::newRow("ARMv7") << "Features\t: half thumb fastmult vfp edsp neon vfpv3 tls vfpv4 crc32\n"
                               << "";
        QTest::newRow("lscpu wrapped, CRLF")
            << "Model name:  X\r\n  Flags:  fpu sse sse2 pni\r\n          ssse3 avx\r\nVirtualization: avx2\r\n"
            << upToAvx;
        QTest::newRow("lscpu wrapped within a word") << "Flags: fpu sse2 avx av\n       x2 fma\n"
                                                     << upToAvx + " avx2 fma";
        QTest::newRow("lscpu in German") << "Markierungen: fpu sse2 avx\n" << upToAvx;
        QTest::newRow("ARM") << "Features\t: fp asimd evtstrm crc32 atomics asimdhp asimddp\n"
                             << "crc lse fp16 dotprod";
        QTest::newRow("Intel Mac")
            << "machdep.cpu.features: FPU SSE2 SSE3 FMA SSE4.1 SSE4.2 AVX1.0\nmachdep.cpu.leaf7_features: BMI1 AVX2\n"
            << upToAvx + " avx2 fma bmi";
        QTest::newRow("two Macs")
            << "machdep.cpu.features: FPU AVX1.0\nmachdep.cpu.leaf7_features: AVX2\nmachdep.cpu.features: FPU AVX1.0\n"
            << upToAvx;
        QTest::newRow("Apple silicon")
            << "hw.optional.arm.FEAT_DotProd: 1\nhw.optional.arm.FEAT_I8MM: 0\nhw.optional.arm64: 1\n"
            << "crc lse dotprod";
        QTest::newRow("warning of 1.0")
            << "W The TensorFlow library wasn't compiled to use SSE4.2 instructions, but these are available\nW The "
               "TensorFlow library wasn't compiled to use AVX instructions, but"
            << upToAvx;
        QTest::newRow("warning of 1.4") << "2020-05-01 I Your CPU supports instructions that this TensorFlow binary "
                                           "was not compiled to use: AVX2 FMA\n2020-05-01 I next"
                                        << upToAvx + " avx2 fma";
        QTest::newRow("warning of 2.3")
            << "optimized with oneAPI Deep Neural Network Library (oneDNN)to use the following CPU instructions in "
               "performance-critical operations:  AVX2\nTo enable them in other operations, rebuild"
            << upToAvx + " avx2";
        QTest::newRow("warning of 2.12")
            << "use available CPU instructions in performance-critical operations.\nTo enable the following "
               "instructions: AVX2 AVX512F AVX512_VNNI FMA, in other operations, rebuild"
            << upToAvx + " avx2 fma avx512f avx512_vnni";
    }

    void reads()
    {
        QFETCH(QString, text);
        const auto cpu = parseCpu(text);
        VERIFY_OK(cpu);
        QTEST(cpu->sets.join(' '), "sets");
    }

    void refusesWhatSaysNothingOrTooMuch()
    {
        VERIFY_FAILS(parseCpu("Intel Core i7"), "lscpu");
        VERIFY_FAILS(
            parseCpu("The TensorFlow library was compiled to use AVX instructions, but these aren't available"),
            "does not say");
        VERIFY_FAILS(parseCpu("flags: fpu sse2\nFeatures: fp asimd crc32\n"), "both");
    }

    void aSetNeedsOnlyEarlierRows()
    {
        QStringList earlier;
        for (const InstructionSet& set : instructionSets()) {
            QCOMPARE(Cpu{.sets = earlier}.missing(set.needs), QStringList());
            earlier.append(set.id);
        }
    }
};

const bool addedCpu = addTest<TestCpu>();

} // namespace tfw::test

#include "TestCpu.moc"
