#include "tests/fuzz/Targets.h"

#include "core/base/Files.h"
#include "core/base/Redaction.h"
#include "core/log/Ansi.h"
#include "core/log/ConsoleDecoder.h"
#include "core/log/Diagnosis.h"
#include "core/log/LineKind.h"
#include "core/machine/Cpu.h"
#include "core/profile/Library.h"
#include "core/profile/ProfileFile.h"
#include "core/profile/RcImport.h"

#include <QBuffer>

namespace tfw::test {

namespace {

bool fuzzRc(const QByteArray& bytes)
{
    const auto profile = importRc(decodeText(bytes));
    if (!profile)
        return !profile.error().message.isEmpty();
    broughtBy(*profile);
    const auto again = editedRc(*profile).and_then(importRc);
    return isAsImported(*profile) && again && again->values() == profile->values();
}

bool fuzzProfile(const QByteArray& bytes)
{
    const auto profile = parseProfile(decodeText(bytes));
    if (!profile)
        return !profile.error().message.isEmpty();
    const auto again = parseProfile(profileText(*profile));
    return again && again->values() == profile->values();
}

bool fuzzLog(const QByteArray& bytes)
{
    QBuffer log;
    log.setData(bytes);
    log.open(QIODevice::ReadOnly);
    const LogVerdict verdict = diagnose(log);
    kindOfLine(bytes);
    styledRuns(bytes);
    sourcePlaceIn(anonymised(QString::fromUtf8(bytes)));
    ConsoleDecoder whole;
    ConsoleDecoder halves;
    QByteArray once = whole.feed(bytes);
    once += whole.finish();
    QByteArray twice = halves.feed(bytes.left(bytes.size() / 2));
    twice += halves.feed(bytes.mid(bytes.size() / 2));
    twice += halves.finish();
    return once == twice && !withoutEscapes(bytes).contains('\x1b') && verdict.line().number <= bytes.size() + 1;
}

bool fuzzCpu(const QByteArray& bytes)
{
    const auto cpu = parseCpu(QString::fromUtf8(bytes));
    return !cpu || std::ranges::all_of(cpu->sets, findInstructionSet);
}

} // namespace

const QMap<QString, FuzzTarget>& fuzzTargets()
{
    static const QMap<QString, FuzzTarget> targets{
        {"rc", fuzzRc}, {"profile", fuzzProfile}, {"log", fuzzLog}, {"cpu", fuzzCpu}};
    return targets;
}

} // namespace tfw::test
