#include "core/supervise/WarmServer.h"

#include "core/base/Files.h"
#include "core/base/Locations.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>

namespace tfw {
namespace {

QString receiptFileOf(const QString& checkout)
{
    return locations::checkoutData(checkout) + "/idle-server";
}

} // namespace

bool hasIdleServer(const QString& checkout)
{
    const QDateTime left = QFileInfo(receiptFileOf(checkout)).lastModified();
    return left.isValid() && left.addDuration(std::chrono::minutes(15)) > QDateTime::currentDateTime();
}

WarmServer::WarmServer(const Plan& plan, ProcessTree& tree)
    : m_plan(plan)
    , m_tree(tree)
{
}

QString WarmServer::listingFile() const
{
    return locations::checkoutData(m_plan.checkout) + "/listing.txt";
}

QByteArray WarmServer::signature() const
{
    const QStringList parts =
        m_plan.first<RunBazel>().launch.arguments + QStringList{m_plan.configuration().value(0).text};
    return sha256Of(parts.join('\n').toUtf8()).toLatin1();
}

void WarmServer::claim()
{
    const Result<QByteArray> receipt = readFile(receiptFileOf(m_plan.checkout));
    QFile::remove(receiptFileOf(m_plan.checkout));
    m_isClaimed = receipt && m_tree.adoptServer();
    m_knowsTheBuild = m_isClaimed && *receipt == signature();
    if (!m_isClaimed)
        m_tree.endStrays();
}

bool WarmServer::isWorthKeeping()
{
    if (m_plan.first<RunBazel>().tuning.keptIdle == std::chrono::minutes())
        return false;
    const std::optional<Bytes> server = m_tree.idleServerMemory();
    const SystemMemory machine = m_tree.system().memory();
    const Bytes room = std::min(Bytes(machine.available) - m_plan.throttle.desktopReserve(Bytes(machine.total)),
                                Bytes(m_tree.system().cgroup().value_or(CgroupMemory{.free = machine.total}).free));
    return server && *server * 2 < std::min(room, m_plan.throttle.memoryLimit);
}

bool WarmServer::leave(bool hasListed)
{
    return isWorthKeeping() && writeFile(receiptFileOf(m_plan.checkout), hasListed ? signature() : QByteArray());
}

} // namespace tfw
