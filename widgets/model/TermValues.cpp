#include "widgets/model/TermValues.h"

#include "decoder/query/QueryEngine.h"
#include "widgets/common/Wording.h"

#include <new>

namespace unspool {
namespace {

constexpr qsizetype kRemembered = 4096;
/// Cells that were asked for longer ago than this have been scrolled out of sight.
constexpr size_t kMostWanted = 2048;
/// Of the packets of one job, unless one is longer.
constexpr u64 kJobBytes = kMiB;

QStringList textsOf(const std::shared_ptr<const StreamIndex>& index, const Term& term,
                    const std::vector<PacketNumber>& packets)
{
    QString failure;
    try {
        QStringList texts;
        for (const std::optional<Quantity>& value : valuesIn(index, term, packets))
            texts << (value ? QString::fromStdString(term.format.text(*value)) : QString());
        return texts;
    } catch (const Error& error) {
        failure = translated(error.message());
    } catch (const std::bad_alloc&) {
        failure = TermValues::tr("There is not enough memory.");
    }
    return {std::ssize(packets), failure};
}

} // namespace

TermValues::TermValues(const PacketStore& store) : m_store(store)
{
    connect(&store, &PacketStore::changed, this, [this](PacketStore::Change change) {
        if (change == PacketStore::Change::Grown || m_store.keptPackets())
            return;
        m_columns.clear();
        m_wanted.clear();
        ++m_snapshot;
    });
}

std::optional<QString> TermValues::text(const QString& term, const StreamRow& packet)
{
    Column& own = column(term);
    if (!own.term)
        return QString();
    if (const auto found = own.texts.constFind(valueOf(packet.packet)); found != own.texts.constEnd())
        return *found;
    if (own.texts.size() >= kRemembered)
        own.texts.clear();
    own.texts.insert(valueOf(packet.packet), std::nullopt);
    m_wanted.emplace_front(term, packet);
    if (m_wanted.size() > kMostWanted) {
        m_columns[m_wanted.back().first].texts.remove(valueOf(m_wanted.back().second.packet));
        m_wanted.pop_back();
    }
    // The rest of the screen is asked for first, and joins the same job.
    if (!std::exchange(m_isBusy, true))
        QMetaObject::invokeMethod(
            this, [this] { startNext(); }, Qt::QueuedConnection);
    return std::nullopt;
}

TermValues::Column& TermValues::column(const QString& term)
{
    Column& own = m_columns[term];
    if (own.term || !own.error.isEmpty() || !m_store.index())
        return own;
    try {
        own.term = compileTerm(*m_store.index(), term.toStdString());
        if (own.term->isList) {
            own.term.reset();
            own.error = tr("A packet has several values of this.");
        }
    } catch (const Error& error) {
        own.error = translated(error.message());
    }
    return own;
}

void TermValues::startNext()
{
    m_isBusy = !m_wanted.empty();
    if (!m_isBusy)
        return;
    const QString name = m_wanted.front().first;
    std::vector<PacketNumber> packets;
    u64 bytes = 0;
    std::erase_if(m_wanted, [&](const auto& wanted) {
        if (wanted.first != name || (bytes != 0 && bytes + wanted.second.length > kJobBytes))
            return false;
        packets.push_back(wanted.second.packet);
        bytes += wanted.second.length;
        return true;
    });
    m_run([this, name, packets, index = m_store.index(), term = *m_columns[name].term,
           snapshot = m_snapshot](const std::stop_token&) {
        return [this, name, packets, snapshot, texts = textsOf(index, term, packets)] {
            for (qsizetype i = 0; i < texts.size() && snapshot == m_snapshot; ++i)
                m_columns[name].texts[valueOf(packets[i])] = texts[i];
            startNext();
            emit arrived();
        };
    });
}

} // namespace unspool
