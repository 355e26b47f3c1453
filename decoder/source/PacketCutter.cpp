#include "decoder/source/PacketCutter.h"

#include "decoder/index/HostFramer.h"
#include "decoder/index/Preamble.h"

#include <algorithm>
#include <limits>

namespace unspool {
namespace {

/// What the channels have in common. The preamble opens the first of them.
struct Common {
    std::shared_ptr<const Plan> plan;
    std::stop_token stop;
    std::vector<i64> preambleValues;
    Tables tables;
    bool awaitsPreamble = false;
};

class PacketCutter final : public Unwrapper {
public:
    PacketCutter(std::shared_ptr<Common> common, i64 id)
        : m_common(std::move(common)), m_id(id), m_framer(m_common->tables, m_view)
    {
    }

    u64 take(const Input& in, UnitWriter& out) override
    {
        if (!m_state.known())
            beginStream(in, out);
        const auto give = [&](ByteRange packet) {
            giveGap(packet.offset, out);
            out.unit(packet);
            m_given = packet.end();
        };
        if (m_waiting && m_waiting->end() <= in.end)
            give(*std::exchange(m_waiting, std::nullopt));
        while (!m_waiting && m_state.offset() < in.end && !m_common->stop.stop_requested()) {
            if (m_framer.isHopeless())
                m_framer.throwHopeless();
            m_state = m_framer.run(m_state, in.end, [&](u64 offset, u32 length) {
                if (offset + length <= in.end)
                    give({offset, length});
                else
                    m_waiting = {offset, length};
                return !m_waiting;
            });
        }
        if (in.ends) {
            giveGap(in.end, out);
            m_state = {};
        }
        return in.end;
    }

private:
    void beginStream(const Input& in, UnitWriter& out)
    {
        m_stream = {in.ahead, 0, UnitKind::Usual};
        m_view = {in.data, in.ahead, in.ahead, {&m_stream, 1, &m_id}};
        m_given = in.begin;
        if (std::exchange(m_common->awaitsPreamble, false)) {
            i64 work = std::numeric_limits<i64>::max();
            const std::optional<Preamble> preamble = readPreamble(*m_common->plan, m_view, work, in.begin);
            if (preamble)
                std::ranges::copy(preamble->values, m_common->preambleValues.begin());
            // The decode says why one does not frame.
            m_given = preamble ? in.begin + preamble->bytes : in.ahead;
            out.unit({in.begin, m_given - in.begin});
        }
        m_state = {m_given, true};
    }

    void giveGap(u64 end, UnitWriter& out)
    {
        if (m_given < end) {
            out.add({m_given, end - m_given});
            out.endUnit(UnitKind::Unframed);
        }
    }

    const std::shared_ptr<Common> m_common;
    const i64 m_id;
    UnitMark m_stream; ///< The channel up to its next loss, as the framer's only unit.
    StreamView m_view;
    HostFramer m_framer;
    FramingState m_state;
    std::optional<ByteRange> m_waiting; ///< A packet whose last byte has not arrived.
    u64 m_given = 0;
};

} // namespace

std::unique_ptr<Stage> packetCutter(const std::shared_ptr<const Plan>& plan, const Stream& input,
                                    const std::shared_ptr<Allowance>& allowance, const std::stop_token& stop)
{
    if (const std::vector<Diagnostic>& errors = plan->layout->errorsWithoutUnits; !errors.empty()) {
        throw Error(Message(UNSPOOL_TEXT("Carrier", "%1:%2:%3: %4 A joined channel has no units that could end it."),
                            errors.front().file, errors.front().line, errors.front().column, errors.front().message));
    }
    const auto common = std::make_shared<Common>();
    common->plan = plan;
    common->stop = stop;
    common->preambleValues.resize(plan->preamble.registers);
    common->tables = plan->hostTables(common->preambleValues);
    common->awaitsPreamble = plan->layout->preamble != kNone;
    static constexpr Carrier kCutting{.name = "", .title = {}};
    return std::make_unique<Stage>(
        kCutting, [common](const Channel* channel) { return std::make_unique<PacketCutter>(common, channel->id); },
        input, allowance);
}

} // namespace unspool
