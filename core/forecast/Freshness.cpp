#include "core/forecast/Freshness.h"

#include "core/base/Files.h"

#include <QFileInfo>

namespace tfw {
namespace {

QString shortDigest(const QString& text)
{
    return sha256Of(text.toUtf8()).left(16);
}

} // namespace

Freshness::Freshness(QString checkout, QString outputBase, QString keysFile)
    : m_checkout(std::move(checkout))
    , m_outputBase(std::move(outputBase))
    , m_keysFile(std::move(keysFile))
    , m_executionRoot(parentOf(glob(m_outputBase + "/execroot/*/bazel-out").value(0)))
{
    for (const QString& line : textOf(m_keysFile).split('\n')) {
        if (const QStringList fields = line.split('\t'); fields.size() == 3)
            m_keys.insert(fields[0], {fields[1], fields[2].toLongLong()});
    }
}

bool Freshness::isUpToDate(const QString& objects, const QString& source, const QString& keys)
{
    Key& key = m_keys[shortDigest(objects + source)];
    if (const QString digest = shortDigest(keys); digest != key.digest)
        key = {digest, key.digest.isEmpty() ? 0 : QDateTime::currentMSecsSinceEpoch()};

    const QString folder = m_executionRoot + "/bazel-out/" + objects;
    const QString stem = '/' + QFileInfo(source).completeBaseName();
    QStringList files = glob(folder + stem + ".pic.o") + glob(folder + stem + ".o");
    if (files.isEmpty()) // sources of one name get numbered folders
        files = glob(folder + "/*" + stem + ".pic.o") + glob(folder + "/*" + stem + ".o");
    return std::ranges::any_of(files, [&](const QString& object) {
        const qint64 made = QFileInfo(object).lastModified().toMSecsSinceEpoch();
        return made >= key.since && isNewerThanItsInputs(object, made);
    });
}

Result<> Freshness::saveKeys() const
{
    QString text;
    for (const auto& [compile, key] : m_keys.asKeyValueRange())
        text += compile + '\t' + key.digest + '\t' + QString::number(key.since) + '\n';
    return writeFile(m_keysFile, text.toLatin1());
}

/// The compiler has listed them beside the object, as a rule for make.
bool Freshness::isNewerThanItsInputs(const QString& object, qint64 made)
{
    const QByteArray rule = readFile(object.chopped(1) + 'd').value_or(QByteArray());
    const QByteArrayList inputs = rule.mid(rule.indexOf(':') + 1).replace("\\\n", " ").simplified().split(' ');
    return std::ranges::all_of(inputs, [&](const QByteArray& input) { return changeTimeOf(input) <= made; });
}

qint64 Freshness::changeTimeOf(const QByteArray& input)
{
    if (const auto known = m_changeTimes.constFind(input); known != m_changeTimes.cend())
        return *known;
    QString path = QString::fromUtf8(input);
    if (path.startsWith("bazel-out/"))
        path.prepend(m_executionRoot + '/');
    else if (path.startsWith("external/"))
        path.prepend(m_outputBase + '/');
    else if (!path.startsWith('/'))
        path.prepend(m_checkout + '/');
    // Bazel does not watch the system's headers, and dates its own tools years ahead.
    const QDateTime changed = input.startsWith('/') ? QDateTime() : QFileInfo(path).lastModified();
    const bool counts = !input.isEmpty() && changed.isValid() && changed < QDateTime::currentDateTime().addDays(1);
    return *m_changeTimes.insert(input, counts ? changed.toMSecsSinceEpoch() : 0);
}

} // namespace tfw
