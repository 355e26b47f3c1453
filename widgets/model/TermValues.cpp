#include "widgets/model/TermValues.h"

#include "decoder/query/Clock.h"
#include "decoder/query/StructureRows.h"
#include "widgets/common/TimeText.h"
#include "widgets/common/Wording.h"

#include <new>

namespace unspool {
namespace {

constexpr qsizetype kRemembered = 4096;
/// Cells that were asked for longer ago than this have been scrolled out of sight.
constexpr size_t kMostWanted = 2048;
/// Of the packets of one job, unless one is longer.
constexpr u64 kJobBytes = kMiB;

struct Answer {
    std::vector<TermValues::Value> values;
    std::optional<i64> firstTicks;
};

Answer valuesOf(const std::shared_ptr<const StreamIndex>& index, const Term& term,
                const std::vector<PacketNumber>& packets, const std::stop_token& stop)
{
    QString failure;
    try {
        Answer answer;
        const Clock* clock = term.clock.get();
        for (const std::optional<Quantity>& value : valuesIn(index, inTicks(term), packets, stop)) {
            TermValues::Value& shown = answer.values.emplace_back();
            if (value && clock != nullptr) {
                shown.ticks = static_cast<i64>(std::get<i128>(*value));
                shown.text = timeWithUnit(*clock, *shown.ticks);
                answer.firstTicks = clock->firstTicks(stop);
            } else if (value) {
                shown.text = QString::fromStdString(term.format.text(*value));
            }
        }
        return answer;
    } catch (const QueryStopped&) {
        failure.clear();
    } catch (const Error& error) {
        failure = translated(error.message());
    } catch (const std::bad_alloc&) {
        failure = TermValues::tr("There is not enough memory.");
    }
    return {std::vector(packets.size(), TermValues::Value{failure, {}}), {}};
}

} // namespace

TermValues::TermValues(const PacketStore& store) : m_store(store)
{
    connect(&store, &PacketStore::changed, this, [this](PacketStore::Change change) {
        const std::pair<const void*, const void*> source{m_store.clock(),
                                                         m_store.index() ? m_store.index()->stream.get() : nullptr};
        const bool isSameSource = std::exchange(m_source, source) == source;
        if (change == PacketStore::Change::Grown || m_store.keptPackets()) {
            // A clock and prev() know only the stream that they were made for, which has grown.
            for (auto each = m_columns.begin(); each != m_columns.end() && !isSameSource; ++each)
                each->term.reset();
            return;
        }
        m_each.reset();
        forget();
    });
}

void TermValues::setOccurrences(std::shared_ptr<const StructureRows> each)
{
    const std::shared_ptr<const StructureRows> before = std::exchange(m_each, std::move(each));
    if (before == m_each)
        return;
    if (!before || !m_each || !before->isSameAs(*m_each))
        return forget();
    for (Column& column : m_columns)
        column.term.reset();
}

void TermValues::forget()
{
    m_columns.clear();
    m_wanted.clear();
    m_timeDecimals = 3;
    ++m_snapshot;
    // A time that wraps may take a whole decode, which is of no more use.
    if (std::exchange(m_isBusy, false))
        m_run([](const std::stop_token&) { return [] {}; });
}

std::optional<QString> TermValues::text(const QString& term, const StreamRow& packet, u64 ordinal)
{
    const std::optional<Value> found = value(term, packet, ordinal);
    return found ? std::optional(found->text) : std::nullopt;
}

std::optional<TermValues::Value> TermValues::value(const QString& term, const StreamRow& packet, u64 ordinal)
{
    Column& own = column(term);
    if (!own.term)
        return Value();
    const u64 row = own.term->each ? own.term->each->before(packet.packet) + ordinal : valueOf(packet.packet);
    if (const auto found = own.values.constFind(row); found != own.values.constEnd())
        return *found;
    if (own.values.size() >= kRemembered)
        own.values.clear();
    own.values.insert(row, std::nullopt);
    m_wanted.push_front({term, row, packet.length});
    if (m_wanted.size() > kMostWanted) {
        m_columns[m_wanted.back().term].values.remove(m_wanted.back().row);
        m_wanted.pop_back();
    }
    // The rest of the screen is asked for first, and joins the same job.
    if (!std::exchange(m_isBusy, true))
        QMetaObject::invokeMethod(
            this,
            [this, snapshot = m_snapshot] {
                if (snapshot == m_snapshot)
                    startNext();
            },
            Qt::QueuedConnection);
    return std::nullopt;
}

TermValues::Column& TermValues::column(const QString& term)
{
    Column& own = m_columns[term];
    if (own.term || !own.error.isEmpty() || !m_store.index())
        return own;
    try {
        QuerySource source(*m_store.index());
        source.each = term != "@time" ? m_each : nullptr;
        own.term = compileTerm(source, term.toStdString());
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
    const QString name = m_wanted.front().term;
    std::vector<PacketNumber> packets;
    u64 bytes = 0;
    std::erase_if(m_wanted, [&](const auto& wanted) {
        if (wanted.term != name || (bytes != 0 && bytes + wanted.bytes > kJobBytes))
            return false;
        packets.push_back(PacketNumber{wanted.row});
        bytes += wanted.bytes;
        return true;
    });
    m_run([this, name, packets, index = m_store.index(), term = column(name).term](const std::stop_token& stop) {
        return [this, name, packets, answer = term ? valuesOf(index, *term, packets, stop) : Answer()] {
            for (std::size_t i = 0; i < answer.values.size(); ++i) {
                m_columns[name].values[valueOf(packets[i])] = answer.values[i];
                takeTime(answer.values[i].ticks.value_or(0));
            }
            m_firstTicks = answer.firstTicks.value_or(m_firstTicks);
            takeTime(answer.firstTicks.value_or(0));
            startNext();
            emit arrived();
        };
    });
}

void TermValues::takeTime(i64 ticks)
{
    m_timeDecimals = std::max(m_timeDecimals, ticks % 1000 != 0 ? 9 : ticks % 1'000'000 != 0 ? 6 : 3);
}

} // namespace unspool
