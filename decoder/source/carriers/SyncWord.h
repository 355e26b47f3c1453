#pragma once

#include "decoder/source/carriers/FrameFinder.h"

#include <string_view>

namespace unspool {

/// A pattern of up to 64 bits that may lie at any bit, in either polarity. Positions count bits.
class SyncWord {
public:
    /// Throws Error if so many errors would let nearly anything match.
    SyncWord(std::string_view hexDigits, u32 mostErrors);

    u32 bits() const { return m_bits; }
    bool matches(const u8* data, u64 at) const { return errorsAt(data, at) <= m_mostErrors; }
    bool isInverted(const u8* data, u64 at) const { return 2 * distanceAt(data, at) > m_bits; }
    /// The first match before `to`, or `to`.
    u64 find(const u8* data, u64 from, u64 to) const;
    /// How unlikely as good a match is by chance, in bits.
    u32 evidenceAt(const u8* data, u64 at) const;

private:
    u32 distanceAt(const u8* data, u64 at) const;
    u32 errorsAt(const u8* data, u64 at) const;

    u64 m_word; ///< In the high bits.
    u32 m_bits;
    u32 m_mostErrors;
};

/// Copies bytes that start at any bit.
void copyBits(const u8* data, u64 at, bool inverts, std::span<u8> into);

/// Finds frames of one length that start with a sync word.
class SyncFinder : public FrameFinder {
protected:
    SyncFinder(const SyncWord& word, u64 frameBits)
        : FrameFinder(Step::Bit, word.bits()), m_word(word), m_frameBits(frameBits)
    {
    }

    const SyncWord& word() const { return m_word; }
    /// A frame whose word is good enough.
    virtual void takeMarked(const Frame& frame, UnitWriter& out) = 0;

private:
    void takeFrame(const Frame& frame, UnitWriter& out) final;
    u64 lengthAt(const u8* data, u64 at) const final { return m_word.matches(data, at) ? m_frameBits : 0; }
    u64 confirmedLengthAt(const View& view, u64 at, Claim claim) const final;
    u64 nextCandidate(const u8* data, u64 from, u64 to) const final { return m_word.find(data, from, to); }

    SyncWord m_word;
    u64 m_frameBits;
};

} // namespace unspool
