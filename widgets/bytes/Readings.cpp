#include "widgets/bytes/Readings.h"

#include "decoder/plan/Compile.h"
#include "decoder/platform/Stream.h"
#include "decoder/schema/SchemaLoader.h"
#include "decoder/values/Format.h"

#include <array>

namespace unspool {
namespace {

using Order = Readout::Order;

constexpr u64 kMostNumberBits = 64;
constexpr u64 kMostTextBytes = 4096;

struct Form {
    u64 bits;          ///< 0 for any.
    const char* title; ///< %1 is the width.
    const char* attributes;
    bool isCommon = true; ///< Others are offered only for a selection of their width.
};

constexpr std::array kForms{
    Form{0, "u%1", R"(type="uint" bits="%1")"},
    Form{0, "i%1", R"(type="int" bits="%1")"},
    Form{0, "signmag", R"(type="signmag" bits="%1")", false},
    Form{0, "ones", R"(type="ones" bits="%1")", false},
    Form{0, "bcd", R"(type="bcd" bits="%1")", false},
    Form{16, "f%1", R"(type="f%1")"},
    Form{32, "f%1", R"(type="f%1")"},
    Form{64, "f%1", R"(type="f%1")"},
    Form{32, "mil1750a", R"(type="mil1750a" bits="%1")", false},
    Form{48, "mil1750a", R"(type="mil1750a" bits="%1")", false},
    Form{32, "u%1 s, UNIX", R"(type="u%1" epoch="UNIX")"},
    Form{32, "u%1 s, GPS", R"(type="u%1" epoch="GPS")"},
    Form{32, "u%1 s, TAI", R"(type="u%1" epoch="TAI")"},
    Form{32, "u%1 s, J2000", R"(type="u%1" epoch="J2000")"},
    Form{32, "u%1 s, 1900", R"(type="u%1" epoch="1900-01-01")"},
    Form{48, "CUC 4+2, TAI", R"(type="uint" bits="%1" scale="0.0000152587890625" epoch="TAI")"},
    Form{64, "u%1 ms, UNIX", R"(type="u%1" scale="1e-3" epoch="UNIX")"},
    Form{64, "u%1 µs, UNIX", R"(type="u%1" scale="1e-6" epoch="UNIX")"},
    Form{64, "u%1 ns, UNIX", R"(type="u%1" scale="1e-9" epoch="UNIX")"},
    Form{64, "f%1 s, UNIX", R"(type="f%1" epoch="UNIX")"},
    Form{64, "NTP", R"(type="u%1" scale="2.3283064365386962890625e-10" epoch="1900-01-01")"},
    Form{64, "FILETIME", R"(type="u%1" scale="1e-7" epoch="1601-01-01")"},
};

std::vector<Readout> candidatesFor(const BitRange& chosen, u64 bitsLeft)
{
    const bool isExact = chosen.count <= kMostNumberBits && (chosen.count != 8 || chosen.first % 8 != 0);
    std::vector<Readout> all;
    const auto add = [&](const QString& title, Order order, QString attributes, u64 bits, bool isText) {
        if (chosen.first % 8 != 0 || bits % 8 != 0)
            attributes += chosen.lsbFirst ? R"( bit-order="lsb")" : R"( bit-order="msb")";
        if (bits <= bitsLeft)
            all.push_back({title, order, attributes, {chosen.first, bits, chosen.lsbFirst}, isText});
    };
    for (const u64 bits : isExact ? std::vector{chosen.count} : std::vector<u64>{8, 16, 24, 32, 64}) {
        for (const Form& form : kForms) {
            if ((form.bits != 0 && form.bits != bits) || (!form.isCommon && (!isExact || bits < 4)))
                continue;
            const QString title = QString(form.title).replace("%1", QString::number(bits));
            QString attributes = QString(form.attributes).replace("%1", QString::number(bits));
            attributes.replace(R"(uint" bits=")", "u").replace(R"(int" bits=")", "i");
            if (bits <= 8) {
                add(title, Order::Either, attributes, bits, false);
            } else {
                add(title, Order::Big, attributes + R"( endian="big")", bits, false);
                add(title, Order::Little, attributes + R"( endian="little")", bits, false);
            }
        }
    }
    if (const u64 bytes = chosen.count / 8; chosen.count % 8 == 0 && bytes <= kMostTextBytes) {
        const QString text = QString(R"(type="string" size="%1")").arg(bytes);
        add("utf-8", Order::Either, text, chosen.count, true);
        add("latin1", Order::Either, text + R"( charset="latin1")", chosen.count, true);
        if (bytes % 2 == 0) {
            add("utf-16", Order::Big, text + R"( charset="utf-16be")", chosen.count, true);
            add("utf-16", Order::Little, text + R"( charset="utf-16le")", chosen.count, true);
        }
    }
    return all;
}

} // namespace

std::vector<Readout> readingsOf(const Stream& stream, const BitRange& bits)
{
    if (bits.count == 0 || bits.firstByte() >= stream.size())
        return {};
    std::vector<Readout> all = candidatesFor(bits, stream.size() * 8 - bits.first);
    if (all.empty())
        return all;
    QString schema = "<schema><packet>";
    for (size_t i = 0; i < all.size(); ++i)
        schema += QString(R"(<element name="e%1" at="%2" %3/>)").arg(i).arg(bits.first % 8).arg(all[i].attributes);
    const LoadedSchema loaded = parseSchema(schema.toStdString() + "</packet></schema>", "readings.xml");
    const std::shared_ptr<const Plan> plan = compilePlan(loaded.layout);
    const std::vector<i64> noPreamble;
    const PacketTree tree(
        {plan, plan->hostTables(noPreamble), stream.data() + bits.firstByte(), stream.size() - bits.firstByte()},
        ~u64{0}, {});
    for (u32 i = 0; i < all.size(); ++i)
        all[i].value = QString::fromStdString(exactText(tree.read(tree.child({}, i)).value));
    return all;
}

} // namespace unspool
