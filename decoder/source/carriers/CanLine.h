#pragma once

// The lines of candump's output and of Vector's ASC. Each says by its start which it is.

#include "decoder/source/carriers/CanFrame.h"

#include <array>
#include <string_view>

namespace unspool {

struct CanLine {
    enum class Kind : u8 {
        Blank, ///< Or a comment, or a heading.
        Frame,
        Base,       ///< ASC's "base hex timestamps absolute".
        Other,      ///< An event of another kind, or words that someone has added.
        Unreadable, ///< It looks like a frame, or like no text at all.
        Dropped,    ///< candump says that it has missed frames.
        Xl,
    };

    Kind kind = Kind::Blank;
    CanFrame frame; ///< Any line may have a time.
    std::string_view bus;
    std::string_view spelling; ///< Of the data.
    u32 length = 0;
    std::array<u8, CanFrame::kLongest> data = {};
    /// In candump's log form, such as "123#". Nothing in that form shows whether the data is complete.
    std::string_view idAndHash;

    bool isDecimal = false; ///< Of a Base line.
    bool isRelative = false;

    /// The byte after `text` must be readable, and be a line's end or 0. `inDecimal` is the latest Base line's word.
    void read(std::string_view text, bool inDecimal);
};

} // namespace unspool
