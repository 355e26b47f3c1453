// Vector's binary log: a header, then objects, each of which starts with "LOBJ", the length and version of its header,
// its own length and its type. Most files hold only containers, whose contents are one run of further objects.

#include "decoder/source/carriers/CanFrame.h"
#include "decoder/source/carriers/Capture.h"

#include <zlib.h>

namespace unspool {
namespace {

enum ObjectType : u32 {
    kMessage = 1,
    kError = 2,
    kContainer = 10,
    kExtendedError = 73,
    kMessage2 = 86,
    kFdMessage = 100,
    kFdMessage64 = 101,
    kFdError64 = 104,
};

constexpr u64 kBaseHeader = 16;
constexpr u64 kContainerHeader = 32;
constexpr u64 kTimedHeader = 32;
/// Containers usually hold 128 KiB.
constexpr u64 kLongestObject = 16 * kMiB;
constexpr u64 kLongestPadding = 4;

/// The length of the file header or object that starts here, or 0. Reads kBaseHeader bytes.
u64 lengthAt(const u8* bytes)
{
    if (bytes[0] != 'L')
        return 0;
    if (memcmp(bytes, "LOGG", 4) == 0) {
        const u64 length = littleEndian<u32>(bytes + 4);
        return length >= 72 && length <= 4 * kKiB ? length : 0;
    }
    const u64 headerLength = littleEndian<u16>(bytes + 4);
    const u64 length = littleEndian<u32>(bytes + 8);
    const bool fits =
        headerLength >= kBaseHeader && headerLength <= 64 && headerLength <= length && length <= kLongestObject;
    return fits && memcmp(bytes, "LOBJ", 4) == 0 ? length : 0;
}

bool isFileHeader(const u8* bytes)
{
    return bytes[2] == 'G';
}

bool recognises(std::span<const u8> head)
{
    return head.size() >= kBaseHeader && lengthAt(head.data()) != 0 && isFileHeader(head.data());
}

class Blf final : public Unwrapper {
public:
    explicit Blf(const CanFilter& filter) : m_filter(filter) {}

    u64 take(const Input& in, UnitWriter& out) override
    {
        u64 at = in.begin;
        while (at < in.end && (in.ends || in.end - at >= kBaseHeader)) {
            const u64 length = in.end - at >= kBaseHeader ? lengthAt(in.data + at) : 0;
            if (length == 0) {
                pass(at++, out);
                continue;
            }
            if (at + length > in.end && !in.ends)
                break;
            const ByteRange object{at, lesser(length, in.end - at)};
            m_passed = 0;
            if (readOuterObject(in.data, object, object.length < length, out)) {
                at = object.end();
            } else {
                // Its length may be what is wrong.
                loseOuter(object.length < length ? kCutRecord : kDamagedRecord, {at++, 1}, out);
            }
        }
        return at;
    }

    void finish(const u8* /*data*/, UnitWriter& out) override { endContents(out); }
    bool knowsDate() const override { return false; }

private:
    /// Where an object's bytes are in the input.
    struct Origin {
        ByteRange range;
        bool isExact; ///< Otherwise the range is that of its container.
    };

    void pass(u64 at, UnitWriter& out)
    {
        if (++m_passed == kLongestPadding + 1) {
            loseOuter(kDamagedRecord, {at - kLongestPadding, m_passed}, out);
        } else if (m_passed > kLongestPadding) {
            out.selectNone();
            out.passOver(*m_cause, {at, 1});
        }
    }

    void loseOuter(const LossCause& cause, ByteRange range, UnitWriter& out)
    {
        out.selectNone();
        out.lose(cause, range);
        m_cause = &cause;
        m_passed = kLongestPadding + 1;
        // The next container will start in the middle of an object, which is part of this loss.
        m_contents.clear();
        m_passedInside = kLongestPadding + 1;
    }

    void endContents(UnitWriter& out)
    {
        if (m_contents.size() > kLongestPadding && m_passedInside <= kLongestPadding) {
            out.selectNone();
            out.lose(kCutRecord, m_container);
        }
        m_contents.clear();
        m_passedInside = 0;
    }

    bool readOuterObject(const u8* data, ByteRange object, bool isCut, UnitWriter& out)
    {
        const u8* bytes = data + object.offset;
        if (isFileHeader(bytes))
            endContents(out);
        else if (littleEndian<u32>(bytes + 12) == kContainer)
            return readContainer(bytes, object, isCut, out);
        else if (!isCut)
            readObject({bytes, object.length}, {object, true}, out);
        return !isCut;
    }

    bool readContainer(const u8* bytes, ByteRange container, bool isCut, UnitWriter& out)
    {
        constexpr u16 kStored = 0;
        constexpr u16 kDeflated = 2;
        if (container.length < kContainerHeader)
            return false;
        const u16 method = littleEndian<u16>(bytes + 16);
        const u64 stated = littleEndian<u32>(bytes + 24);
        const std::span<const u8> body(bytes + kContainerHeader, container.length - kContainerHeader);
        const u64 before = m_contents.size();

        if (method == kStored && !holdsOuterObject(body)) {
            m_contents.insert(m_contents.end(), body.begin(), body.end());
        } else if (method == kDeflated && !(isCut && holdsOuterObject(body))) {
            if (!inflate(body, stated, isCut))
                return false;
        } else {
            return false;
        }
        m_container = container;
        readContents(method == kStored ? before : m_contents.size(), out);
        if (isCut)
            loseOuter(kCutRecord, container, out);
        return true;
    }

