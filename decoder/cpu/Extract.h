#pragma once

// The other ways in which the CPU fills a batch's columns. `data` is the stream at the batch's origin.

#include "decoder/columns/ExtractPortably.h"

namespace unspool {

/// Column by column, with the widest vector instructions that this processor has.
void extractWithVectors(const Batch& batch, const u8* data);

/// The classic decoder: row by row in stream order, with a call through a function pointer for each value.
class Dictionary {
public:
    explicit Dictionary(const Plan& plan);
    /// `order` has the run of each row.
    void extract(const Batch& batch, const u8* data, const std::vector<u32>& order) const;

private:
    using Reader = void (*)(const u8* data, u32 bit, u32 bits, NumberFormat format, u32 storedEnd, u8* to);

    static Reader readerFor(NumberFormat format, u32 bits, u32 bytes, bool masked);

    std::vector<Reader> m_readers; ///< By field.
};

} // namespace unspool
