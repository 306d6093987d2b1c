#include "core/prepare/Download.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/prepare/Http.h"

#include <QDir>
#include <QLockFile>

namespace tfw {

namespace {

class Download
{
public:
    Download(const Host& host, const Task& task, std::chrono::milliseconds patience, const QString& partial)
        : m_host(host)
        , m_task(task)
        , m_patience(patience)
        , m_file(partial)
    {
    }

    Result<> verifiedFrom(const QUrl& url)
    {
        const auto expected = publishedDigest(url);
        if (!expected)
            return fail(expected.error());
        const bool isResumed = m_file.size() > 0;
        for (int tries = isResumed ? 2 : 1; tries > 0; --tries) { // what was left over may have been another file's
            if (auto fetched = wholeFrom(url); !fetched || sha256OfFile(m_file.fileName()) == *expected)
                return fetched;
            m_file.remove();
        }
        return fail(Tr::tr("%1 does not match its published SHA-256, and was deleted.").arg(shown(url)));
    }

private:
    static QString shown(const QUrl& url) { return url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery); }
    static Error refusal(const QUrl& url, int status)
    {
        return {Tr::tr("%1 answers with HTTP status %2.").arg(shown(url)).arg(status)};
    }

    Result<QString> publishedDigest(QUrl url) const
    {
        url.setPath(url.path() + ".sha256");
        QByteArray text;
        const auto status = HttpRequest{.url = url, .patience = m_patience}.send(
            m_host.environment, m_task,
            [&](const QByteArray& part, int, qint64) { return (text += part).size() < 65536; });
        if (status != 200)
            return fail(status ? refusal(url, *status) : status.error());
        const QString digest = capture(QString::fromLatin1(text), R"(\A\s*([0-9a-fA-F]{64})\b)").toLower();
        return digest.isEmpty() ? Result<QString>(fail(Tr::tr("%1 holds no SHA-256.").arg(shown(url)))) : digest;
    }

    /// It goes on for as long as each try gets further.
    Result<> wholeFrom(const QUrl& url)
    {
        constexpr int rangeIsPastEnd = 416;
        for (int fruitless = 0;;) {
            const qint64 before = m_file.size();
            const auto status = restFrom(url);
            if (status)
                return *status < 300 || *status == rangeIsPastEnd ? Result<>() : fail(refusal(url, *status));
            fruitless = m_file.size() > before ? 0 : fruitless + 1;
            if (fruitless == 2 || m_task.isCancelled())
                return fail(status.error());
        }
    }

    Result<int> restFrom(const QUrl& url)
    {
        constexpr int partialContent = 206;
        constexpr Bytes largest = 1_GiB;
        qint64 from = m_file.size();
        std::optional<Error> trouble;
        auto status = HttpRequest{.url = url, .from = from, .patience = m_patience}.send(
            m_host.environment, m_task, [&](const QByteArray& part, int code, qint64 length) {
                from = code == partialContent ? from : 0;
                const bool isOpen = m_file.isOpen() || m_file.open(from > 0 ? QIODevice::Append : QIODevice::WriteOnly);
                if (!isOpen || m_file.write(part) != part.size() || !m_file.flush())
                    trouble = {Tr::tr("Could not write %1: %2.").arg(m_file.fileName(), m_file.errorString())};
                else if (m_file.pos() > largest.count())
                    trouble = {Tr::tr("%1 is larger than %2.").arg(shown(url), largest.toText())};
                m_task.report(Tr::tr("Receiving: %1").arg(Bytes(m_file.pos()).toText()),
                              length > 0 ? double(m_file.pos()) / double(from + length) : -1);
                return !trouble;
            });
        m_file.close();
        if (trouble)
            m_file.remove();
        return trouble ? fail(*trouble) : status;
    }

    const Host& m_host;
    const Task& m_task;
    std::chrono::milliseconds m_patience;
    QFile m_file;
};

} // namespace

Result<QString> ProgramDownload::fetch(const Host& host, const Task& task) const
{
    const QString folder = parentOf(path);
    QDir().mkpath(folder);
    QLockFile lock(folder + "/lock");
    lock.setStaleLockTime(0);
    if (!lock.tryLock(1000))
        return fail(lock.error() == QLockFile::LockFailedError
                        ? Tr::tr("Another tfwizard is downloading %1.").arg(title)
                        : Tr::tr("Could not create %1.").arg(folder));
    if (isProgram(path))
        return path;

    const QString partial = path + ".part";
    QStringList reasons;
    for (const QUrl& url : addresses) {
        const auto verified = Download(host, task, patience, partial).verifiedFrom(url);
        if (verified && QFile::setPermissions(partial, QFile::permissions(partial) | QFile::ExeOwner)
            && moveOver(partial, path))
            return path;
        if (task.isCancelled())
            return fail(Task::cancellation());
        reasons.append(verified ? Tr::tr("Could not create %1.").arg(path) : verified.error().message);
    }
    return fail(Tr::tr("%1 was not downloaded. %2").arg(title, reasons.join(' ')),
                Tr::tr("Check the connection and https_proxy, or name a mirror in %1.").arg(mirrorVariable));
}

} // namespace tfw