    /// So the container was cut, and more of the recording follows.
    static bool holdsOuterObject(std::span<const u8> body)
    {
        for (u64 at = 0; at + kBaseHeader <= body.size(); ++at) {
            if (lengthAt(&body[at]) != 0 &&
                (isFileHeader(&body[at]) || littleEndian<u32>(&body[at + 12]) == kContainer))
                return true;
        }
        return false;
    }

    bool inflate(std::span<const u8> body, u64 stated, bool isCut)
    {
        // The stated length is not believed beyond what deflate can do.
        constexpr u64 kMostExpansion = 1032;
        const u64 before = m_contents.size();
        uLongf length = std::min({stated, kLongestObject, body.size() * kMostExpansion});
        uLong read = body.size();
        m_contents.resize(before + length + 1);
        const int code = uncompress2(&m_contents[before], &length, body.data(), &read);
        m_contents.resize(before + length);
        return code == Z_OK || (isCut && read == body.size());
    }

    /// From `exactFrom` on, the contents are the last bytes of the container as they lie in the file.
    void readContents(u64 exactFrom, UnitWriter& out)
    {
        const u64 size = m_contents.size();
        u64 at = 0;
        while (at + kBaseHeader <= size) {
            const u64 length = isFileHeader(&m_contents[at]) ? 0 : lengthAt(&m_contents[at]);
            if (length == 0) {
                ++at;
                if (++m_passedInside == kLongestPadding + 1) {
                    out.selectNone();
                    out.lose(kDamagedRecord, m_container);
                }
                continue;
            }
            m_passedInside = 0;
            if (at + length > size)
                break;
            const Origin origin =
                at >= exactFrom ? Origin{{m_container.end() - (size - at), length}, true} : Origin{m_container, false};
            readObject({&m_contents[at], length}, origin, out);
            at += length;
        }
        m_contents.erase(m_contents.begin(), m_contents.begin() + static_cast<i64>(at));
    }

    void readObject(std::span<const u8> object, Origin origin, UnitWriter& out) const
    {
        const u32 type = littleEndian<u32>(&object[12]);
        const bool isError = type == kError || type == kExtendedError || type == kFdError64;
        const bool isClassic = type == kMessage || type == kMessage2;
        if (!isError && !isClassic && type != kFdMessage && type != kFdMessage64)
            return;

        const u64 headerLength = littleEndian<u16>(&object[4]);
        const u64 dataAt = headerLength + (isError ? 2 : isClassic ? 8 : type == kFdMessage ? 20 : 40);
        if (headerLength < kTimedHeader || dataAt > object.size()) {
            out.selectNone();
            out.lose(kDamagedRecord, origin.range);
            return;
        }
        const u8* body = object.data() + headerLength;
        const bool isWide = type == kFdMessage64 || type == kFdError64;
        if (!m_filter.hasBus(isWide ? body[0] : littleEndian<u16>(body)))
            return;

        CanFrame frame{.kind = CanFrame::Kind::Error};
        if (!isError) {
            const u32 word = littleEndian<u32>(body + 4);
            const bool isRemote = isWide ? (body[12] & 0x10) != 0 : (body[2] & 0x80) != 0;
            // The flags are 1 for ticks of 10 microseconds, and 2 for nanoseconds.
            const u64 time = littleEndian<u64>(&object[24]) * (littleEndian<u32>(&object[16]) == 1 ? 10'000 : 1);
            frame = {isRemote ? CanFrame::Kind::Remote : CanFrame::Kind::Data, word & CanFrame::kLargestId,
                     word >> 31 != 0 || (word & CanFrame::kLargestId) > CanFrame::kLargestStandardId,
                     static_cast<i64>(time)};
        }
        if (!m_filter.admit(frame, origin.range, out))
            return;

        const u64 length = isClassic ? lesser<u64>(body[3], CanFrame::kLongestClassic) : body[isWide ? 2 : 14];
        if (length > CanFrame::kLongest) {
            out.lose(kDamagedRecord, origin.range);
            return;
        }
        const u64 extensionAt = isWide ? body[35] : 0;
        const u64 dataEnd = extensionAt != 0 ? std::clamp<u64>(extensionAt, dataAt, object.size()) : object.size();
        const u64 stored = lesser(length, dataEnd - dataAt);
        u8* unit = out.addMade(length, origin.isExact ? ByteRange{origin.range.offset + dataAt, stored} : origin.range);
        std::fill_n(std::copy_n(object.data() + dataAt, stored, unit), length - stored, 0);
        out.endUnit();
    }

    const CanFilter& m_filter;
    u64 m_passed = 0; ///< Bytes since the last object.
    const LossCause* m_cause = &kDamagedRecord;

    ByteRange m_container;      ///< The latest.
    std::vector<u8> m_contents; ///< What is left of the containers so far.
    u64 m_passedInside = 0;
};

} // namespace

constexpr CanLog kBlfLog{
    recognises,
    [](std::span<const u8> head, const CanFilter& filter) -> std::unique_ptr<Unwrapper> {
        return recognises(head) ? std::make_unique<Blf>(filter) : nullptr;
    },
};

} // namespace unspool
